"""Ways to miscount the solutions of a sound search: each hint with the counts that it explains."""

from collections.abc import Callable
from math import factorial

from nqueens_lib.board import Board, attacks
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.puzzles.queens.results import solutions


def right(n: int) -> int:
    """Count the solutions."""
    return len(solutions(n))


def _middle(n: int) -> int:
    """Count the solutions whose first queen is in the middle column."""
    return sum(2 * rows[0].index("Q") == n - 1 for rows in solutions(n))


def _one_short(n: int, board: Board = ()) -> int:
    """Count the nodes that have n - 1 queens."""
    if len(board) == n - 1:
        return 1
    safe = (c for c in range(n) if not any(attacks(q, (len(board), c)) for q in enumerate(board)))
    return sum(_one_short(n, (*board, col)) for col in safe)


ANY_ORDER = Finding(
    "any-order",
    "Each solution is found n! times, once for every order of its queens. Probably any queen may "
    "go on any row, where each row should be filled once, in turn.",
)
STOPS_SHORT = Finding(
    "ends-early",
    "The results are those of boards that are one queen short. The end condition probably fires "
    "one row too early, or the search starts one row too late.",
)
MISCOUNTS: dict[Finding, list[Callable[[int], int]]] = {
    Finding(
        "first-solution-only",
        "There is never more than one solution, so the search probably stops at the first that it "
        "finds, and does not go on to the rest.",
    ): [lambda n: min(1, right(n))],
    ANY_ORDER: [lambda n: factorial(n) * right(n)],
    Finding(
        "middle-twice",
        "Only odd n go wrong, by the solutions whose first queen is in the middle column. A mirror "
        "trick probably counts those twice.",
    ): [lambda n: right(n) + _middle(n)],
    Finding(
        "middle-left-out",
        "Only odd n go wrong, by the solutions whose first queen is in the middle column. A mirror "
        "trick probably leaves those out.",
    ): [lambda n: right(n) - _middle(n)],
    Finding(
        "mirror-not-added",
        "About half of the solutions are found. Probably only half of the first row is tried, and "
        "the mirror images are never added.",
    ): [
        lambda n: (right(n) + _middle(n)) // 2,
        lambda n: (right(n) - _middle(n)) // 2,
    ],
    Finding(
        "counted-twice",
        "Every solution is counted twice. Probably mirror images are added although the whole "
        "first row is searched, or a solution is recorded in two places.",
    ): [lambda n: 2 * right(n)],
    Finding(
        "counted-n-times",
        "Every solution is counted n times. Probably it is recorded inside a loop, or the whole "
        "search is started in one.",
    ): [lambda n: n * right(n)],
    STOPS_SHORT: [_one_short],
}
