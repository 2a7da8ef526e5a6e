// What stands beside the board: the tally of queens, and the key to its marks.

import { color, QUEEN_PATH } from "../shared/board-view.js";
import { html, range, svg } from "../shared/dom.js";

const LINES = ["row", "column", "diagonal", "anti-diagonal"];

/** One small queen for each that the board needs. The status line says the same in words. */
export function tally({ n, queens, attackers }) {
  const calm = queens.filter((queen) => attackers(queen).length === 0).length;
  const state = (index) => (index < calm ? "calm" : index < queens.length ? "conflict" : "missing");
  return range(n).map((index) =>
    svg(
      "svg",
      { viewBox: "10 5 80 90", "data-state": state(index) },
      svg("path", { d: QUEEN_PATH }),
    ),
  );
}

export function key() {
  const entry = (kind) => html("span", { style: `--dot: ${color(kind)}` }, kind);
  return html("div", { class: "nq-key" }, html("b", {}, "Attacked along a"), LINES.map(entry));
}
