"""How many choices each empty row has left (chapter 11)."""

from collections.abc import Iterable

from matplotlib.axes import Axes

from nqueens_lib.board import Square, attacks
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.plots.board import board_inches, plot_board
from nqueens_lib.viz.style import axes, describe, sentences, styled
from nqueens_lib.wording import a_board


@styled
def plot_free_squares(
    queens: Iterable[Square], *, n: int, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Ring the free squares, count them beside each row, and light the most constrained row."""
    n, squares = arguments.position(queens, n, "queens")
    empty_rows = [row for row in range(n) if all(row != r for r, _ in squares)]
    free = {
        row: [(row, col) for col in range(n) if not any(attacks((row, col), q) for q in squares)]
        for row in empty_rows
    }
    ax = axes(ax, board_inches(n) * 1.25, board_inches(n))
    plot_board(squares, n=n, marked=[square for row in free.values() for square in row], ax=ax)
    ax.set_xlim(right=n * 1.25)
    tightest = min(free, key=lambda row: len(free[row]), default=None)
    for row, choices in free.items():
        weight = "bold" if row == tightest else "normal"
        canvas.write(ax, (n * 1.03, row + 0.5), f"{len(choices)} free", ha="left", weight=weight)
    if tightest is not None:
        canvas.tint(ax, [(tightest, col) for col in range(n)], "highlight", alpha=0.5)
    facts = [f"{a_board(n)} with queens at {', '.join(map(str, squares)) or 'no square'}"]
    facts += [f"Row {row} has {len(choices)} free" for row, choices in free.items()]
    return describe(ax, sentences(title, *facts), title=title)
