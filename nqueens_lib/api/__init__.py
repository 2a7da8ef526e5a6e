"""The names that `nqueens_lib` offers. It imports them when the first is used."""

from nqueens_lib.api.judging import judge, watch
from nqueens_lib.api.recording import Recording
from nqueens_lib.api.solving import completions, count, find_one, fundamental, solutions
from nqueens_lib.board import Board, conflicts, is_solution, to_rows
from nqueens_lib.boards.positions import Position
from nqueens_lib.boards.text import read_boards
from nqueens_lib.engine.verdict import Verdict

__all__ = [
    "Board",
    "Position",
    "Recording",
    "Verdict",
    "completions",
    "conflicts",
    "count",
    "find_one",
    "fundamental",
    "is_solution",
    "judge",
    "read_boards",
    "solutions",
    "to_rows",
    "watch",
]
