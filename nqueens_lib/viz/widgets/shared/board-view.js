// The one board renderer. A square is one unit wide; (row, col) has its corner at x = col, y = row.
// Its proportions are those of canvas.py, so that widgets and figures look alike.

import { html, range, svg } from "./dom.js";
import QUEEN from "./queen.json" with { type: "json" };

export const QUEEN_PATH = Object.values(QUEEN).join(" ");

/** A tone is the name of a color in palette.css, such as "column" or "conflict". */
export function color(tone) {
  return `var(--nq-${tone})`;
}

/** An item of a scene, on a [row, col] square. */
export function at([row, col], looks) {
  return { row, col, ...looks };
}

/** The room that the row and column numbers take, in squares. */
export function labelMargin(n) {
  return 0.2 + 0.05 * n;
}

function checkerboard(n) {
  const dark = range(n).flatMap((row) =>
    range(n)
      .filter((col) => (row + col) % 2)
      .map((col) => `M${col} ${row}h1v1h-1z`),
  );
  return [
    svg("rect", { width: n, height: n, fill: color("light-square") }),
    svg("path", { d: dark.join(""), fill: color("dark-square") }),
    svg("rect", { width: n, height: n, ...stroke("muted", n / 300) }),
  ];
}

function sudokuGround(n) {
  const rules = (every) =>
    range(n / every + 1).map((index) => `M0 ${index * every}h${n}M${index * every} 0v${n}`);
  return [
    svg("rect", { width: n, height: n, fill: color("light-square") }),
    svg("path", { d: rules(1).join(""), ...stroke("muted", n / 400) }),
    svg("path", { d: rules(Math.sqrt(n)).join(""), ...stroke("queen", n / 150) }),
  ];
}

function stroke(tone, width) {
  return { fill: "none", stroke: color(tone), "stroke-width": width, "stroke-linecap": "round" };
}

/** Text is drawn large and scaled down, since browsers round tiny font sizes. */
function lettering(x, y, size, tone, text) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  const centered = { "text-anchor": "middle", "dominant-baseline": "central" };
  return svg("text", { transform, "font-size": 20, fill: color(tone), ...centered }, `${text}`);
}

function numbers(n, { rows, cols } = { rows: range(n), cols: range(n) }) {
  const margin = labelMargin(n);
  return range(n).flatMap((index) => [
    lettering(index + 0.5, -margin / 2, margin * 0.6, "muted-text", cols[index]),
    lettering(-margin / 2, index + 0.5, margin * 0.6, "muted-text", rows[index]),
  ]);
}

const MARKS = {
  dot: (tone) => svg("circle", { cx: 0.5, cy: 0.5, r: 0.1, fill: color(tone) }),
  ring: (tone) => svg("circle", { cx: 0.5, cy: 0.5, r: 0.3, ...stroke(tone, 0.07) }),
  cross: (tone) => svg("path", { d: "M.33 .33L.67 .67M.67 .33L.33 .67", ...stroke(tone, 0.07) }),
  frame: (tone) =>
    svg("rect", { x: 0.04, y: 0.04, width: 0.92, height: 0.92, ...stroke(tone, 0.08) }),
};

/** Wrap a shape so that it stands on a square, and so that tests can see what is where. */
function onSquare(kind, { row, col, tone }, shape) {
  const data = { "data-shape": kind, "data-row": row, "data-col": col, "data-tone": tone };
  return svg("g", { transform: `translate(${col} ${row})`, ...data }, shape);
}

function tint(item) {
  const { tone, opacity = 0.3 } = item;
  return onSquare("tint", item, svg("rect", { width: 1, height: 1, fill: color(tone), opacity }));
}

function line({ from, to, tone, dashed = false }) {
  const d = `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}`;
  const dashes = dashed ? "0.02 0.16" : null;
  const data = { "data-shape": "line", "data-tone": tone };
  return svg("path", { d, ...stroke(tone, 0.07), "stroke-dasharray": dashes, ...data });
}

function mark(item) {
  return onSquare(item.shape, item, MARKS[item.shape](item.tone));
}

function queen(item) {
  const { tone = "queen", ghost = false } = item;
  const outline = { stroke: color("light-square"), "stroke-width": 5, "paint-order": "stroke" };
  const paint = { fill: color(tone), opacity: ghost ? 0.4 : null, "stroke-linejoin": "round" };
  const shape = svg("path", { d: QUEEN_PATH, transform: "scale(0.01)", ...outline, ...paint });
  return onSquare(ghost ? "ghost" : "queen", item, shape);
}

function note(item) {
  const { size = 0.4, tone = "queen", text } = item;
  return onSquare("note", item, lettering(0.5, 0.5, size, tone, text));
}

/**
 * The shapes of a scene. Every list is optional:
 *   tints  {row, col, tone, opacity}      lines  {from: [row, col], to, tone, dashed}
 *   marks  {row, col, tone, shape}        queens {row, col, tone, ghost}
 *   notes  {row, col, tone, text, size}
 */
function boardShapes(scene) {
  const { n, numbered = true, tints = [], lines = [], marks = [], queens = [], notes = [] } = scene;
  return [
    ...(scene.isSudoku ? sudokuGround(n) : checkerboard(n)),
    ...(numbered ? numbers(n, scene.labels) : []),
    ...tints.map(tint),
    ...lines.map(line),
    ...marks.map(mark),
    ...queens.map(queen),
    ...notes.map(note),
  ];
}

/** A square element that shows one scene at a time. `scene.description` is its alt text. */
export function boardView() {
  const picture = svg("svg", { role: "img" });
  function draw(scene) {
    const margin = scene.numbered === false ? 0 : labelMargin(scene.n);
    const side = scene.n + margin;
    picture.setAttribute("viewBox", `${-margin} ${-margin} ${side} ${side}`);
    picture.setAttribute("aria-label", scene.description);
    picture.replaceChildren(...boardShapes(scene));
  }
  return { element: html("div", { class: "nq-board" }, picture), draw };
}
