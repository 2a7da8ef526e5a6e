"""The search tree of a problem without queens (chapters 14 to 16)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from nqueens_lib import checks
from nqueens_lib.viz import canvas
from nqueens_lib.viz.style import COLORS, FULL_WIDTH, axes, describe, styled
from nqueens_lib.wording import plural

Path = tuple[str, ...]

MAX_ANSWERS = 50
MAX_DEPTH = 100
LINE, LETTER, EDGE, CLEAR = 0.36, 0.118, 0.46, 0.09
"""In inches: a line, a character, the gap between two levels, and that at each end of an edge."""
LOOK: dict[str, Any] = {"family": "monospace", "size": 14, "ha": "left", "parse_math": False}


@styled
def plot_choices(
    answers: Iterable[Sequence[Any]],
    *,
    refused: Mapping[Any, str] | None = None,
    spell: Callable[[Any], object] | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the tree whose paths lead to some answers, with its root on the left.

    An answer is a list of choices, or a string of them. `spell(answer)` is written beside it.
    `refused` maps each path whose last choice is turned down to the reason.
    """
    if spell is not None:
        checks.instance(spell, Callable, "spell", "a function of an answer")
    listed = checks.items(answers, "answers", "strings or lists", limit=100_000)
    found = {_path(answer): str((spell or _plainly)(answer)) for answer in listed}
    if not 0 < len(found) <= MAX_ANSWERS:
        raise ValueError(f"a tree can show 1 to {MAX_ANSWERS} answers, not {len(found):,}")
    reasons = checks.mapping(refused or {}, "refused", '{"aa": "a repeat"}', limit=MAX_ANSWERS)
    cut = {_path(path): str(reason) for path, reason in reasons.items()}
    ax, nodes = _draw(ax, found, cut)
    counts = f"{plural(nodes - len(cut), 'node')}, {plural(len(found), 'answer')}"
    words = f"A search tree with {counts}: {', '.join(found.values())}."
    words += "".join(f" Refused: {', '.join(path)} ({reason})." for path, reason in cut.items())
    return describe(ax, words, title=title or counts)


def _path(answer: Any) -> Path:
    choices = checks.items(answer, "each answer", "choices", limit=100_000)
    if len(choices) > MAX_DEPTH:
        raise ValueError(f"a tree can show answers of up to {MAX_DEPTH} characters or choices")
    return tuple(map(str, choices))


def _plainly(answer: Any) -> str:
    return answer if isinstance(answer, str) else f"[{', '.join(map(str, answer))}]"


def _draw(ax: Axes | None, found: dict[Path, str], cut: dict[Path, str]) -> tuple[Axes, int]:
    ends = sorted(found | cut)
    heights = _heights(ends)
    labels = {path: path[-1] if path else "●" for path in heights}
    levels = range(max(map(len, ends)) + 1)
    widest = [max(len(labels[path]) for path in labels if len(path) == level) for level in levels]
    lefts = [0, *accumulate(LETTER * letters + EDGE for letters in widest)]
    rights = {path: lefts[len(path)] + LETTER * len(labels[path]) + CLEAR for path in labels}
    width = lefts[-1] + LETTER * max(map(len, (found | cut).values()))
    ax = axes(ax, min(width, FULL_WIDTH), LINE * len(ends))
    ax.set(xlim=(0, width), ylim=(len(ends) - 0.5, -0.5))
    ax.set_axis_off()

    edges = {
        path: [(rights[path[:-1]], heights[path[:-1]]), (lefts[len(path)] - CLEAR, height)]
        for path, height in heights.items()
        if path
    }
    leaders = [[(rights[end], heights[end]), (lefts[-1] - CLEAR, heights[end])] for end in ends]
    for lines, tone, dashes in (
        ([edge for path, edge in edges.items() if path not in cut], "muted", "solid"),
        ([edge for path, edge in edges.items() if path in cut], "conflict", "dashed"),
        (leaders, "muted", (0, (0.7, 4))),
    ):
        ax.add_collection(LineCollection(lines, colors=COLORS[tone], linewidths=1, ls=dashes))
    for path, height in heights.items():
        tone = "conflict" if path in cut else "ink"
        canvas.write(ax, (lefts[len(path)], height), labels[path], tone, **LOOK)
    for path, text in found.items():
        canvas.write(ax, (lefts[-1], heights[path]), text, "accent", weight="bold", **LOOK)
    for path, text in cut.items():
        plain = LOOK | {"family": "sans-serif", "size": 12}
        canvas.write(ax, (lefts[-1], heights[path]), f"× {text}", "conflict", **plain)
    return ax, len(heights)


def _heights(ends: Sequence[Path]) -> dict[Path, float]:
    """Give each end a line of its own, and put every other node midway along the ends below it.

    >>> _heights([("a", "b"), ("a", "c")])
    {(): 0.5, ('a',): 0.5, ('a', 'b'): 0, ('a', 'c'): 1}
    """
    lines: dict[Path, list[int]] = {}
    for line, end in enumerate(ends):
        for length in range(len(end) + 1):
            lines.setdefault(end[:length], []).append(line)
    midway = {path: (below[0] + below[-1]) / 2 for path, below in lines.items()}
    return midway | {end: line for line, end in enumerate(ends)}
