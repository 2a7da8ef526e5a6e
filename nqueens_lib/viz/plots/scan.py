"""The squares that the scan solver reads to make one test (chapter 3)."""

from matplotlib.axes import Axes

from nqueens_lib.analysis.work import squares_read
from nqueens_lib.board import Board, shared_line
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.plots.board import plot_board
from nqueens_lib.viz.style import describe, styled
from nqueens_lib.wording import plural


@styled
def plot_scan(board: Board, n: int, col: int, *, ax: Axes | None = None) -> Axes:
    """Number the squares that `is_valid` reads to test column `col` of the row after `board`."""
    tested = (arguments.next_row(board, n), col)
    ax = plot_board(board, n=n, marked=[tested], ax=ax)
    read = squares_read(board, n, col)
    verdict = "safe"
    for order, (r, c) in enumerate(read, start=1):
        canvas.tint(ax, [(r, c)], shared_line(tested, (r, c)) or "row", alpha=0.4)
        if board[r] == c:
            canvas.mark(ax, [(r, c)], "frame", "conflict")
            verdict = "attacked"
        else:
            canvas.write(ax, (c + 0.5, r + 0.5), order, "queen")
    title = f"{plural(len(read), 'square')} read: {tested} is {verdict}"
    return describe(ax, f"{title}. The scan reads {read}, in that order.", title=title)
