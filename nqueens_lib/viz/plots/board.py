"""One board, with its queens, their attacks and their conflicts (chapter 1)."""

from collections.abc import Iterable
from math import comb

from matplotlib.axes import Axes

from nqueens_lib.board import Square, crowds, shared_line
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.style import axes, describe, sentences, styled
from nqueens_lib.wording import a_board, plural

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
    n, squares = arguments.position(queens, n, "queens")
    _, marked = arguments.position(marked, n, "marked")
    _, blocked = arguments.position(blocked, n, "blocked")
    _, given = arguments.position(given, n, "given")
    pairs = sum(comb(len(line), 2) for line in crowds(squares))
    ax = axes(ax, *[board_inches(n)] * 2)
    canvas.draw_numbered_board(ax, n)
    canvas.tint(ax, blocked, "queen", alpha=0.25)
    canvas.mark(ax, blocked, "cross", "queen")
    canvas.mark(ax, marked, "ring", "accent")
    canvas.mark(ax, given, "frame", "queen")
    if attacks:
        _draw_rays(ax, squares, n)
    canvas.draw_positions(ax, [squares], [(0, 0)])
    facts = [f"{a_board(n)} with {plural(len(squares), 'queen')}{_at(squares)}"]
    facts += [plural(pairs, "conflict")] if pairs else []
    facts += ["Lines show the attacked squares"] if attacks else []
    facts += [f"Rings{_at(marked)}"] if marked else []
    facts += [f"Blocked squares{_at(blocked)}"] if blocked else []
    facts += [f"Given queens{_at(given)}"] if given else []
    return describe(ax, sentences(title, *facts), title=title)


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
