// What the board shows at a step: the queens, or the digits of a Sudoku.

import { holds } from "../board/position.js";
import { at } from "../shared/board-view.js";
import { range } from "../shared/dom.js";
import { aBoard, tuple } from "../shared/prose.js";

/** A line from a queen to the square that she attacks. It stops short of what stands there. */
function attackLine([queen, square, tone]) {
  const to = square.map((index, axis) => index - 0.3 * Math.sign(index - queen[axis]));
  return { from: queen, to, tone };
}

/** The square in hand, and those that the first wrong step speaks of. */
function pointers({ square, wrong }, tone) {
  const blamed = wrong?.squares ?? [];
  return {
    tints: blamed.map((each) => at(each, { tone: "conflict", opacity: 0.25 })),
    marks: blamed.length
      ? blamed.map((each) => at(each, { shape: "frame", tone: "conflict" }))
      : [square].filter(Boolean).map((each) => at(each, { shape: "frame", tone })),
  };
}

function rowTints({ action, row, queens }, n) {
  if (action === "solution")
    return queens.map((queen) => at(queen, { tone: "highlight", opacity: 0.75 }));
  if (row === undefined || row === n) return [];
  const tone = action === "dead-end" ? "conflict" : "accent";
  return range(n).map((col) => at([row, col], { tone, opacity: 0.16 }));
}

function description({ queens, square, attacks }, n) {
  const places = queens.map(tuple).join(", ") || "no square";
  const focus = square ? ` The search is at ${tuple(square)}.` : "";
  const ruled = attacks.map(([queen, to]) => ` ${tuple(queen)} attacks ${tuple(to)}.`);
  return `${aBoard(n)} with queens on ${places}.${focus}${ruled.join("")}`;
}

/** The last argument holds the tints and lines that a narrator's own panel asks for. */
export function queensScene(recorded, n, { tints = [], lines = [] } = {}) {
  const step = { ...recorded, queens: recorded.queens ?? [], attacks: recorded.attacks ?? [] };
  const { action, queens, square, attacks, row, ruled_out = [], explored = [] } = step;
  const holdsQueen = (each) => holds(queens, each);
  const isRuledOut = square && ruled_out.includes(square[1]);
  const isTried = square && !isRuledOut && !holdsQueen(square) && action !== "remove";
  const culprits = [
    ...(isRuledOut ? attacks.slice(0, 1).map(([queen]) => queen) : []),
    ...attacks.filter(([, to]) => holdsQueen(to)).flatMap((attack) => attack.slice(0, 2)),
  ];
  const toneOf = (queen) => (holds(culprits, queen) ? "conflict" : "queen");
  const pointed = pointers(step, isRuledOut ? "conflict" : "accent");
  return {
    n,
    description: description(step, n),
    tints: [...rowTints(step, n), ...tints, ...pointed.tints],
    lines: [...lines, ...attacks.map(attackLine)],
    marks: [
      ...explored.map((col) => at([row, col], { shape: "dot", tone: "muted" })),
      ...ruled_out.map((col) => at([row, col], { shape: "cross", tone: "conflict" })),
      ...pointed.marks,
    ],
    queens: [
      ...queens.map((queen) => at(queen, { tone: toneOf(queen) })),
      ...(isTried ? [at(square, { ghost: true })] : []),
    ],
  };
}

/** `clues` is the grid at the first step. The digits that the search has added are tinted. */
export function sudokuScene(step, n, clues) {
  const grid = step.grid ?? clues;
  const square = (index) => [Math.floor(index / n), index % n];
  const filled = range(n * n).filter((index) => grid[index] !== ".");
  const added = filled.filter((index) => clues[index] === ".");
  const tone = step.action === "solution" ? "highlight" : "accent";
  const rows = range(n).map((row) => grid.slice(row * n, (row + 1) * n));
  const { tints, marks } = pointers(step, "accent");
  return {
    n,
    isSudoku: true,
    description: `A Sudoku. Its rows are ${rows.join(", ")}.`,
    tints: [...added.map((index) => at(square(index), { tone })), ...tints],
    notes: filled.map((index) => at(square(index), { text: grid[index], size: 0.66 })),
    marks,
  };
}
