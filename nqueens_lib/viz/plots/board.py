"""One board, with its queens, their attacks and their conflicts (chapter 1)."""

from collections.abc import Iterable, Sized
from numbers import Number
from typing import Any

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Board, Square, conflicts, shared_line
from nqueens_lib.viz import canvas
from nqueens_lib.viz.style import axes, describe, styled
from nqueens_lib.wording import plural

MAX_N = 64
MAX_CONFLICTS = 10_000
DIRECTIONS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]


@styled
def plot_board(
    queens: Iterable[int] | Iterable[Square],
    *,
    n: int | None = None,
    attacks: bool = False,
    marked: Iterable[Square] = (),
    blocked: Iterable[Square] = (),
    given: Iterable[Square] = (),
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw queens on a board. Those that attack each other are red, and joined by a line.

    `queens` is a board such as `(1, 3, 0, 2)`, the first rows of one, or (row, column) squares.
    `n` defaults to the smallest board that holds them. `attacks=True` draws each queen's rays.
    `marked` squares get a ring, `blocked` squares a cross, and `given` squares a frame.
    """
    n, squares = position(queens, n)
    marked = position(marked, n, name="marked")[1]
    blocked = position(blocked, n, name="blocked")[1]
    given = position(given, n, name="given")[1]
    pairs = conflicts(squares)
    check_conflict_count(len(pairs))
    ax = axes(ax, *[board_inches(n)] * 2)
    canvas.draw_numbered_board(ax, n)
    canvas.tint(ax, blocked, "queen", alpha=0.25)
    canvas.mark(ax, blocked, "cross", "queen")
    canvas.mark(ax, marked, "ring", "accent")
    canvas.mark(ax, given, "frame", "queen")
    if attacks:
        _draw_rays(ax, squares, n)
    for a, b in pairs:
        canvas.join(ax, a, b, "conflict", clear=0.3)
    attacked = {square for pair in pairs for square in pair}
    canvas.draw_queens(ax, canvas.corners_of(set(squares) - attacked))
    canvas.draw_queens(ax, canvas.corners_of(attacked), "conflict")
    facts = [f"A {n} by {n} board with {plural(len(squares), 'queen')}{_at(squares)}"]
    facts += [plural(len(pairs), "conflict")] if pairs else []
    facts += ["Lines show the attacked squares"] if attacks else []
    facts += [f"Rings{_at(marked)}"] if marked else []
    facts += [f"Blocked squares{_at(blocked)}"] if blocked else []
    facts += [f"Given queens{_at(given)}"] if given else []
    return describe(ax, ". ".join(filter(None, [title, *facts])) + ".", title=title)


def position(
    queens: Iterable[Any], n: int | None, *, name: str = "queens"
) -> tuple[int, list[Square]]:
    """Read a board or a collection of squares as a size and the squares on it."""
    items = checks.items(queens, name, "columns or (row, column) squares")
    if items and all(isinstance(item, Number) for item in items):
        items = list(enumerate(checks.columns(queens if isinstance(queens, Sized) else items)))
    squares = list(map(checks.square, items))
    if n is None:
        n = max((max(*square, 0) + 1 for square in squares), default=0)
    n = checks.size(n, limit=MAX_N, instead="draw a large board with plot_large_board")
    for square in squares:
        if not all(0 <= index < n for index in square):
            raise ValueError(f"square {square} is off the {n} by {n} board")
    return n, squares


def next_row(board: Board, n: int) -> int:
    """The first row that the queens of a partial board leave empty."""
    checks.instance(board, Sized, "board", "a sequence of columns")
    position(checks.columns(board), checks.integer(n, "n"))
    if len(board) == n:
        raise ValueError(f"{board} fills all {n} rows, so it has no next row")
    return len(board)


def check_conflict_count(count: int) -> None:
    """Refuse a figure whose lines between queens would take minutes to draw."""
    if count > MAX_CONFLICTS:
        raise ValueError(f"a figure can show {MAX_CONFLICTS:,} conflicts, not {count:,}")


def board_inches(n: int) -> float:
    """The side of a figure with one board in it."""
    return min(1.3 + 0.29 * n, 4.6)


def _draw_rays(ax: Axes, squares: list[Square], n: int) -> None:
    for row, col in squares:
        for dr, dc in DIRECTIONS:
            ray = [(row + step * dr, col + step * dc) for step in range(1, n)]
            ray = [(r, c) for r, c in ray if 0 <= r < n and 0 <= c < n]
            if ray and (kind := shared_line((row, col), ray[0])):
                canvas.join(ax, (row + 0.42 * dr, col + 0.42 * dc), ray[-1], kind)
                canvas.mark(ax, set(ray) - set(squares), "dot", kind)


def _at(squares: list[Square]) -> str:
    return " at " + ", ".join(map(str, squares)) if 0 < len(squares) <= 12 else ""
