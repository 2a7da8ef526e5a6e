"""Many small boards side by side (chapter 1)."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice

from matplotlib.axes import Axes

from nqueens_lib import checks
from nqueens_lib.board import Square
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.shapes import Point
from nqueens_lib.viz.style import FULL_WIDTH, describe, sentences, styled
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
    n = None if n is None else arguments.size(n)
    positions = [arguments.position(b, n, "each board") for b in islice(boards, MAX_BOARDS + 1)]
    if len(positions) > MAX_BOARDS:
        del positions[MAX_BOARDS:]
        title = f"{title} (the first {MAX_BOARDS})" if title else f"The first {MAX_BOARDS}"
    if captions and len(captions) != len(positions):
        raise ValueError(f"got {plural(len(captions), 'caption')} for {len(positions)} boards")
    n = max((size for size, _ in positions), default=n) or 1
    ax, origins = _lay_out(ax, n, len(positions) or 1, per_row, captions)
    canvas.draw_squares(ax, n, origins)
    canvas.draw_positions(ax, [squares for _, squares in positions], origins)
    for (x, y), caption in zip(origins, captions, strict=False):
        canvas.write(ax, (x + n / 2, y + n * 1.05), caption, va="top")
    if not positions:
        canvas.write(ax, (n / 2, n / 2), "none", "queen", size=15, weight="bold")
    summary = f"{plural(len(positions), 'board').capitalize()} of size {n} by {n}"
    return describe(ax, sentences(title, summary, "; ".join(captions)), title=title)


def _lay_out(
    ax: Axes | None, n: int, count: int, per_row: int | None, captions: Sequence[str]
) -> tuple[Axes, list[Point]]:
    """Make axes for `count` boards, and say where each one goes."""
    per_row = min(count, per_row or _even_rows(count))
    pitch = n * 1.14
    inches_per_square = min(FULL_WIDTH / per_row, 1.3 + 0.14 * n) / pitch
    caption_lines = max((caption.count("\n") + 1 for caption in captions), default=0)
    drop = pitch + 0.21 * caption_lines / inches_per_square
    width, height = per_row * pitch, math.ceil(count / per_row) * drop
    gap = (pitch - n) / 2
    ax = canvas.framed(ax, -gap, width - gap, -gap, height - gap, inches=width * inches_per_square)
    return ax, [(i % per_row * pitch, i // per_row * drop) for i in range(count)]


def _even_rows(count: int) -> int:
    """How many boards to a row leave the last row fullest, in a grid that is wider than tall."""
    fewest = max(math.ceil(math.sqrt(count)), min(count, 4))
    return min(range(fewest, fewest + 2), key=lambda per_row: -count % per_row)
