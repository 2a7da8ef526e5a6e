"""The names that `nqueens_lib` offers. It imports them when the first is used."""

from nqueens_lib.api.counting import count
from nqueens_lib.api.finding import completions, find_one
from nqueens_lib.api.listing import fundamental, solutions
from nqueens_lib.board import Board, conflicts, is_solution, to_rows
from nqueens_lib.judging.command import judge
from nqueens_lib.judging.watch_command import watch
from nqueens_lib.notation.position import Position
from nqueens_lib.notation.reading import read_boards
from nqueens_lib.tracing.recording import Recording
from nqueens_lib.verdict import Verdict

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
