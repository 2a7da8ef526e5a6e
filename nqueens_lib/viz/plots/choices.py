"""The search tree of a problem whose paths are strings (chapter 14)."""

from collections.abc import Iterable

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from nqueens_lib import checks
from nqueens_lib.viz import canvas
from nqueens_lib.viz.style import COLORS, axes, describe, styled
from nqueens_lib.wording import plural

MAX_ANSWERS = 50
MAX_DEPTH = 100
ROW_INCHES = 0.36
CLEAR = 0.24
"""The gap between an edge and the center of a node, in levels."""


@styled
def plot_choices(
    answers: Iterable[str], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw the tree that spells some strings, one character a step, with its root on the left."""
    leaves = list(dict.fromkeys(checks.strings(answers, "answers", limit=100_000)))
    if not 0 < len(leaves) <= MAX_ANSWERS:
        raise ValueError(f"a tree can show 1 to {MAX_ANSWERS} answers, not {len(leaves):,}")
    if (depth := max(map(len, leaves))) > MAX_DEPTH:
        raise ValueError(f"a tree can show answers of up to {MAX_DEPTH} characters, not {depth:,}")
    heights = _heights(sorted(leaves))
    width = depth + 1.2 + 0.25 * depth
    ax = axes(ax, min(0.8 * width, 5.6), ROW_INCHES * len(leaves))
    ax.set(xlim=(-0.3, width - 0.3), ylim=(len(leaves) - 0.5, -0.5))
    ax.set_axis_off()
    edges = [
        [(len(path) - 1 + CLEAR, heights[path[:-1]]), (len(path) - CLEAR, height)]
        for path, height in heights.items()
        if path
    ]
    ax.add_collection(LineCollection(edges, colors=COLORS["muted"], linewidths=1))
    for path, height in heights.items():
        canvas.write(ax, (len(path), height), path[-1:] or "●", family="monospace", size=14)
    for leaf in leaves:
        look = {"family": "monospace", "weight": "bold", "ha": "left", "size": 14}
        canvas.write(ax, (depth + 0.6, heights[leaf]), leaf, "accent", **look)
    counts = f"{plural(len(heights), 'node')}, {plural(len(leaves), 'answer')}"
    return describe(ax, f"A search tree with {counts}: {', '.join(leaves)}.", title=title or counts)


def _heights(leaves: list[str]) -> dict[str, float]:
    """Give each leaf a line of its own, and put every other node midway along its leaves.

    >>> _heights(["ab", "ac", "b"])
    {'': 1.0, 'a': 0.5, 'ab': 0.0, 'ac': 1.0, 'b': 2.0}
    """
    lines: dict[str, list[int]] = {}
    for line, leaf in enumerate(leaves):
        for length in range(len(leaf) + 1):
            lines.setdefault(leaf[:length], []).append(line)
    return {path: (below[0] + below[-1]) / 2 for path, below in lines.items()}
