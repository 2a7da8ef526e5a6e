"""The solutions that start from each square of the first row (chapter 7)."""

from collections.abc import Sequence

from matplotlib import pyplot as plt
from matplotlib.axes import Axes

from nqueens_lib.viz import arguments
from nqueens_lib.viz.style import COLORS, describe, styled


@styled
def plot_first_row(
    counts: Sequence[int], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Plot a bar for each column of the first queen. Those right of the middle are hollow."""
    heights = arguments.numbers(counts, "counts")
    ax = ax or plt.subplots(figsize=(5.2, 2.6))[1]
    n = len(heights)
    middle = (n - 1) / 2
    fills = [COLORS["accent"] if col <= middle else "none" for col in range(n)]
    bars = ax.bar(range(n), heights, width=0.7, color=fills, edgecolor=COLORS["accent"], lw=1.5)
    ax.bar_label(bars, [f"{count:,}" for count in heights], padding=3)
    ax.set(xticks=range(n), yticks=[], ylim=(0, 1.2 * max([1, *heights])))
    ax.set_xlabel("column of the first queen")
    ax.spines["left"].set_visible(False)
    listed = ", ".join(map(str, heights))
    return describe(ax, f"Solutions by the column of the first queen: {listed}.", title=title)
