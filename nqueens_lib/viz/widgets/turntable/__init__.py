"""Turn and flip a solution, and collect its eight images (chapter 7)."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

import traitlets

from nqueens_lib import checks
from nqueens_lib.board import Board, is_solution
from nqueens_lib.solvers.symmetry import flip, images, turn
from nqueens_lib.viz.plots.board import MAX_BOARDS, plot_gallery
from nqueens_lib.viz.svg import capture
from nqueens_lib.viz.widgets.base import Widget

TURNS = ["no turn", "1 turn", "2 turns", "3 turns"]
NAMES = [*TURNS, "flip", *(f"{turns}, flip" for turns in TURNS[1:])]
LOPSIDED = (0, 2, 4, 1, 3)  # Its eight images all differ, so it tells the symmetries apart.


class Turntable(Widget):
    """Let the reader turn and flip a solution. A slider chooses among the first 100 `boards`."""

    _kind = "turntable"
    _solutions: Any = traitlets.List().tag(sync=True)
    _moves = traitlets.Dict().tag(sync=True)
    _names = traitlets.List(NAMES).tag(sync=True)

    def __init__(self, boards: Iterable[Iterable[int]]) -> None:
        checks.instance(boards, Iterable, "boards", "a list of boards")
        solutions = [_solution(board) for board in islice(boards, MAX_BOARDS)]
        if not solutions:
            raise ValueError("there is no solution to turn")
        super().__init__(
            _solutions=[_pictures(board) for board in solutions],
            _moves={"turn": _destinations(turn), "flip": _destinations(flip)},
        )

    def _still(self) -> str:
        boards = [picture["board"] for picture in self._solutions[0]]
        return capture(lambda: plot_gallery(boards, captions=NAMES, per_row=4))


def _solution(board: Iterable[int]) -> Board:
    if not isinstance(board, Iterable):
        raise TypeError("give a list of boards, such as [(1, 3, 0, 2)]")
    columns = checks.columns(board)
    if not columns or not is_solution(columns):
        raise ValueError(f"{columns} is not a solution with queens to turn")
    return columns


def _destinations(move: Callable[[Board], Board]) -> list[int]:
    """Say which of the eight images a move leads to, from each of them."""
    eight = images(LOPSIDED)
    return [eight.index(move(image)) for image in eight]


def _pictures(board: Board) -> list[dict[str, Any]]:
    """Return the eight images, each with the row that the top queen has moved to."""
    eight = images(board)
    rows = [0]
    for image in eight[:3]:
        rows.append(image[rows[-1]])  # A turn makes its column its row. A flip keeps its row.
    return [{"board": image, "followed": row} for image, row in zip(eight, rows * 2, strict=True)]
