// "Can this be finished?" and "Hint". Both only look through the solutions that Python sent.
// A solution is a string with one digit for each row: the column of its queen.

import { plural } from "../shared/prose.js";
import { nameOf } from "./words.js";

const TOO_LARGE = { text: "This board has too many solutions to keep here. Help stops at n = 10." };

function hasQueen(solution, [row, col]) {
  return Number(solution[row]) === col;
}

function completions({ queens }, solutions) {
  return solutions.filter((solution) => queens.every((queen) => hasQueen(solution, queen)));
}

function hopeless({ n, given, blocked }) {
  const subject = given.length + blocked.length > 0 ? "This puzzle" : `The ${n}×${n} board`;
  return `${subject} has no solution at all.`;
}

export function canBeFinished(position, solutions) {
  if (!solutions) return TOO_LARGE;
  if (solutions.length === 0) return { text: `No. ${hopeless(position)}` };
  if (position.solved) return { text: "It is finished already." };
  const ways = completions(position, solutions).length;
  if (ways === 0) return { text: "No. No solution has all of these queens." };
  return { text: `Yes, in ${ways === 1 ? "exactly " : ""}${plural(ways, "way")}.` };
}

/** The first of the items for which `measure` is least. */
function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

/** Point at a queen to take back, or else at a square in the row with the fewest safe ones. */
export function hint(position, solutions) {
  if (!solutions) return TOO_LARGE;
  if (solutions.length === 0) return { text: hopeless(position) };
  if (position.solved) return { text: "It is finished already." };
  const strays = (solution) => position.own.filter((queen) => !hasQueen(solution, queen));
  const nearest = least(solutions, (solution) => strays(solution).length);
  const stray = strays(nearest).at(-1);
  if (stray) {
    const text = `This cannot be finished. Take back the queen at ${nameOf(stray)}.`;
    return { text, square: stray, shape: "frame" };
  }
  const choices = ([row]) => position.safe.filter((square) => square[0] === row).length;
  const wanted = position.safe.filter((square) => hasQueen(nearest, square));
  const square = least(wanted, choices);
  return { text: `Try a queen in the ring, at ${nameOf(square)}.`, square, shape: "ring" };
}
