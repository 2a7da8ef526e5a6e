"""A board that is too large to draw square by square (chapter 10)."""

from collections.abc import Iterable
from itertools import groupby

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from numpy.typing import NDArray

from nqueens_lib import checks
from nqueens_lib.viz.style import COLORS, axes, describe, sentences, styled
from nqueens_lib.wording import plural

MAX_DOTS = 2000
MAX_RINGS = 100
CELLS = 50
SHADES = 24

Indexes = NDArray[np.int64]


@styled
def plot_large_board(
    board: Iterable[int], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw a board of any size: a dot for each queen, or above n = 2,000 a map of their density.

    Queens under attack are counted below the picture, and up to 100 of them get a red ring.
    """
    cols = _columns(board)
    n = len(cols)
    ax = axes(ax, 3.6, 3.6)
    key = _draw_dots(ax, cols) if n <= MAX_DOTS else _draw_density(ax, cols)
    attacked = _attacked_rows(cols)
    ringed = attacked[:: len(attacked) // MAX_RINGS + 1]
    ring = {"facecolors": "none", "edgecolors": COLORS["conflict"], "clip_on": False}
    ax.scatter(cols[ringed], ringed, s=70, zorder=3, **ring)  # type: ignore[arg-type]
    ax.set(xlim=(-0.5, n - 0.5), ylim=(n - 0.5, -0.5), aspect="equal", xticks=[], yticks=[])
    ax.spines[:].set_visible(True)
    caption = f"{plural(n, 'queen')}, {f'{len(attacked):,}' if len(attacked) else 'none'} attacked"
    ax.set_xlabel(f"{caption}\n{key}", size=11)
    return describe(ax, sentences(title, caption, key), title=title)


def _columns(board: Iterable[int]) -> Indexes:
    cols = np.array(checks.columns(board))
    if cols.size == 0:
        raise ValueError("the board is empty, so there is nothing to draw")
    for row in np.flatnonzero((cols < 0) | (cols >= len(cols)))[:1]:
        raise ValueError(
            f"row {row} has its queen in column {cols[row]}, outside 0 to {len(cols) - 1}"
        )
    return cols.astype(np.int64)


def _attacked_rows(cols: Indexes) -> Indexes:
    rows = np.arange(len(cols))
    lines = cols, rows - cols + len(cols), rows + cols
    return np.flatnonzero(np.any([np.bincount(line)[line] > 1 for line in lines], axis=0))


def _draw_dots(ax: Axes, cols: Indexes) -> str:
    n = len(cols)
    ax.fill_between([-0.5, n - 0.5], -0.5, n - 0.5, color=COLORS["light-square"])
    diameter = np.clip(200 / n, 2.2, 14)
    ax.plot(cols, np.arange(n), "o", ms=diameter, mew=0, color=COLORS["queen"])
    return "Each dot is a queen"


def _draw_density(ax: Axes, cols: Indexes) -> str:
    n = len(cols)
    cells = np.arange(n) * CELLS // n * CELLS + cols * CELLS // n
    counts = np.bincount(cells, minlength=CELLS**2).reshape(CELLS, CELLS)
    colors = LinearSegmentedColormap.from_list("queens", [COLORS["light-square"], COLORS["queen"]])
    shades = np.ceil(counts * SHADES / counts.max())
    for shade, outline in _outlines(shades).items():
        color = colors(shade / SHADES)
        # An edge of the same color closes the hairline gaps between the cells.
        ax.add_artist(PathPatch(outline, color=color, lw=0.3, transform=ax.transAxes))
    return f"The darkest cell holds {plural(int(counts.max()), 'queen')}"


def _outlines(shades: NDArray[np.float64]) -> dict[float, Path]:
    """Make one shape of all the cells of each shade, since an image would blur in print."""
    strips: dict[float, list[Path]] = {}
    for row, cells in enumerate(shades):
        left, top = 0, CELLS - row
        for shade, run in groupby(cells):
            right = left + len(list(run))
            corners = [(left, top), (right, top), (right, top - 1), (left, top - 1), (left, top)]
            strips.setdefault(shade, []).append(Path(np.divide(corners, CELLS), closed=True))
            left = right
    return {shade: Path.make_compound_path(*strips[shade]) for shade in sorted(strips)}
