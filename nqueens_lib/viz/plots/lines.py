"""Boards labelled with the indexes of their lines, and the three flag arrays (chapter 4)."""

from collections.abc import Callable
from itertools import product

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Board, Square, lines_through
from nqueens_lib.viz import canvas
from nqueens_lib.viz.plots.board import board_inches, next_row, plot_board, position
from nqueens_lib.viz.style import axes, describe, styled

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
    n, chosen = position([] if through is None else [checks.square(through)], n)
    if index and not callable(index):
        raise checks.wrong_kind(index, "index", "a function of a row and a column")
    labels = {
        square: index(*square) if index else lines_through(square)[kind]
        for square in product(range(n), range(n))
    }
    ax = axes(ax, *[board_inches(n)] * 2)
    canvas.draw_numbered_board(ax, n)
    alike = [square for square in labels if chosen and labels[square] == labels[chosen[0]]]
    canvas.tint(ax, alike, kind, alpha=0.45)
    for (row, col), label in labels.items():
        weight = "bold" if (row, col) in alike else "normal"
        text = str(label).replace("-", "−")
        canvas.write(
            ax, (col + 0.5, row + 0.5), text, "queen", weight=weight, size=min(13, 110 / n)
        )
    title = title or (None if index else formula)
    span = f"from {min(labels.values(), default=0)} to {max(labels.values(), default=0)}"
    alt_text = f"A {n} by {n} board whose squares are labelled with {title or 'an index'}, {span}."
    return describe(ax, alt_text + (f" Tinted: {alike}." if alike else ""), title=title)


@styled
def plot_flags(board: Board, n: int, col: int, *, ax: Axes | None = None) -> Axes:
    """Draw a partial board over its flag arrays, and the flags that test `col` in the next row."""
    row = next_row(board, n)
    position([(row, col)], n)
    left, bottom = (n - (2 * n - 1)) / 2, n + 0.5 + 3 * 1.6
    scale = min(0.44, 5.6 / (2 * n + 1))
    ax = axes(ax, (2 * n + 1) * scale, (bottom + 0.6) * scale)
    plot_board(board, n=n, marked=[(row, col)], ax=ax)
    canvas.frame(ax, left - 1.9, left + 2 * n - 0.9, -0.6, bottom)
    arrays: list[tuple[str, str, int, Callable[[int, int], int]]] = [
        ("cols", "column", n, lambda r, c: c),
        ("diag", "diagonal", 2 * n - 1, lambda r, c: r - c + n - 1),
        ("anti", "anti-diagonal", 2 * n - 1, lambda r, c: r + c),
    ]
    readings = []
    for place, (name, kind, length, index) in enumerate(arrays):
        raised = {index(r, c) for r, c in enumerate(board)}
        read = index(row, col)
        line = [square for square in product(range(n), range(n)) if index(*square) == read]
        canvas.tint(ax, set(line) - {(row, col)}, kind, alpha=0.4)
        x, y = (n - length) / 2, n + 0.5 + place * 1.6
        canvas.write(ax, (left - 0.25, y + 0.5), name, kind, ha="right", weight="bold")
        canvas.draw_cells(ax, (x, y), ["T" if i in raised else "" for i in range(length)], kind)
        canvas.stamp(ax, canvas.MARKS["frame"], [(x + read, y)], "accent", zorder=3)
        for i in range(length):
            canvas.write(ax, (x + i + 0.5, y + 1.26), i, "muted", size=10)
        readings.append(f"{name}[{read}] is {read in raised}")
    alt_text = f"The board {board} and its flags. For square {(row, col)}, {', '.join(readings)}."
    return describe(ax, alt_text)
