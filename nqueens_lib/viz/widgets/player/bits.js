// The bitmask solver's state: five masks, each bit under its column.

import { range, svg } from "../shared/dom.js";
import { BOARD, CELL_HEIGHT, cell, cellRow, GUTTER, TONES, text } from "./cells.js";

const MASKS = { ...TONES, free: "accent", bit: "accent" };
const OVERHANG = 20;

function setBits(mask, n) {
  return range(n).filter((col) => (mask >> col) & 1);
}

/** `<<` pushes bits past the last column, where they stay in the number but attack nothing. */
function bitsBeyond(mask, n) {
  return mask >> n ? [...(mask >> n).toString(2)].reverse().join("") : "";
}

function cellsBeyond(mask, n) {
  const beyond = [...bitsBeyond(mask, n)];
  const width = Math.min(7, (OVERHANG - 1) / beyond.length);
  const hasRoom = width > 4.5;
  return beyond.map((bit, index) =>
    cell(BOARD + 2 + index * width, width, hasRoom ? bit : "", { beyond: true, set: bit === "1" }),
  );
}

function edge({ diag }, n) {
  if (!bitsBeyond(diag, n)) return [];
  return [
    svg("path", { d: `M${BOARD + 1} 2v25`, class: "nq-edge" }),
    text(BOARD + 3, 6, "past the", { class: "nq-edge-name" }),
    text(BOARD + 3, 11.5, "edge", { class: "nq-edge-name" }),
  ];
}

/** The ones lie on top of a row of zeros, so that they can slide across it. */
function maskRow(name, index, { state }, n, previous) {
  const width = BOARD / n;
  const mask = state[name];
  const exists = mask !== undefined;
  const zeros = range(n).map((col) =>
    cell(col * width, width, exists ? 0 : "", { absent: !exists }),
  );
  const one = (col, flags) => cell(col * width, width, 1, { on: true, ...flags });
  const ones = setBits(mask ?? 0, n).map((col) => one(col));
  const slide = previous && state.slid?.[name];
  const brink = slide > 0 ? n - 1 : 0;
  if (slide && (previous.state[name] >> brink) & 1)
    ones.push(one(brink + slide, { leaving: true }));
  const motion = slide ? { class: "nq-slide", style: `--from: ${-slide * width}px` } : {};
  const row = { name, tone: MASKS[name], y: 3 + 12.5 * index + (name in TONES ? 0 : 3) };
  return cellRow(
    { ...row, class: state.changed?.includes(name) ? "nq-changed" : null },
    zeros,
    svg("g", { "data-ones": "", ...motion }, ones),
    cellsBeyond(mask ?? 0, n),
    text(BOARD + OVERHANG + GUTTER, CELL_HEIGHT / 2, note(name, state), {
      class: state.slid?.[name] ? "nq-name" : "nq-value",
    }),
  );
}

function note(name, { slid, ...masks }) {
  if (slid?.[name]) return slid[name] > 0 ? "<< 1" : ">> 1";
  return masks[name] ?? "";
}

export const bits = {
  tab: "Bits",
  overhang: OVERHANG,

  /** `previous` is the step before, if the reader has just come from there. */
  shapes: (step, n, previous) => [
    ...Object.keys(MASKS).map((name, index) => maskRow(name, index, step, n, previous)),
    ...edge(step.state, n),
  ],

  onBoard: () => ({}),

  describe({ state }, n) {
    const sentence = (name) => {
      const beyond = bitsBeyond(state[name], n) ? " It has bits past the edge too." : "";
      return `${name} has ones in columns: ${setBits(state[name], n).join(", ") || "none"}.${beyond}`;
    };
    return Object.keys(MASKS)
      .filter((name) => name in state)
      .map(sentence)
      .join(" ");
  },
};
