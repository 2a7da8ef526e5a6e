"""A walk on a grid, and a colored graph (chapter 17)."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Square
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.style import COLORS, describe, sentences, styled

FILLS = ("#c9b3f2", "#ffd23f", "#f4a3b5", "#a8dfe0", "#c5d97e", "#d9b38c", "#b9c0cc")
"""A vertex also shows its color's number, so two colors may share a fill."""


@styled
def plot_grid(
    squares: Iterable[Square],
    *,
    path: Iterable[Square] = (),
    visits: Iterable[Square] = (),
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a grid on which `squares` are open, and all the others are walls.

    The steps of `path` are joined and numbered. Each square shows how often it is in `visits`.
    """
    _, free = arguments.position(squares, None, "squares")
    if not free:
        raise ValueError("the grid needs at least one open square")
    rows, cols = (max(indexes) + 1 for indexes in zip(*free, strict=True))
    steps, counts = _among(free, path, "path"), Counter(_among(free, visits, "visits"))
    walls = sorted(set(product(range(rows), range(cols))) - set(free))
    ax = canvas.framed(ax, -0.02, cols + 0.02, -0.02, rows + 0.02, inches=0.5 * cols)
    for tone, kind in ("light-square", free), ("muted", walls):
        corners = canvas.corners_of(kind)
        canvas.stamp(ax, canvas.SQUARE, corners, tone, edgecolor=COLORS["muted"], linewidth=0.5)
    for (row, col), count in counts.items():
        canvas.tint(ax, [(row, col)], "conflict", alpha=min(0.5, 0.13 * math.log10(count)))
        canvas.write(ax, (col + 0.5, row + 0.5), f"{count:,}", "queen", size=11)
    centers = [(col + 0.5, row + 0.5) for row, col in steps]
    ax.plot(*zip(*centers, strict=True), color=COLORS["accent"], linewidth=1.3)
    for step, center in enumerate(centers):
        _disc(ax, center, step, COLORS["light-square"], diameter=20)
    words = sentences(
        f"A grid of {rows} by {cols} squares",
        f"Walls are on {walls}" if walls else None,
        f"The path is {steps}" if steps else None,
        f"The visits to each square are {dict(counts)}" if counts else None,
    )
    return describe(ax, words, title=title)


@styled
def plot_graph(
    graph: Mapping[str, Iterable[str]],
    *,
    colors: Iterable[int] = (),
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the vertices in a ring, each joined to its neighbors. The first ones get `colors`."""
    listed = arguments.mapping(graph, "graph", "{'A': ['B'], 'B': ['A']}", limit=arguments.MAX_N)
    edges = [(a, b) for a in listed for b in checks.items(listed[a], "each vertex", "neighbors")]
    if unknown := [b for _, b in edges if b not in list(listed)]:
        raise ValueError(f"the neighbor {unknown[0]!r} is not a vertex of the graph")
    numbers = [checks.integer(c, "a color") for c in checks.items(colors, "colors", "integers")]
    color_of = dict(zip(listed, numbers, strict=False))
    angles = {vertex: math.tau * place / len(listed) for place, vertex in enumerate(listed)}
    centers = {vertex: (math.sin(angle), -math.cos(angle)) for vertex, angle in angles.items()}
    ax = canvas.framed(ax, -1.3, 1.3, -1.3, 1.3, inches=2.7)
    for a, b in edges:
        ax.plot(*zip(centers[a], centers[b], strict=True), color=COLORS["muted"], linewidth=1)
    for vertex, center in centers.items():
        color = color_of.get(vertex)
        fill = COLORS["light-square"] if color is None else FILLS[color % len(FILLS)]
        _disc(ax, center, vertex if color is None else f"{vertex}:{color}", fill, diameter=33)
    joined = "; ".join(f"{a} to {b}" for a, b in edges if str(a) < str(b))
    words = sentences(f"A graph that joins {joined}", f"Its colors are {color_of}" * bool(color_of))
    return describe(ax, words, title=title)


def _among(free: list[Square], squares: Iterable[Square], name: str) -> list[Square]:
    found = list(map(checks.square, checks.items(squares, name, "(row, column) squares")))
    if closed := set(found) - set(free):
        raise ValueError(f"{name} holds {min(closed)}, which is not an open square")
    return found


def _disc(ax: Axes, center: canvas.Point, text: object, fill: str, *, diameter: int) -> None:
    ax.plot(*center, "o", ms=diameter, mfc=fill, mec=COLORS["accent"], zorder=4)
    canvas.write(ax, center, text, "queen", size=11, parse_math=False)
