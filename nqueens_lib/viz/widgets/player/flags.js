// The diagonal solver's state: three arrays, with a wire from each cell in use to its line.

import { svg } from "../shared/dom.js";
import { BOARD, CELL_HEIGHT, cell, cellRow, TONES, text } from "./cells.js";

const TOPS = { cols: 6, diag: 28, anti: 50 };
const SLOPES = { cols: 0, diag: 1, anti: -1 };

/** Where the line through a square meets the board's edge, going up (-1) or down (1). */
function edge([row, col], slope, direction, n) {
  const room = (index, heading) => (heading > 0 ? n - index - 0.5 : index + 0.5);
  const sideways = slope ? room(col, slope * direction) : n;
  const distance = direction * Math.min(room(row, direction), sideways);
  return [row + distance, col + slope * distance];
}

/** The two long arrays are reached around the sides, so that no wire crosses a cell. */
function wire(name, square, x, n) {
  const [row, col] = edge(square, SLOPES[name], 1, n);
  const start = `M${((col + 0.5) * BOARD) / n} ${((row + 0.5 - n) * BOARD) / n}`;
  if (name === "cols") return `${start}V${TOPS.cols}`;
  const side = name === "diag" ? BOARD + 2 : -2;
  const leave = `l${2 * SLOPES[name]} 2H${side}`;
  return `${start}${leave}V${TOPS[name] - 3}H${x}V${TOPS[name]}`;
}

function array(name, { state, square }, n) {
  const width = BOARD / state[name].length;
  const inUse = state.cells?.[name];
  const skipped = state.skipped?.includes(name);
  const cells = state[name].flatMap((on, index) => [
    cell(index * width, width, on ? "T" : "F", {
      on,
      focus: index === inUse,
      skipped: skipped && index === inUse,
    }),
    text((index + 0.5) * width, CELL_HEIGHT + 3.8, index, { class: "nq-index" }),
  ]);
  const row = cellRow({ name, tone: TONES[name], y: TOPS[name] }, cells);
  if (inUse === undefined) return [row];
  const d = wire(name, square, (inUse + 0.5) * width, n);
  const classes = `nq-wire${skipped ? " nq-skipped" : ""}`;
  return [svg("path", { d, class: classes, "data-tone": TONES[name] }), row];
}

export const flags = {
  tab: "Flags",

  shapes: (step, n) => Object.keys(TONES).flatMap((name) => array(name, step, n)),

  onBoard({ state, square }, n) {
    const lines = Object.keys(state.cells ?? {}).map((name) => ({
      from: edge(square, SLOPES[name], -1, n),
      to: edge(square, SLOPES[name], 1, n),
      tone: TONES[name],
      dashed: !state[name][state.cells[name]] || state.skipped?.includes(name),
    }));
    return { lines };
  },

  describe({ state }) {
    const taken = (name) => state[name].flatMap((on, index) => (on ? [index] : [])).join(", ");
    return Object.keys(TONES)
      .map((name) => `${name} is True at ${taken(name) || "no index"}.`)
      .join(" ");
  },
};
