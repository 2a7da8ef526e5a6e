// The widgets' board. A square is one unit wide; (row, col) has its corner at x = col, y = row.
// Its proportions are those of canvas.py, so that widgets and figures look alike.

import { html, keyedList, range, svg } from "./dom.js";
import QUEEN from "./queen.json" with { type: "json" };

export const QUEEN_PATH = Object.values(QUEEN).join(" ");

/** A tone is the name of a color in palette.css, such as "column" or "conflict". */
export function color(tone) {
  return `var(--nq-${tone.replace(/[^a-z-]/g, "")})`; // It may come from a recording.
}

/** An item of a scene, on a [row, col] square. */
export function at([row, col], looks) {
  return { row, col, ...looks };
}

/** The room that the row and column numbers take, in squares. */
export function labelMargin(n) {
  return 0.2 + 0.05 * n;
}

function checkerboard({ rows, cols }) {
  const dark = range(rows).flatMap((row) =>
    range(cols)
      .filter((col) => (row + col) % 2)
      .map((col) => `M${col} ${row}h1v1h-1z`),
  );
  return [svg("path", { d: dark.join(""), fill: color("dark-square") })];
}

/** Thin lines between the cells, and a thick one after every `box` of them. */
function rules({ rows, cols, box }) {
  const every = (step, tone, share) => {
    const across = range(rows / step + 1).map((index) => `M0 ${index * step}h${cols}`);
    const down = range(cols / step + 1).map((index) => `M${index * step} 0v${rows}`);
    return svg("path", { d: [...across, ...down].join(""), ...stroke(tone, cols * share) });
  };
  return [every(1, "muted", 1 / 400), box ? every(box, "queen", 1 / 150) : null];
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

function numbers({ rows, cols, margin, labels = { rows: range(rows), cols: range(cols) } }) {
  const number = (x, y, text) => lettering(x, y, margin * 0.6, "muted-text", text);
  return [
    ...labels.cols.map((text, col) => number(col + 0.5, -margin / 2, text)),
    ...labels.rows.map((text, row) => number(-margin / 2, row + 0.5, text)),
  ];
}

function ground(board) {
  const whole = { width: board.cols, height: board.rows };
  return svg(
    "g",
    {},
    svg("rect", { ...whole, fill: color("light-square") }),
    board.ruled ? rules(board) : checkerboard(board),
    svg("rect", { ...whole, ...stroke("muted", board.cols / 300) }),
    board.margin ? numbers(board) : null,
  );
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
  const fitting = Math.min(size, 1.5 / `${text}`.length);
  return onSquare("note", item, lettering(0.5, 0.5, fitting, tone, text));
}

const LAYERS = { ground, tints: tint, lines: line, marks: mark, queens: queen, notes: note };

/**
 * An element that shows one scene at a time. A scene has `n`, or `rows` and `cols`, and its alt
 * text in `description`. It may be `ruled`, and have `labels` or not be `numbered`. Its lists:
 *   tints  {row, col, tone, opacity}      lines  {from: [row, col], to, tone, dashed}
 *   marks  {row, col, tone, shape}        queens {row, col, tone, ghost}
 *   notes  {row, col, tone, text, size}
 */
export function boardView() {
  const picture = svg("svg", { role: "img" });
  const show = keyedList(picture, ([layer, item]) => LAYERS[layer](item));
  function draw({ n, rows = n, cols = n, numbered = true, labels, ruled, box, ...scene }) {
    const margin = numbered ? labelMargin(Math.max(rows, cols)) : 0;
    const viewBox = `${-margin} ${-margin} ${cols + margin} ${rows + margin}`;
    if (picture.getAttribute("viewBox") !== viewBox) picture.setAttribute("viewBox", viewBox);
    picture.setAttribute("aria-label", scene.description);
    scene.ground = [{ rows, cols, margin, labels, ruled, box }];
    show(Object.keys(LAYERS).flatMap((layer) => (scene[layer] ?? []).map((item) => [layer, item])));
  }
  return { element: html("div", { class: "nq-board" }, picture), draw };
}
