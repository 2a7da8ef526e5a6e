// What the board says about a position and its squares.

import { plural } from "../shared/prose.js";
import { holds, sharedLine } from "./position.js";

export function nameOf([row, col]) {
  return `(${row},\u00a0${col})`;
}

function conflictSentence(conflicts) {
  const [a, b] = conflicts.at(-1);
  const line = sharedLine(a, b);
  const shared = `${line === "anti-diagonal" ? "an" : "a"} ${line}`;
  const count = plural(conflicts.length, "conflict");
  return `${count}: ${nameOf(a)} and ${nameOf(b)} share ${shared}. Press a queen to remove her.`;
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
