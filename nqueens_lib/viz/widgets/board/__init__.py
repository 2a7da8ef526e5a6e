"""A board to place queens on by hand (chapters 1 and 11)."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import traitlets

from nqueens_lib import checks
from nqueens_lib.board import Board, Square
from nqueens_lib.solvers import bitmask
from nqueens_lib.viz import arguments
from nqueens_lib.viz.plots.board import plot_board
from nqueens_lib.viz.svg import capture
from nqueens_lib.viz.widgets.base import Widget
from nqueens_lib.wording import plural

MAX_N = 12
MAX_HINTED_N = 10  # Every solution travels with the page, and a column takes one digit.

Queens = Iterable[int] | Iterable[Square]


class PlayableBoard(Widget):
    """A board for n from 1 to 12 that shows attacks and conflicts, and gives hints up to n = 10.

    `queens` is the position to start from: (row, column) squares, or a board such as
    `(1, 3, 0, 2)`. `given` queens cannot be taken back, and `blocked` squares cannot be used.
    Either makes the board a puzzle, which keeps its size.

    In Jupyter, `n` and `queens` follow the reader's moves, and setting them changes the picture.

    >>> board = PlayableBoard(n=4)
    >>> board.queens = (1, 3)
    >>> board.queens
    ((0, 1), (1, 3))
    """

    _kind = "board"

    # The size and the reader's queens travel together, so that they never disagree.
    _position: Any = traitlets.Dict().tag(sync=True)
    _given: Any = traitlets.List().tag(sync=True)
    _blocked: Any = traitlets.List().tag(sync=True)
    _solutions: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        *,
        n: int = 8,
        queens: Queens = (),
        given: Queens = (),
        blocked: Iterable[Square] = (),
    ) -> None:
        n = _size(n)
        given, blocked = _squares(given, n, "given"), _squares(blocked, n, "blocked")
        _keep_off(blocked, given)
        sizes = [n] if given or blocked else range(1, MAX_N + 1)
        solutions = {str(k): _answers(k, given, blocked) for k in sizes if k <= MAX_HINTED_N}
        own = _own_queens(queens, n, given, blocked)
        super().__init__(
            _position={"n": n, "queens": own}, _given=given, _blocked=blocked, _solutions=solutions
        )

    @property
    def n(self) -> int:
        """The size of the board. Setting another size clears it."""
        return int(self._position["n"])

    @n.setter
    def n(self, n: int) -> None:
        if (n := _size(n)) != self.n:
            if self._given or self._blocked:
                raise ValueError(f"a puzzle keeps its size: make a new PlayableBoard for n = {n}")
            self._position = {"n": n, "queens": []}

    @property
    def queens(self) -> tuple[Square, ...]:
        """The (row, column) squares of all queens, sorted. Given queens are always among them."""
        return tuple(sorted((row, col) for row, col in self._given + self._position["queens"]))

    @queens.setter
    def queens(self, queens: Queens) -> None:
        own = _own_queens(queens, self.n, self._given, self._blocked)
        self._position = {"n": self.n, "queens": own}

    def _still(self) -> str:
        picture = capture(
            lambda: plot_board(self.queens, n=self.n, blocked=self._blocked, given=self._given)
        )
        rule = "so that no two share a row, a column or a diagonal"
        task = f"With a pencil or coins, place {plural(self.n, 'queen')} {rule}."
        return f'<p class="nq-caption">{task}</p>{picture}'


def _size(n: int) -> int:
    n = checks.integer(n, "n")
    if not 1 <= n <= MAX_N:
        raise ValueError(f"a playable board has n from 1 to {MAX_N}, not {n}")
    return n


def _squares(items: Queens, n: int, name: str) -> list[Square]:
    """Read the argument called `name` as different squares of the board."""
    if isinstance(items, str):
        raise TypeError(f"{name} must hold (row, column) squares, not {items!r:.40}")
    _, squares = arguments.position(items, n, name)
    for index, square in enumerate(squares):
        if square in squares[:index]:
            raise ValueError(f"square {square} is listed twice in {name}")
    return squares


def _keep_off(blocked: list[Square], queens: list[Square]) -> None:
    for square in queens:
        if square in blocked:
            raise ValueError(f"square {square} is blocked, so no queen can stand there")


def _own_queens(queens: Queens, n: int, given: list[Square], blocked: list[Square]) -> list[Any]:
    """The queens that the reader may take back, as the lists that the browser would send."""
    squares = _squares(queens, n, "queens")
    _keep_off(blocked, squares)
    return [list(square) for square in squares if square not in given]


def _answers(n: int, given: list[Square], blocked: list[Square]) -> list[str]:
    """The solutions that respect the puzzle, each written as digits: "1302"."""
    return [
        "".join(map(str, board))
        for board in _all_solutions(n)
        if all(board[row] == col for row, col in given)
        and all(board[row] != col for row, col in blocked)
    ]


@cache
def _all_solutions(n: int) -> tuple[Board, ...]:
    return tuple(bitmask.solutions(n))
