// What the board says: about a position, about its squares, and as advice.
// Advice only looks through the solutions that Python sent. A solution is a string with one digit
// for each row: the column of its queen.

import { plural } from "../shared/prose.js";
import { holds, sharedLine } from "./position.js";

function nameOf([row, col]) {
  return `(${row},\u00a0${col})`;
}

function conflictSentence(conflicts) {
  const [a, b] = conflicts.at(-1);
  const line = sharedLine(a, b);
  const shared = `${line === "anti-diagonal" ? "an" : "a"} ${line}`;
  const count = plural(conflicts.length, "conflict");
  return `${count}: ${nameOf(a)} and ${nameOf(b)} share ${shared}. Press a queen to remove it.`;
}

function solvedSentence(solutions, found) {
  if (!solutions) return "Solved! No queen attacks another.";
  if (solutions.length === 1) return "Solved! That is the only solution.";
  if (found === solutions.length) return `Solved! You have found all ${found} solutions.`;
  return `Solved! You have found ${found} of the ${solutions.length} solutions.`;
}

/** `found` is how many different solutions of this size the reader has reached. */
export function statusOf({ n, own, given, queens, conflicts, safe, solved }, solutions, found) {
  if (solved) return solvedSentence(solutions, found);
  if (conflicts.length > 0) return conflictSentence(conflicts);
  if (safe.length === 0) {
    return `A dead end: no safe square is left.${own.length > 0 ? " Take a queen back." : ""}`;
  }
  const toGo = plural(n - queens.length, given.length > 0 ? "more queen" : "queen");
  if (own.length === 0) return `Place ${toGo} so that no two share a row, a column or a diagonal.`;
  return `No conflict. ${toGo} to go, and ${plural(safe.length, "safe square")} left.`;
}

/** What a screen reader calls a square. */
export function labelOf({ given, own, blocked, attackers }, square) {
  const attacked = attackers(square).length > 0;
  let state = attacked ? "attacked" : "safe";
  if (holds(blocked, square)) state = "blocked";
  if (holds(given, square)) state = attacked ? "given queen in conflict" : "given queen";
  if (holds(own, square)) state = attacked ? "queen in conflict" : "queen";
  return `Row ${square[0]}, column ${square[1]}: ${state}`;
}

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
