// The rules, applied to one position. A square is [row, col].

import { range } from "../shared/dom.js";

export function same(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

export function holds(squares, square) {
  return squares.some((each) => same(each, square));
}

/** The kind of line that two different squares share, or null. */
export function sharedLine(a, b) {
  if (a[0] === b[0]) return "row";
  if (a[1] === b[1]) return "column";
  if (a[0] - a[1] === b[0] - b[1]) return "diagonal";
  if (a[0] + a[1] === b[0] + b[1]) return "anti-diagonal";
  return null;
}

/** All that there is to see in a position. `own` holds the reader's queens, the newest last. */
export function survey(n, own, given, blocked) {
  const queens = [...given, ...own];
  const attackers = (square) => queens.filter((q) => !same(q, square) && sharedLine(q, square));
  const conflicts = queens.flatMap((queen, index) =>
    queens
      .slice(0, index)
      .filter((earlier) => sharedLine(earlier, queen))
      .map((earlier) => [earlier, queen]),
  );
  const empty = range(n)
    .flatMap((row) => range(n).map((col) => [row, col]))
    .filter((square) => !holds(queens, square) && !holds(blocked, square));
  const attacked = empty.filter((square) => attackers(square).length > 0);
  const safe = empty.filter((square) => attackers(square).length === 0);
  const solved = queens.length === n && conflicts.length === 0;
  return { n, own, given, blocked, queens, attackers, conflicts, attacked, safe, solved };
}
