"""Find one solution of a large board, or the ways to finish a board that is already started."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from nqueens_lib import checks
from nqueens_lib.board import Board, Square
from nqueens_lib.solvers import completion, construction, local_search

MAX_FIND_N = 10_000_000
MAX_COMPLETE_N = 200
UNSOLVABLE = (2, 3)

METHODS: dict[str, Callable[[int, Random], Board]] = {
    "construction": lambda n, _rng: construction.solution(n),
    "local_search": local_search.solution,
}


def find_one(n: int, *, method: str = "construction", seed: int | None = None) -> Board | None:
    """Return one solution for n queens, or None for n = 2 and n = 3 (chapter 10).

    "construction" is a formula, which takes O(n) time and always gives the same board.
    "local_search" gives a random board in about linear time; the same `seed` gives the same board
    within one version of the library. n runs from 0 to 10,000,000.

    >>> find_one(6)
    (1, 3, 5, 0, 2, 4)
    >>> find_one(3) is None
    True
    """
    instead = "to go further, use the formula of chapter 10 one row at a time"
    n = checks.size(n, limit=MAX_FIND_N, instead=instead)
    find = checks.choice(method, METHODS, "method")
    rng = Random(None if seed is None else checks.integer(seed, "seed"))
    return None if n in UNSOLVABLE else find(n, rng)


def completions(
    n: int, *, queens: Iterable[Square] = (), blocked: Iterable[Square] = ()
) -> Iterator[Board]:
    """Yield the solutions that hold all of `queens` and avoid all of `blocked` (chapter 11).

    Both are (row, column) squares, and a square listed twice counts once. The boards come lazily,
    in no promised order. Queens that attack each other or stand on a blocked square leave none.
    A square off the board is a `ValueError`. n runs from 0 to 200. The problem is NP-complete:
    most boards take milliseconds, but one with few completions or none can take very much longer.

    >>> list(completions(4, queens=[(2, 0)]))
    [(1, 3, 0, 2)]
    >>> list(completions(4, blocked=[(0, 1), (0, 2)]))
    []
    """
    instead = "use find_one(n) for an empty board, or a constraint solver as in chapter 11"
    n = checks.size(n, limit=MAX_COMPLETE_N, instead=instead)
    return completion.solutions(n, _on_board(queens, n, "queens"), _on_board(blocked, n, "blocked"))


def _on_board(squares: Iterable[Square], n: int, name: str) -> list[Square]:
    checked = list(map(checks.square, checks.items(squares, name, "(row, column) squares")))
    for row, col in checked:
        if not (0 <= row < n and 0 <= col < n):
            raise ValueError(f"square {(row, col)} in {name} is off the {n} by {n} board")
    return checked
