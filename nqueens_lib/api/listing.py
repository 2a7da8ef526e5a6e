"""List the solutions: all of them, or one of each symmetry class."""

from collections.abc import Callable, Iterator

from nqueens_lib import checks
from nqueens_lib.board import Board
from nqueens_lib.solvers import bitmask, diagonals, scan, symmetry

MAX_N = 32
INSTEAD = "use find_one(n) for one solution of a large board"

METHODS: dict[str, Callable[[int], Iterator[Board]]] = {
    "scan": scan.solutions,
    "diagonals": diagonals.solutions,
    "bitmask": bitmask.solutions,
}


def solutions(n: int, *, method: str = "bitmask") -> Iterator[Board]:
    """Yield the solutions for n queens lazily, in lexicographic order.

    `method` is "scan" (chapter 3), "diagonals" (chapter 4) or "bitmask" (chapter 5). They differ
    only in speed. n runs from 0, which has one empty board, to 32.

    >>> list(solutions(4))
    [(1, 3, 0, 2), (2, 0, 3, 1)]
    """
    n = checks.size(n, limit=MAX_N, instead=INSTEAD)
    return checks.choice(method, METHODS, "method")(n)


def fundamental(n: int) -> Iterator[Board]:
    """Yield the smallest board of each symmetry class, lazily and in lexicographic order.

    Two solutions are in one class when turns and flips make one from the other (chapter 7).
    n runs from 0 to 32.

    >>> list(fundamental(5))
    [(0, 2, 4, 1, 3), (1, 4, 2, 0, 3)]
    """
    n = checks.size(n, limit=MAX_N, instead=INSTEAD)
    return symmetry.fundamental(n)
