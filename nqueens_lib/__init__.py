"""The library of the N-Queens book.

>>> import nqueens_lib as nq
>>> nq.count(8)
92
>>> nq.to_rows(next(nq.solutions(4)))
['.Q..', '...Q', 'Q...', '..Q.']

Importing it takes only the standard library, so the same code runs in a reader's browser.
"""

from nqueens_lib.api.counting import count
from nqueens_lib.api.finding import completions, find_one
from nqueens_lib.api.listing import solutions
from nqueens_lib.api.symmetry import fundamental
from nqueens_lib.board import Board, conflicts, is_solution, to_rows
from nqueens_lib.judging.command import judge
from nqueens_lib.notation.position import Position
from nqueens_lib.notation.reading import read_boards
from nqueens_lib.tracing.recording import Recording
from nqueens_lib.verdict import Verdict
from nqueens_lib.judging.watch_command import watch

__version__ = "1.1.0"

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


def load_ipython_extension(shell: object) -> None:
    """`%load_ext nqueens_lib` adds `%%judge` and `%%watch`, and shows figures as the book does."""
    from nqueens_lib.viz.notebook import prepare

    prepare(shell)
