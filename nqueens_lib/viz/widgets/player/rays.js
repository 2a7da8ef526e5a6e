// The scan solver's state: the squares that is_valid has read, one ray after another.

import { tuple } from "../shared/prose.js";
import { CELL_HEIGHT, cell, cellRow, text } from "./cells.js";

const RAYS = [
  { tone: "column", arrow: "↑", direction: "up" },
  { tone: "diagonal", arrow: "↖", direction: "up-left" },
  { tone: "anti-diagonal", arrow: "↗", direction: "up-right" },
];
const FIRST_CELL = 30;
const CELL_WIDTH = 10;

function rayRow({ tone, arrow, direction }, index, reads) {
  const cells = reads.map(([, , character], place) =>
    cell(FIRST_CELL + place * CELL_WIDTH, CELL_WIDTH, character, {
      on: character === "Q",
      read: true,
    }),
  );
  const label = text(0, CELL_HEIGHT / 2, direction, { class: "nq-direction" });
  return cellRow({ name: arrow, tone, y: 18 + 14 * index }, label, cells);
}

export const rays = {
  tab: "Scan",

  shapes({ state, square }) {
    const subject = state.rays ? ` for ${tuple(square)}` : "";
    return [
      text(0, 10, `Squares read${subject}`, { class: "nq-caption" }),
      ...RAYS.map((ray, index) => rayRow(ray, index, state.rays?.[ray.tone] ?? [])),
    ];
  },

  onBoard({ state, square, action }) {
    const read = action === "test" ? Object.entries(state.rays) : [];
    return {
      tints: read.flatMap(([tone, reads]) => reads.map(([row, col]) => ({ row, col, tone }))),
      lines: read.map(([tone, reads]) => {
        const to = reads.at(-1).slice(0, 2);
        const from = square.map((index, axis) => index + 0.42 * Math.sign(to[axis] - index));
        return { from, to, tone, dashed: true };
      }),
    };
  },

  describe({ state }) {
    const characters = (tone) => state.rays?.[tone]?.map((read) => read[2]).join(" ") ?? "nothing";
    return RAYS.map(({ tone, direction }) => `Read ${direction}: ${characters(tone)}.`).join(" ");
  },
};
