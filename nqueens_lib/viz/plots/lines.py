"""Boards labeled with the indexes of their lines, and the three flag arrays (chapter 4)."""

from collections.abc import Callable
from itertools import product

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Board, Square, lines_through
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.plots.board import board_inches, plot_board
from nqueens_lib.viz.shapes import MARKS
from nqueens_lib.viz.style import TONES, axes, describe, styled
from nqueens_lib.wording import a_board

FORMULAS = {"column": "col", "diagonal": "row - col", "anti-diagonal": "row + col"}


@styled
def plot_lines(
    n: int,
    kind: str,
    *,
    index: Callable[[int, int], int] | None = None,
    through: Square | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Write on each square the index of its "column", "diagonal" or "anti-diagonal".

    `index(row, col)` replaces the usual formula. The squares that share their index with the
    square `through` are tinted.
    """
    formula = checks.choice(kind, FORMULAS, "kind of line")
    n = arguments.size(n)
    chosen = None if through is None else arguments.square_on(n, through)
    if index and not callable(index):
        raise checks.wrong_kind(index, "index", "a function of a row and a column")
    labels = {
        square: index(*square) if index else lines_through(square)[kind]
        for square in product(range(n), range(n))
    }
    ax = axes(ax, *[board_inches(n)] * 2)
    canvas.draw_numbered_board(ax, n)
    alike = [square for square in labels if chosen and labels[square] == labels[chosen]]
    canvas.tint(ax, alike, kind, alpha=0.45)
    for (row, col), label in labels.items():
        weight = "bold" if (row, col) in alike else "normal"
        text = str(label).replace("-", "−")
        canvas.write(
            ax, (col + 0.5, row + 0.5), text, "queen", weight=weight, size=min(13, 110 / n)
        )
    title = title or (None if index else formula)
    span = f"from {min(labels.values(), default=0)} to {max(labels.values(), default=0)}"
    alt_text = f"{a_board(n)} whose squares are labeled with {title or 'an index'}, {span}."
    return describe(ax, alt_text + (f" Tinted: {alike}." if alike else ""), title=title)


@styled
def plot_flags(board: Board, n: int, col: int, *, ax: Axes | None = None) -> Axes:
    """Draw a partial board over its flag arrays, and the flags that test `col` in the next row."""
    row = arguments.next_row(board, n)
    arguments.square_on(n, (row, col))
    left, bottom = (n - (2 * n - 1)) / 2, n + 0.5 + 3 * 1.6
    scale = min(0.44, 5.6 / (2 * n + 1))
    ax = axes(ax, (2 * n + 1) * scale, (bottom + 0.6) * scale)
    plot_board(board, n=n, marked=[(row, col)], ax=ax)
    canvas.framed(ax, left - 1.9, left + 2 * n - 0.9, -0.6, bottom)
    readings = []
    for place, (name, array) in enumerate(flags(board, n).items()):
        kind, length, read = TONES[name], len(array), _indexes(row, col, n)[name]
        line = [at for at in product(range(n), range(n)) if _indexes(*at, n)[name] == read]
        canvas.tint(ax, set(line) - {(row, col)}, kind, alpha=0.4)
        x, y = (n - length) / 2, n + 0.5 + place * 1.6
        canvas.write(ax, (left - 0.25, y + 0.5), name, kind, ha="right", weight="bold")
        canvas.draw_cells(ax, (x, y), ["T" if flag else "" for flag in array], kind)
        canvas.stamp(ax, MARKS["frame"], [(x + read, y)], "accent", zorder=3)
        for i in range(length):
            canvas.write(ax, (x + i + 0.5, y + 1.26), i, "muted", size=10)
        readings.append(f"{name}[{read}] is {array[read]}")
    alt_text = f"The board {board} and its flags. For square {(row, col)}, {', '.join(readings)}."
    return describe(ax, alt_text)


def flags(queens: Board, n: int) -> dict[str, list[bool]]:
    """Return the diagonal solver's three arrays once it has placed `queens`."""
    arrays = {"cols": [False] * n, "diag": [False] * (2 * n - 1), "anti": [False] * (2 * n - 1)}
    for row, col in enumerate(queens):
        for name, index in _indexes(row, col, n).items():
            arrays[name][index] = True
    return arrays


def _indexes(row: int, col: int, n: int) -> dict[str, int]:
    return {"cols": col, "diag": row - col + n - 1, "anti": row + col}
