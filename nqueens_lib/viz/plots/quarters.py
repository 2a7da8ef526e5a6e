"""A board with its even lines sorted ahead of its odd ones, in four quarters (chapter 9)."""

from itertools import product

from matplotlib.axes import Axes

from nqueens_lib.board import Board, Square
from nqueens_lib.viz import canvas
from nqueens_lib.viz.plots.halves import draw_armies, draw_two_colors, queens_of, split
from nqueens_lib.viz.shapes import SQUARE
from nqueens_lib.viz.style import COLORS, describe, styled
from nqueens_lib.wording import plural

PARITIES = ("even", "odd")


@styled
def plot_quarters(board: Board, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw a board, and beside it the same squares with the even rows and columns first."""
    n, squares = queens_of(board)
    evens, margin, x = (n + 1) // 2, 0.07 * n, 1.35 * n
    gap = margin / 2
    place = [line // 2 + (line % 2) * (evens + gap) for line in range(n)]
    ax = canvas.framed(ax, -2 * margin, x + n + gap, -2 * margin, n + gap)
    draw_two_colors(ax, n, squares, (0, 0))
    canvas.write(ax, ((n + x) / 2 - margin * 0.7, n / 2), "→", size=20)
    for line in range(n):
        for left, at in [(0, line + 0.5), (x, place[line] + 0.5)]:
            canvas.write(ax, (left + at, -margin), line, "muted", size=11)
            canvas.write(ax, (left - margin, at), line, "muted", size=11)
    white, black = split([(row, col) for row in range(n) for col in range(n)])
    for color, tone in [(white, "light-square"), (black, "dark-square")]:
        corners = [(x + place[col], place[row]) for row, col in color]
        canvas.stamp(ax, SQUARE, corners, tone, edgecolor=COLORS["muted"], linewidth=0.4)
    draw_armies(ax, *([(x + place[c], place[r]) for r, c in half] for half in split(squares)))
    alt_text = f"The board {board} sorted into quarters. {_census(squares)}."
    return describe(ax, alt_text, title=title)


def _census(squares: list[Square]) -> str:
    quarters = [(PARITIES[row % 2], PARITIES[col % 2]) for row, col in squares]
    return "; ".join(
        f"{rows} rows and {cols} columns: {plural(quarters.count((rows, cols)), 'queen')}"
        for rows, cols in product(PARITIES, repeat=2)
    )
