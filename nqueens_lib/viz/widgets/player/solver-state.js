// The panel below the board of one of the book's solvers: its rays, its flags or its masks.
// In the panel's units the board is 100 wide and ends at y = 0, so a cell stands under its column.

import { html, keyedList, range, svg } from "../shared/dom.js";
import { tuple } from "../shared/prose.js";

export const TONES = { cols: "column", diag: "diagonal", anti: "anti-diagonal" };

const BOARD = 100;
const CELL = 10.5;

const colored = (tone) => `--tone: var(--nq-${tone}); --strong: var(--nq-${tone}-text)`;
const text = (x, y, content, looks) => svg("text", { x, y, class: looks }, `${content}`);

/** Boxes that hold the same character, and share one text, since text is slow to lay out. */
function cells(lefts, width, content, flags = {}) {
  const classes = Object.keys(flags).filter((flag) => flags[flag]);
  const middles = lefts.map((x) => x + width / 2).join(" ");
  return svg(
    "g",
    { class: ["cell", ...classes].map((name) => `nq-${name}`).join(" ") },
    lefts.map((x) => svg("rect", { x: x + 0.5, width: width - 1, height: CELL, rx: 1.4 })),
    text(middles, CELL / 2, `${content}`.repeat(lefts.length)),
  );
}

const cell = (x, ...rest) => cells([x], ...rest);

/** A labeled row, with its top at `y`. Its tone colors all that is in it. */
function cellRow({ name, tone, y, isChanged }, ...children) {
  const looks = { "data-name": name, style: colored(tone), class: isChanged ? "nq-fresh" : null };
  const label = text(-2.2, CELL / 2, name, "nq-name");
  return svg("g", { transform: `translate(0 ${y})`, ...looks }, label, ...children);
}

// Each solver has `rows(step, n, previous)`, plain data, which `build` draws and `describe` tells.

const RAYS = [
  { name: "↑", tone: "column", direction: "up", y: 18 },
  { name: "↖", tone: "diagonal", direction: "up-left", y: 32 },
  { name: "↗", tone: "anti-diagonal", direction: "up-right", y: 46 },
];

/** The squares that is_valid has read, one ray after another. */
const scan = {
  title: "Scan",
  rows: ({ state, square }) => [
    { caption: `Squares read${state.rays ? ` for ${tuple(square)}` : ""}` },
    ...RAYS.map((ray) => ({ ...ray, read: (state.rays?.[ray.tone] ?? []).map((each) => each[2]) })),
  ],
  build(row) {
    if (row.caption) return text(0, 10, row.caption, "nq-caption");
    const boxes = row.read.map((sign, index) =>
      cell(30 + 10 * index, 10, sign, { on: sign === "Q", read: true }),
    );
    return cellRow(row, text(0, CELL / 2, row.direction, "nq-direction"), boxes);
  },
  describe: ({ caption, direction, read }) => caption ?? `${direction}: ${read.join(" ")}`,
};

/** From the point where a square's line leaves the board, around the side, to a flag at `x`. */
function wire({ name, y, square: [row, col], n }, x) {
  const slope = { cols: 0, diag: 1, anti: -1 }[name];
  const down = Math.min(n - row - 0.5, [col + 0.5, n, n - col - 0.5][slope + 1]);
  const start = [col + 0.5 + slope * down, row + 0.5 + down - n].map((each) => (each * BOARD) / n);
  const around = `l${2 * slope} 2H${slope > 0 ? BOARD + 2 : -2}V${y - 3}H${x}`;
  return `M${start}${slope ? around : ""}V${y}`;
}

/** Three arrays, with a wire from each flag in use to its line on the board. */
const diagonals = {
  title: "Flags",
  rows: ({ state, square }, n) =>
    Object.entries(TONES).map(([name, tone], index) => {
      const use = { inUse: state.cells?.[name], skipped: state.skipped?.includes(name) };
      return { name, tone, y: 6 + 22 * index, flags: state[name], square, n, ...use };
    }),
  build(row) {
    const { flags, inUse, skipped, tone } = row;
    const width = BOARD / flags.length;
    const boxes = flags.flatMap((on, index) => {
      const focus = index === inUse;
      return [
        cell(index * width, width, on ? "T" : "F", { on, focus, skipped: skipped && focus }),
        text((index + 0.5) * width, CELL + 3.8, index, "nq-index"),
      ];
    });
    if (inUse === undefined) return cellRow(row, boxes);
    const looks = { class: `nq-wire${skipped ? " nq-skipped" : ""}`, style: colored(tone) };
    const path = svg("path", { d: wire(row, (inUse + 0.5) * width), ...looks });
    return svg("g", {}, path, cellRow(row, boxes));
  },
  describe: ({ name, flags }) => `${name} is True at ${listed(flags, (index) => flags[index])}`,
};

function listed({ length }, test) {
  return range(length).filter(test).join(", ") || "none";
}

/** `<<` pushes bits past the last column, where they stay in the number but attack nothing. */
function bitsBeyond({ mask, n }) {
  if (!(mask >> n)) return [];
  const bits = [...(mask >> n).toString(2)].reverse();
  const width = Math.min(7, 19 / bits.length);
  const box = (bit, index) =>
    cell(BOARD + 2 + index * width, width, width > 4.5 ? bit : "", { beyond: true, set: +bit });
  return [
    svg("path", { d: `M${BOARD + 1} -13.5v25`, class: "nq-edge" }),
    text(BOARD + 3, -9.5, "past the", "nq-edge-name"),
    text(BOARD + 3, -4, "edge", "nq-edge-name"),
    ...bits.map(box),
  ];
}

/** Five masks. Their ones lie on top of a row of zeros, so that they can slide across it. */
const bitmask = {
  title: "Bits",
  width: 154,
  rows: ({ state }, n, previous) =>
    Object.entries({ ...TONES, free: "accent", bit: "accent" }).map(([name, tone], index) => {
      const y = 3 + 12.5 * index + (name in TONES ? 0 : 3);
      const [slid, isChanged] = [state.slid?.[name], state.changed?.includes(name)];
      const before = slid && previous?.state[name];
      return { name, tone, y, n, mask: state[name], isChanged, slid, before };
    }),
  build(row) {
    const { n, mask, before, slid } = row;
    const [width, absent] = [BOARD / n, mask === undefined];
    const lefts = range(n).map((col) => col * width);
    const set = lefts.filter((_, col) => (mask >> col) & 1);
    const ones = [cells(set, width, 1, { on: true })];
    const slides = slid && before !== undefined;
    const brink = slid > 0 ? n - 1 : 0;
    if (slides && (before >> brink) & 1)
      ones.push(cell((brink + slid) * width, width, 1, { on: true, leaving: true }));
    const motion = slides ? { class: "nq-slide", style: `--from: ${-slid * width}px` } : {};
    const note = slid ? [slid > 0 ? "<< 1" : ">> 1", "nq-name"] : [mask ?? "", "nq-value"];
    return cellRow(
      row,
      cells(lefts, width, absent ? "" : 0, { absent }),
      svg("g", { "data-ones": "", ...motion }, ones),
      bitsBeyond(row),
      text(BOARD + 37, CELL / 2, ...note),
    );
  },
  describe({ name, mask, n }) {
    const columns = listed({ length: n }, (col) => (mask >> col) & 1);
    return `${name} has ones in columns: ${columns}${mask >> n ? ", and past the edge" : ""}`;
  },
};

export function stateView({ method, n }) {
  const { title, rows, build, describe, width = 134 } = { scan, diagonals, bitmask }[method];
  // solver-state.css places the board by these numbers.
  const picture = svg("svg", { role: "img", viewBox: `-17 0 ${width} 68` });
  const show = keyedList(picture, build);

  function draw(step, previous) {
    const wanted = rows(step, n, previous);
    show(wanted);
    picture.setAttribute("aria-label", wanted.map(describe).join(". "));
  }

  return { title, element: html("div", { class: "nq-player-state" }, picture), draw };
}
