"""The search tree of a problem without queens (chapters 14 to 16)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from nqueens_lib import checks
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.shapes import Point
from nqueens_lib.viz.style import COLORS, FULL_WIDTH, axes, describe, styled
from nqueens_lib.wording import plural

Path = tuple[str, ...]

MAX_ANSWERS = 50
LINE, LETTER, EDGE, CLEAR = 0.36, 0.118, 0.46, 0.09
"""In inches: a line, a character, the gap between two levels, and that at each end of an edge."""
LOOK: dict[str, Any] = {"family": "monospace", "size": 14, "ha": "left", "parse_math": False}


@dataclass
class _Node:
    label: str
    parent: "_Node | None" = None
    depth: int = 0
    children: dict[str, "_Node"] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)
    """Each path has a line of its own. These are the lines of those that come through here."""
    path: Path | None = None
    """The path that ends here, if one does."""

    @property
    def height(self) -> float:
        return (self.lines[0] + self.lines[-1]) / 2 if self.path is None else self.lines[0]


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
    listed = checks.items(answers, "answers", "strings or lists", limit=arguments.MAX_ITEMS)
    found = {_path(answer): str((spell or _plainly)(answer)) for answer in listed}
    if not 0 < len(found) <= MAX_ANSWERS:
        raise ValueError(f"a tree can show 1 to {MAX_ANSWERS} answers, not {len(found):,}")
    reasons = arguments.mapping(refused or {}, "refused", '{"aa": "a repeat"}', limit=MAX_ANSWERS)
    cut = {_path(path): str(reason) for path, reason in reasons.items()}
    nodes = _grow(sorted(found | cut))
    ax = _draw(ax, nodes, found, cut)
    counts = f"{plural(len(nodes) - len(cut), 'node')}, {plural(len(found), 'answer')}"
    words = f"A search tree with {counts}: {', '.join(found.values())}."
    words += "".join(f" Refused: {', '.join(path)} ({reason})." for path, reason in cut.items())
    return describe(ax, words, title=title or counts)


def _path(answer: Any) -> Path:
    return tuple(
        map(str, checks.items(answer, "each answer", "choices", limit=arguments.MAX_ITEMS))
    )


def _plainly(answer: Any) -> str:
    return answer if isinstance(answer, str) else f"[{', '.join(map(str, answer))}]"


def _grow(paths: Sequence[Path]) -> list[_Node]:
    """Return a node for each different beginning of the paths, which are sorted."""
    nodes = [_Node("●")]
    for line, path in enumerate(paths):
        node = nodes[0]
        node.lines.append(line)
        for choice in path:
            if choice not in node.children:
                node.children[choice] = _Node(choice, node, node.depth + 1)
                nodes.append(node.children[choice])
            node = node.children[choice]
            node.lines.append(line)
        node.path = path
        if len(nodes) > arguments.MAX_ITEMS:
            raise ValueError(f"a tree can show up to {arguments.MAX_ITEMS:,} nodes")
    return nodes


def _draw(
    ax: Axes | None, nodes: list[_Node], found: dict[Path, str], cut: dict[Path, str]
) -> Axes:
    widest: dict[int, int] = {}
    for node in nodes:
        widest[node.depth] = max(widest.get(node.depth, 0), len(node.label))
    lefts = [0, *accumulate(LETTER * letters + EDGE for letters in widest.values())]
    ends = {node.path: node for node in nodes if node.path is not None}
    width = lefts[-1] + LETTER * max(map(len, (found | cut).values()))
    ax = axes(ax, min(width, FULL_WIDTH), LINE * len(ends))
    ax.set(xlim=(0, width), ylim=(len(ends) - 0.5, -0.5))
    ax.set_axis_off()

    def line(start: _Node, left: float, height: float) -> list[Point]:
        right = lefts[start.depth] + LETTER * len(start.label)
        return [(right + CLEAR, start.height), (left - CLEAR, height)]

    edges: dict[bool, list[list[Point]]] = {False: [], True: []}
    for node in nodes:
        left, is_cut = lefts[node.depth], node.path in cut
        canvas.write(ax, (left, node.height), node.label, "conflict" if is_cut else "ink", **LOOK)
        if node.parent:
            edges[is_cut].append(line(node.parent, left, node.height))
    for lines, tone, dashes in (
        (edges[False], "muted", "solid"),
        (edges[True], "conflict", "dashed"),
        ([line(end, lefts[-1], end.height) for end in ends.values()], "muted", (0, (0.7, 4))),
    ):
        ax.add_collection(LineCollection(lines, colors=COLORS[tone], linewidths=1, ls=dashes))
    for path, text in found.items():
        canvas.write(ax, (lefts[-1], ends[path].height), text, "accent", weight="bold", **LOOK)
    for path, text in cut.items():
        plain = LOOK | {"family": "sans-serif", "size": 12}
        canvas.write(ax, (lefts[-1], ends[path].height), f"× {text}", "conflict", **plain)
    return ax
