"""The whole search tree (chapter 3)."""

from itertools import count

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from nqueens_lib import checks
from nqueens_lib.analysis.profile import nodes, safe_columns
from nqueens_lib.board import Board
from nqueens_lib.viz import canvas
from nqueens_lib.viz.shapes import MARKS, Point
from nqueens_lib.viz.style import COLORS, FULL_WIDTH, axes, describe, styled
from nqueens_lib.wording import plural

MAX_N = 7
MAX_N_WITH_BOARDS = 4


@styled
def plot_tree(
    n: int, *, counts: bool = False, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw every node that the search visits, with the paths to solutions in bold.

    Up to n = 4 a node is a small board, numbered in the order of its visit. Up to 7 it is a dot.
    With `counts`, a board's number is that of the solutions below it.
    """
    n = checks.size(n, limit=MAX_N, instead="draw the tree's profile with plot_levels")
    if counts:
        checks.size(n, limit=MAX_N_WITH_BOARDS, instead="draw the tree without its counts")
    across = _spread(n)
    leaves = [board for board in across if not safe_columns(board, n)]
    solved = [board for board in leaves if len(board) == n]
    if 0 < n <= MAX_N_WITH_BOARDS:
        ax = _draw_with_boards(ax, n, across, leaves, counts)
    else:
        ax = _draw_with_dots(ax, n, across, leaves)
    summary = (
        f"{plural(len(across), 'node')}, {plural(len(leaves) - len(solved), 'dead end')}, "
        f"{plural(len(solved), 'solution')}"
    )
    alt_text = f"The search tree for n = {n}: {summary}."
    if counts:
        alt_text += " A solution is marked 1, a dead end 0, and any other node with their sum."
    return describe(ax, alt_text, title=title or summary)


def _spread(n: int) -> dict[Board, float]:
    """Place the leaves one unit apart, and each other node midway over its children."""
    across: dict[Board, float] = {}
    slots = count()

    def place(board: Board) -> float:
        children = [place((*board, col)) for col in safe_columns(board, n)]
        across[board] = (children[0] + children[-1]) / 2 if children else next(slots)
        return across[board]

    place(())
    return across


def _draw_edges(ax: Axes, n: int, centers: dict[Board, Point], clear: float) -> None:
    """Join each node to its parent, leaving `clear` units above and below each center."""
    fruitful = {board[:depth] for board in centers if len(board) == n for depth in range(n + 1)}
    for bold, tone, width in [(False, "muted", 0.9), (True, "accent", 2.2 if n < 7 else 1.2)]:
        edges = [
            [(centers[board[:-1]][0], centers[board[:-1]][1] + clear), (x, y - clear)]
            for board, (x, y) in centers.items()
            if board and (board in fruitful) == bold
        ]
        ax.add_collection(LineCollection(edges, colors=COLORS[tone], linewidths=width, zorder=-1))


def _draw_with_boards(
    ax: Axes | None, n: int, across: dict[Board, float], leaves: list[Board], counts: bool
) -> Axes:
    pitch, drop = n * 1.5, n * 1.4
    width, height = len(leaves) * pitch, max(map(len, leaves)) * drop + n * 1.35
    inches = FULL_WIDTH * len(leaves) / 6
    ax = canvas.framed(ax, -pitch / 2, width - pitch / 2, -n / 2, height - n / 2, inches=inches)
    centers = {board: (across[board] * pitch, len(board) * drop) for board in nodes(n)}
    origins = [(x - n / 2, y - n / 2) for x, y in centers.values()]
    _draw_edges(ax, n, centers, clear=n / 2)
    canvas.draw_squares(ax, n, origins)
    canvas.draw_positions(ax, map(enumerate, centers), origins)
    for visit, (board, (x, y)) in enumerate(zip(centers, origins, strict=True), start=1):
        if counts:
            below = sum(len(node) == n for node in nodes(n, below=board))
            canvas.write(ax, (x - n * 0.2, y + n * 0.2), below, "accent", size=18, weight="bold")
        else:
            canvas.write(ax, (x - n * 0.06, y + n * 0.12), visit, ha="right", size=11)
        caption_at = (x + n / 2, y + n * 1.2)
        if len(board) == n:
            canvas.write(ax, caption_at, "solution", "accent", weight="bold")
        elif board in leaves:
            next_row = [(x + col, y + len(board)) for col in range(n)]
            canvas.stamp(ax, MARKS["cross"], next_row, "conflict", zorder=3)
            canvas.write(ax, caption_at, "dead end", "conflict", size=11)
    return ax


def _draw_with_dots(
    ax: Axes | None, n: int, across: dict[Board, float], leaves: list[Board]
) -> Axes:
    ax = axes(ax, FULL_WIDTH, 3.6)
    margin = len(leaves) * 0.02
    ax.set(xlim=(-margin, len(leaves) - 1 + margin), ylim=(n + 0.3, -0.3))
    ax.set_axis_off()
    _draw_edges(ax, n, {board: (x, len(board)) for board, x in across.items()}, clear=0)
    size = min(60, 1500 / len(leaves))
    groups = [
        ("node", set(across) - set(leaves), "o", "muted", size / 2),
        ("dead end", {board for board in leaves if len(board) < n}, "x", "conflict", size),
        ("solution", {board for board in leaves if len(board) == n}, "*", "accent", size * 3),
    ]
    for name, boards, marker, tone, area in groups:
        points = [across[board] for board in boards], [len(board) for board in boards]
        ax.scatter(*points, s=area, marker=marker, color=COLORS[tone], linewidths=1.2, label=name)
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=3, handletextpad=0.1)
    return ax
