// The strokes of the panel below the board. In its units the board is 100 wide and ends at y = 0,
// so a cell can stand exactly under its column.

import { svg } from "../shared/dom.js";

export const BOARD = 100;
export const GUTTER = 17;
export const PANEL_HEIGHT = 68;
export const CELL_HEIGHT = 10.5;

export const TONES = { cols: "column", diag: "diagonal", anti: "anti-diagonal" };

export function text(x, y, content, attributes = {}) {
  return svg("text", { x, y, ...attributes }, `${content}`);
}

/** A group for one labeled row, with its top at `y`. Its tone colors all that is in it. */
export function cellRow({ name, tone, y, ...attributes }, ...children) {
  const label = text(-3.5, CELL_HEIGHT / 2, name, { class: "nq-name" });
  const place = { transform: `translate(0 ${y})`, "data-name": name, "data-tone": tone };
  return svg("g", { ...place, ...attributes }, label, ...children);
}

/** A box with one character. `flags` become classes, such as "on" or "focus". */
export function cell(x, width, content, flags = {}) {
  const classes = Object.keys(flags).filter((flag) => flags[flag]);
  return svg(
    "g",
    { class: ["nq-cell", ...classes.map((flag) => `nq-${flag}`)].join(" ") },
    svg("rect", { x: x + 0.5, width: width - 1, height: CELL_HEIGHT, rx: 1.4 }),
    text(x + width / 2, CELL_HEIGHT / 2, content),
  );
}
