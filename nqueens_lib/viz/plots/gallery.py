"""Many small boards side by side (chapter 1)."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Square, conflicts
from nqueens_lib.viz import canvas
from nqueens_lib.viz.plots.board import check_conflict_count, position
from nqueens_lib.viz.style import FULL_WIDTH, axes, describe, styled
from nqueens_lib.wording import plural

MAX_BOARDS = 100


@styled
def plot_gallery(
    boards: Iterable[Iterable[int] | Iterable[Square]],
    *,
    n: int | None = None,
    captions: Sequence[str] = (),
    per_row: int | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw boards of one size in a grid, each with its caption. Conflicts are red.

    Only the first 100 are drawn, and the title then says so. With no boards at all, it draws an
    empty board of size `n` that says "none".
    """
    checks.instance(boards, Iterable, "boards", "a list of boards")
    captions = checks.strings(captions, "captions")
    if per_row is not None and checks.integer(per_row, "per_row") < 0:
        raise ValueError(f"per_row must be 1 or more, not {per_row}")
    positions = [position(each, n, name="each board") for each in islice(boards, MAX_BOARDS + 1)]
    if len(positions) > MAX_BOARDS:
        del positions[MAX_BOARDS:]
        title = f"{title} (the first {MAX_BOARDS})" if title else f"The first {MAX_BOARDS}"
    if captions and len(captions) != len(positions):
        raise ValueError(f"got {plural(len(captions), 'caption')} for {len(positions)} boards")
    check_conflict_count(sum(len(conflicts(squares)) for _, squares in positions))
    n = max((size for size, _ in positions), default=position((), n)[0]) or 1
    ax, origins = _lay_out(ax, n, len(positions) or 1, per_row, captions)
    canvas.draw_squares(ax, n, origins)
    draw_small_queens(ax, [squares for _, squares in positions], origins)
    for (x, y), caption in zip(origins, captions, strict=False):
        canvas.write(ax, (x + n / 2, y + n * 1.05), caption, va="top")
    if not positions:
        canvas.write(ax, (n / 2, n / 2), "none", "queen", size=15, weight="bold")
    summary = f"{plural(len(positions), 'board')} of size {n} by {n}"
    alt_text = ". ".join(filter(None, [title, summary, "; ".join(captions)])) + "."
    return describe(ax, alt_text, title=title)


def draw_small_queens(
    ax: Axes, positions: Sequence[Sequence[Square]], origins: Sequence[canvas.Point]
) -> None:
    """Draw the queens of many boards at once, with their conflicts."""
    calm: list[canvas.Point] = []
    attacked: list[canvas.Point] = []
    for squares, (x, y) in zip(positions, origins, strict=False):
        pairs = conflicts(squares)
        in_conflict = {square for pair in pairs for square in pair}
        attacked += canvas.corners_of(in_conflict, (x, y))
        calm += canvas.corners_of(set(squares) - in_conflict, (x, y))
        for (r0, c0), (r1, c1) in pairs:
            canvas.join(ax, (y + r0, x + c0), (y + r1, x + c1), "conflict", clear=0.3)
    canvas.draw_queens(ax, calm)
    canvas.draw_queens(ax, attacked, "conflict")


def _lay_out(
    ax: Axes | None, n: int, count: int, per_row: int | None, captions: Sequence[str]
) -> tuple[Axes, list[canvas.Point]]:
    """Make axes for `count` boards, and say where each one goes."""
    per_row = min(count, per_row or _even_rows(count))
    pitch = n * 1.14
    inches_per_square = min(FULL_WIDTH / per_row, 1.3 + 0.14 * n) / pitch
    caption_lines = max((caption.count("\n") + 1 for caption in captions), default=0)
    drop = pitch + 0.21 * caption_lines / inches_per_square
    width, height = per_row * pitch, math.ceil(count / per_row) * drop
    ax = axes(ax, width * inches_per_square, height * inches_per_square)
    gap = (pitch - n) / 2
    canvas.frame(ax, -gap, width - gap, -gap, height - gap)
    return ax, [(i % per_row * pitch, i // per_row * drop) for i in range(count)]


def _even_rows(count: int) -> int:
    """How many boards to a row leave the last row fullest, in a grid that is wider than tall."""
    fewest = max(math.ceil(math.sqrt(count)), min(count, 4))
    return min(range(fewest, fewest + 2), key=lambda per_row: -count % per_row)
