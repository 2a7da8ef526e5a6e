"""A Sudoku grid (chapter 14)."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Square
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.style import COLORS, describe, styled
from nqueens_lib.wording import plural

Grid = Sequence[Sequence[str]]
SQUARES = [(row, col) for row in range(9) for col in range(9)]


@styled
def plot_sudoku(
    puzzle: Grid,
    *,
    filled: Grid | None = None,
    through: Square | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw nine rows of nine digits, with "." for an empty square.

    The digits that `filled` adds are lighter. The row, column and box of `through` are tinted.
    """
    puzzle = _rows(puzzle, "puzzle")
    shown = puzzle if filled is None else _rows(filled, "filled")
    chosen = None if through is None else arguments.square_on(9, through)
    ax = canvas.framed(ax, -0.65, 9.05, -0.65, 9.05, inches=3.7)
    _draw_grid(ax)
    if chosen:
        _tint_units(ax, *chosen)
    for row, col in SQUARES:
        if shown[row][col] != ".":
            tone, weight = ("accent", "normal") if puzzle[row][col] == "." else ("queen", "bold")
            canvas.write(ax, (col + 0.5, row + 0.5), shown[row][col], tone, weight=weight, size=14)
    empty = plural(sum(shown[row][col] == "." for row, col in SQUARES), "empty square")
    rows = ", ".join("".join(row) for row in shown)
    focus = f" The row, column and box of {through} are tinted." if chosen else ""
    return describe(ax, f"A Sudoku with {empty}. Its rows are {rows}.{focus}", title=title)


def _rows(grid: Grid, name: str) -> Grid:
    rows = [checks.items(row, "each row", "squares") for row in checks.items(grid, name, "rows")]
    if [len(row) for row in rows] != [9] * 9:
        raise ValueError("a Sudoku has nine rows of nine squares")
    for row, col in SQUARES:
        checks.instance(rows[row][col], str, "each square", 'a string, such as "5" or "." if empty')
    return rows


def _draw_grid(ax: Axes) -> None:
    canvas.tint(ax, SQUARES, "light-square", alpha=1)
    for index in range(10):
        tone, width = ("muted", 0.5) if index % 3 else ("queen", 1.5)
        ax.plot([0, 9], [index, index], [index, index], [0, 9], color=COLORS[tone], lw=width)
    for index in range(9):
        canvas.write(ax, (index + 0.5, -0.33), index, "muted", size=11)
        canvas.write(ax, (-0.33, index + 0.5), index, "muted", size=11)


def _tint_units(ax: Axes, row: int, col: int) -> None:
    box = {(r, c) for r, c in SQUARES if (r // 3, c // 3) == (row // 3, col // 3)}
    canvas.tint(ax, box, "highlight", alpha=0.45)
    canvas.tint(ax, {(row, c) for c in range(9)} - box, "row")
    canvas.tint(ax, {(r, col) for r in range(9)} - box, "column")
    canvas.mark(ax, [(row, col)], "ring", "accent")
