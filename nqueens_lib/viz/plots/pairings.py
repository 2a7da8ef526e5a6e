"""A multiplication table of white halves and black halves (chapter 9)."""

from collections.abc import Iterable
from itertools import product

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Board
from nqueens_lib.viz import canvas
from nqueens_lib.viz.plots.halves import Half, draw_armies, queens_of, split
from nqueens_lib.viz.style import COLORS, describe, styled

MAX_QUEENS = 500_000


@styled
def plot_pairings(
    boards: Iterable[Board], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw a multiplication table of the boards' white halves against their black halves.

    The table's small boards may have 500,000 queens in all.
    """
    n, halves = _distinct_halves(boards)
    # An empty half heads each list, so that the table's margins show the other color alone.
    whites, blacks = ([(), *sorted(color)] for color in halves)
    xs, ys = ([0, *(1.1 * n * (i + 1.15) for i in range(len(h) - 1))] for h in (whites, blacks))
    right, bottom = xs[-1] + n, ys[-1] + n
    ax = canvas.framed(ax, -0.22 * n, right, -0.22 * n, bottom, inches=5.2)
    cells = list(product(zip(xs, whites, strict=True), zip(ys, blacks, strict=True)))[1:]
    canvas.draw_squares(ax, n, [(x, y) for (x, _), (y, _) in cells])
    draw_armies(
        ax,
        [at for (x, white), (y, _) in cells for at in canvas.corners_of(white, (x, y))],
        [at for (x, _), (y, black) in cells for at in canvas.corners_of(black, (x, y))],
    )
    canvas.write(ax, (n / 2, n / 2), "×", size=28)
    canvas.write(ax, ((xs[1] + right) / 2, -0.12 * n), "white halves")
    canvas.write(ax, (-0.12 * n, (ys[1] + bottom) / 2), "black halves", rotation=90, va="center")
    rule = (n + xs[1]) / 2
    ax.plot([0, right], [rule, rule], [rule, rule], [0, bottom], color=COLORS["ink"], lw=1.2)
    alt_text = (
        f"A table that joins each of {len(whites) - 1} white halves "
        f"to each of {len(blacks) - 1} black halves."
    )
    return describe(ax, alt_text, title=title)


def _distinct_halves(boards: Iterable[Board]) -> tuple[int, tuple[set[Half], set[Half]]]:
    """Return the size and each color's halves. Stop reading once their table is too large."""
    n, whites, blacks = 0, set(), set()
    for board in checks.instance(boards, Iterable, "boards", "a list of boards"):
        size, squares = queens_of(board)
        white, black = split(squares)
        whites.add(white)
        blacks.add(black)
        n = max(n, size)
        if len(whites) * len(blacks) * n > MAX_QUEENS:
            raise ValueError(f"the table would have over {MAX_QUEENS:,} queens: give fewer boards")
    if not n:
        raise ValueError("there is no board to take apart")
    return n, (whites, blacks)
