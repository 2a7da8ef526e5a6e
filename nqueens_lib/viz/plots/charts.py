"""Curves, bars and level profiles (chapters 2, 6 and 7)."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from nqueens_lib.viz import arguments
from nqueens_lib.viz.style import COLORS, describe, styled
from nqueens_lib.viz.text import cell_text

# Each series differs from the others in marker and dashes too, and not by color alone.
SERIES = [("o", "-"), ("s", "--"), ("^", "-."), ("D", ":"), ("v", "-")]
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@styled
def plot_curves(
    curves: Mapping[str, Mapping[int, float]],
    *,
    ylabel: str,
    xlabel: str = "n",
    log: bool = True,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot named curves, each given as `{x: y}`. A log scale leaves out points where y is 0."""
    named = arguments.mapping(curves, "curves", "{'scan': {4: 17, 5: 54}}")
    curves = {name: _points(curve, f"the curve {name!r}") for name, curve in named.items()}
    ax = ax or plt.subplots()[1]
    summaries = []
    for (name, curve), (marker, dashes) in zip(curves.items(), cycle(SERIES), strict=False):
        points = {x: float(y) for x, y in curve.items() if y > 0 or not log}
        ax.plot(list(points), list(points.values()), marker=marker, ms=5, ls=dashes, label=name)
        if points:
            last = max(points)
            summaries.append(f"{name} is {cell_text(curve[last])} at {last:,}")
    if log:
        ax.set_yscale("log")
        ax.yaxis.set_major_formatter(FuncFormatter(_log_tick))
        ax.yaxis.set_minor_locator(NullLocator())
    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.set(xlabel=xlabel, ylabel=f"{ylabel} (log scale)" if log else ylabel)
    ax.grid(axis="y")
    if len(curves) > 1:
        ax.legend()
    alt_text = f"A chart of {ylabel} against {xlabel}: {'; '.join(summaries)}."
    return describe(ax, alt_text, title=title)


@styled
def plot_bars(
    values: Mapping[str, float],
    *,
    xlabel: str,
    log: bool = False,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot one horizontal bar for each name, from the top down, with its value at its end."""
    named = arguments.mapping(values, "values", "{'scan': 17}")
    values = {name: arguments.number(value, f"the bar {name!r}") for name, value in named.items()}
    ax = ax or plt.subplots(figsize=(4.6, 0.5 + 0.42 * len(values)))[1]
    lengths = [float(value) for value in values.values()]
    bars = ax.barh(list(values), lengths, height=0.62, color=COLORS["accent"], log=log)
    ax.bar_label(bars, [cell_text(value) for value in values.values()], padding=4)
    ax.invert_yaxis()
    ax.margins(x=0.22)
    if log:
        ax.xaxis.set_major_formatter(FuncFormatter(_log_tick))
        ax.xaxis.set_minor_locator(NullLocator())
    else:
        ax.set_xticks([])
        ax.spines["bottom"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    ax.set_xlabel(f"{xlabel} (log scale)" if log else xlabel)
    listed = "; ".join(f"{name}: {cell_text(value)}" for name, value in values.items())
    return describe(ax, f"A bar chart of {xlabel}. {listed}.", title=title)


@styled
def plot_levels(sizes: Sequence[int], *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Plot how many nodes each level of a search tree has, with the root at the top."""
    levels = {str(level): size for level, size in enumerate(arguments.numbers(sizes, "sizes"))}
    ax = ax or plt.subplots(figsize=(5, 0.9 + 0.3 * len(levels)))[1]
    plot_bars(levels, xlabel="nodes", title=title, ax=ax)
    ax.set_ylabel("queens placed")
    return ax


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


def _points(curve: object, name: str) -> dict[int, float]:
    return {
        arguments.number(x, f"each x of {name}"): arguments.number(y, f"each y of {name}")
        for x, y in arguments.mapping(curve, name, "{4: 17, 5: 54}", limit=None).items()
    }


def _log_tick(value: float, _position: int) -> str:
    """Label a power of ten.

    >>> [_log_tick(value, 0) for value in (0.01, 1000, 1e9)]
    ['0.01', '1,000', '10⁹']
    """
    if 0.001 <= value <= 10_000:
        return f"{value:,g}"
    return "10" + str(int(f"{value:e}".partition("e")[2])).translate(SUPERSCRIPTS)
