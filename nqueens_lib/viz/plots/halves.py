"""A solution as its queens on white squares and its queens on black squares (chapter 9)."""

from collections.abc import Sequence
from itertools import product

from matplotlib.axes import Axes

from nqueens_lib.board import Board, Square
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.shapes import Point
from nqueens_lib.viz.style import COLORS, describe, styled

Half = tuple[Square, ...]

PITCH = 1.25  # From one board to the next, in boards.


@styled
def plot_halves(board: Board, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw a board as the sum of its white half and its black half, with their diagonal attacks."""
    n, squares = queens_of(board)
    white, black = split(squares)
    step = PITCH * n
    ax = canvas.framed(ax, 0, 2 * step + n, -0.2 * n, 1.3 * n)
    parts = {"solution": squares, "white half": white, "black half": black}
    for place, (name, queens) in enumerate(parts.items()):
        draw_two_colors(ax, n, queens, (place * step, 0))
        canvas.write(ax, (place * step + n / 2, -0.1 * n), name)
    for place, sign, half in [(1, "=", white), (2, "+", black)]:
        canvas.write(ax, (place * step - (step - n) / 2, n / 2), sign, size=20)
        canvas.write(ax, (place * step + n / 2, 1.05 * n), _lines_used(half), va="top", size=11)
        _draw_slants(ax, n, half, place * step)
    alt_text = f"The board {board} is a white half at {white} plus a black half at {black}."
    return describe(ax, alt_text, title=title)


def queens_of(board: Board) -> tuple[int, list[Square]]:
    """Return a board's size and its queens' squares. There must be something to split."""
    n, squares = arguments.position(board, None, "a board")
    if not squares:
        raise ValueError("the board has no queens to sort by color")
    return n, squares


def split(squares: Sequence[Square]) -> tuple[Half, Half]:
    """Return the white squares, and then the black ones."""
    white = tuple(square for square in squares if sum(square) % 2 == 0)
    return white, tuple(square for square in squares if square not in white)


def draw_two_colors(ax: Axes, n: int, squares: Sequence[Square], origin: Point) -> None:
    """Draw a board on which each queen has the color of her square."""
    canvas.draw_squares(ax, n, [origin])
    draw_armies(ax, *(canvas.corners_of(half, origin) for half in split(squares)))


def draw_armies(ax: Axes, white: Sequence[Point], black: Sequence[Point]) -> None:
    """Draw the white queens hollow and the black ones solid, as chess diagrams do."""
    canvas.draw_queens(ax, white, "light-square", edgecolor=COLORS["queen"], linewidth=0.5)
    canvas.draw_queens(ax, black)


def _draw_slants(ax: Axes, n: int, squares: Sequence[Square], x: float) -> None:
    for (row, col), (side, tone) in product(squares, [(1, "diagonal"), (-1, "anti-diagonal")]):
        line = [(r, c) for r in range(n) if 0 <= (c := col + side * (r - row)) < n]
        if len(line) > 1:
            (r0, c0), (r1, c1) = line[0], line[-1]
            canvas.join(ax, (r0, x + c0), (r1, x + c1), tone)


def _lines_used(squares: Sequence[Square]) -> str:
    rows, cols = (", ".join(map(str, sorted(s[axis] for s in squares))) for axis in (0, 1))
    return f"rows {rows}\ncolumns {cols}" if squares else "no queens"
