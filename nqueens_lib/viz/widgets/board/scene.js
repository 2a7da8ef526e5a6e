// A position as a scene for the board renderer.

import { at } from "../shared/board-view.js";
import { aBoard, plural } from "../shared/prose.js";
import { holds, same, sharedLine } from "./position.js";

/** Lines from a queen to the edges of the board, each in the color of its kind. */
function rays(queen, n) {
  const room = (index, step) => (step === 0 ? n : step > 0 ? n - 1 - index : index);
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
    .map(([down, right]) => {
      const length = Math.min(room(queen[0], down), room(queen[1], right));
      return [queen[0] + length * down, queen[1] + length * right];
    })
    .filter((end) => !same(end, queen))
    .map((end) => ({ from: queen, to: end, tone: sharedLine(queen, end) }));
}

/** The queen that a press on `square` would place, and who would attack her. */
function preview({ attackers, attacked, safe, solved }, square) {
  if (solved || !square || !holds([...attacked, ...safe], square)) return { lines: [], queens: [] };
  const lines = attackers(square).map((from) => ({ from, to: square, tone: "conflict" }));
  return {
    lines: lines.map((line) => ({ ...line, dashed: true })),
    queens: [at(square, { ghost: true, tone: lines.length > 0 ? "conflict" : "queen" })],
  };
}

function solvedScene({ queens, blocked }) {
  return {
    tints: queens.map((square) => at(square, { tone: "highlight", opacity: 0.85 })),
    marks: blocked.map((square) => at(square, { tone: "queen", shape: "cross" })),
    queens: queens.map((square) => at(square)),
  };
}

function openScene(position, advice, pointed) {
  const { n, own, given, blocked, queens, attackers, attacked, conflicts } = position;
  const ghost = preview(position, pointed);
  const dotTone = (square) => sharedLine(attackers(square).at(-1), square);
  const queenTone = (square) => (attackers(square).length > 0 ? "conflict" : "queen");
  return {
    tints: [
      ...[...attacked, ...blocked].map((square) => at(square, { tone: "queen", opacity: 0.21 })),
      ...(advice?.square ? [at(advice.square, { tone: "highlight", opacity: 0.6 })] : []),
    ],
    lines: [
      ...(own.length > 0 && conflicts.length === 0 ? rays(own.at(-1), n) : []),
      ...conflicts.map(([from, to]) => ({ from, to, tone: "conflict" })),
      ...ghost.lines,
    ],
    marks: [
      ...attacked.map((square) => at(square, { tone: dotTone(square), shape: "dot" })),
      ...blocked.map((square) => at(square, { tone: "queen", shape: "cross" })),
      ...given.map((square) => at(square, { tone: "queen", shape: "frame" })),
      ...(advice?.square ? [at(advice.square, { tone: "accent", shape: advice.shape })] : []),
    ],
    queens: [...queens.map((square) => at(square, { tone: queenTone(square) })), ...ghost.queens],
  };
}

/** `pointed` is the square under the mouse, if any. */
export function sceneOf(position, advice, pointed) {
  const { n, queens, solved } = position;
  const description = `${aBoard(n)} with ${plural(queens.length, "queen")}`;
  return {
    n,
    description,
    ...(solved ? solvedScene(position) : openScene(position, advice, pointed)),
  };
}
