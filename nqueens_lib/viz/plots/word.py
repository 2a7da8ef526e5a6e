"""Integers in a word of fixed width, and the bits that do not fit (chapter 8)."""

from collections.abc import Mapping

from matplotlib.axes import Axes

from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.plots.masks import INCHES, ROW_PITCH
from nqueens_lib.viz.style import describe, styled

WIDTH = 8
SPILL = 4  # How many lost bits there is room for.


@styled
def plot_words(
    values: Mapping[str, int], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw named integers below 4,096 as numerals in an 8-bit word, and the value that is kept."""
    values = arguments.named_integers(values, "values")
    if not all(0 <= value < 1 << (WIDTH + SPILL) for value in values.values()):
        raise ValueError(f"there is room to draw only 0 to {(1 << (WIDTH + SPILL)) - 1:,}")
    left = -SPILL - 0.5 - 0.29 * max(map(len, values), default=0)
    right, bottom = WIDTH + 2, len(values) * ROW_PITCH
    ax = canvas.framed(ax, left, right, -0.9, bottom, inches=(right - left) * INCHES)
    for x, heading in [(-SPILL / 2, "lost"), (WIDTH / 2, "the word"), (WIDTH + 1.1, "value")]:
        canvas.write(ax, (x, -0.45), heading, size=13)
    sentences = []
    for place, (name, value) in enumerate(values.items()):
        y = place * ROW_PITCH
        lost, kept = divmod(value, 1 << WIDTH)
        canvas.write(ax, (-SPILL - 0.3, y + 0.5), name, ha="right", family="monospace")
        canvas.draw_cells(ax, (0, y), [int(bit) for bit in f"{kept:0{WIDTH}b}"], "accent")
        for index in range(lost.bit_length()):
            canvas.write(ax, (-0.5 - index, y + 0.5), lost >> index & 1, "conflict", weight="bold")
        canvas.write(ax, (WIDTH + 1.1, y + 0.5), kept)
        sentences.append(f"{name} is {value}, and an 8-bit word keeps {kept}.")
    return describe(ax, " ".join(sentences), title=title)
