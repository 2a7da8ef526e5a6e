"""One branch of the search, with the placements that it prunes (the short version)."""

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Board, conflicts
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.style import COLORS, describe, styled

MAX_N = 6
WIDTH = 4.8
TONES = {"pruned": "conflict", "safe": "ink", "solution": "accent"}


@styled
def plot_pruning(
    board: Board, *, n: int | None = None, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw every placement that the search tries in each row, on its way down to `board`."""
    n, queens = arguments.position(board, n, "board")
    n = checks.size(n, limit=MAX_N, instead="draw the whole search with plot_tree")
    board = tuple(col for _, col in queens)
    if not queens:
        raise ValueError("the board needs at least one queen")
    if pairs := conflicts(queens):
        raise ValueError(f"the queens on {pairs[0][0]} and {pairs[0][1]} attack each other")
    pitch, drop = n * 1.25, n * 1.75
    origins = {
        (*board[:row], col): (col * pitch, row * drop)
        for row in range(len(board))
        for col in range(n)
    }
    width, height = n * pitch, len(board) * drop - 0.4 * n
    ax = canvas.framed(ax, (n - pitch) / 2, width + (n - pitch) / 2, -0.1, height, inches=WIDTH)
    canvas.draw_squares(ax, n, list(origins.values()))
    canvas.draw_positions(ax, map(enumerate, origins), origins.values())
    fates = {tried: _fate(tried, n) for tried in origins}
    for tried, (x, y) in origins.items():
        canvas.write(ax, (x + n / 2, y + n * 1.14), fates[tried], TONES[fates[tried]])
        if parent := origins.get(tried[:-1]):
            xs, ys = [parent[0] + n / 2, x + n / 2], [parent[1] + n * 1.28, y]
            is_taken = tried == board[: len(tried)]
            tone, weight = ("accent", 2.2) if is_taken else ("muted", 0.9)
            ax.plot(xs, ys, color=COLORS[tone], linewidth=weight, zorder=-1)
    in_words = "; ".join(f"{tried}: {fate}" for tried, fate in fates.items())
    return describe(ax, f"The placements tried on the way to {board}. {in_words}.", title=title)


def _fate(board: Board, n: int) -> str:
    if conflicts(enumerate(board)):
        return "pruned"
    return "solution" if len(board) == n else "safe"
