"""Integers as rows of bits, aligned under a board's columns (chapter 5)."""

from collections.abc import Mapping

from matplotlib.axes import Axes

from nqueens_lib.board import Board
from nqueens_lib.viz import arguments, canvas
from nqueens_lib.viz.plots.board import plot_board
from nqueens_lib.viz.shapes import Point
from nqueens_lib.viz.style import COLORS, TONES, axes, describe, styled

ROW_PITCH = 1.15
INCHES = 0.37
CHARACTER = 0.271  # The width of a monospace character, in squares.


@styled
def plot_bits(
    masks: Mapping[str, int], n: int, *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Draw the lowest n bits of named integers in board order, each beside its binary numeral."""
    masks = arguments.named_integers(masks, "masks")
    n = arguments.size(n)
    left, right = _margins(masks, n, digits=n)
    bottom = len(masks) * ROW_PITCH
    ax = canvas.framed(ax, left, right, -1.5, bottom, inches=(right - left) * INCHES)
    canvas.write(ax, (n / 2, -1.1), "board order", "muted", size=11)
    canvas.write(ax, (n + 0.5, -0.35), "numeral", "muted", size=11, ha="left")
    for col in range(n):
        canvas.write(ax, (col + 0.5, -0.35), col, "muted", size=11)
    return describe(ax, _draw_masks(ax, masks, n, top=0, digits=n), title=title)


@styled
def plot_masks(board: Board, n: int, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw the attacks that reach the row after `board`, with that row's masks underneath.

    A bit that has slid past the right edge stays in `diag`, and is underlined in its numeral.
    """
    row = arguments.next_row(board, n)
    masks = masks_below(board, n)
    rays = []
    for r, c in enumerate(board):
        for name, side in [("cols", 0), ("diag", 1), ("anti", -1)]:
            steps = max(step for step in range(row - r + 1) if 0 <= c + side * step < n)
            if steps:
                start = (r + 0.42, c + 0.42 * side)
                rays.append((start, (r + steps, c + side * steps), TONES[name]))
    digits = max(n, masks["diag"].bit_length())
    left, right = _margins(masks, n, digits=digits)
    bottom = n + 0.4 + len(masks) * ROW_PITCH
    ax = axes(ax, (right - left) * INCHES, (bottom + 0.7) * INCHES)
    plot_board(board, n=n, marked=[(row, c) for c in range(n) if masks["free"] >> c & 1], ax=ax)
    canvas.framed(ax, left, right, -0.7, bottom)
    canvas.tint(ax, [(row, col) for col in range(n)], "highlight")
    canvas.write(ax, (n + 0.5, row + 0.5), "next row", ha="left")
    canvas.write(ax, (n + 0.5, n), "numeral", "muted", size=11, ha="left")
    for start, end, tone in rays:
        canvas.join(ax, start, end, tone)
        if end[0] == row:
            canvas.mark(ax, [end], "dot", tone)
    in_words = _draw_masks(ax, masks, n, top=n + 0.4, digits=digits)
    return describe(
        ax, f"The masks for row {row} below the queens {board}. {in_words}", title=title
    )


def masks_below(board: Board, n: int) -> dict[str, int]:
    """The bitmask solver's own values, in the row after `board`."""
    cols = diag = anti = 0
    for col in board:
        bit = 1 << col
        cols, diag, anti = cols | bit, (diag | bit) << 1, (anti | bit) >> 1
    free = ((1 << n) - 1) & ~(cols | diag | anti)
    return {"cols": cols, "diag": diag, "anti": anti, "free": free}


def _margins(masks: Mapping[str, int], n: int, digits: int) -> tuple[float, float]:
    """The left and right edges that leave room for the names and the numerals."""
    name, numeral = max(map(len, masks), default=0), max(digits + 2, 8)
    return -0.7 - CHARACTER * name, n + 0.8 + CHARACTER * numeral


def _draw_masks(ax: Axes, masks: Mapping[str, int], n: int, top: float, digits: int) -> str:
    """Draw a row of bits for each mask, and return the same in words."""
    sentences = []
    for place, (name, mask) in enumerate(masks.items()):
        y = top + place * ROW_PITCH
        tone = next((tone for word, tone in TONES.items() if word in name), "accent")
        bits = [mask >> col & 1 for col in range(n)]
        canvas.draw_cells(ax, (0, y), bits, tone)
        canvas.write(ax, (-0.3, y + 0.5), name, ha="right", family="monospace")
        _draw_numeral(ax, (n + 0.5, y + 0.5), mask, n, digits)
        beyond = [col for col in range(n, digits) if mask >> col & 1]
        also = f", and bits {beyond} beyond the edge" if beyond else ""
        sentences.append(f"{name} holds columns {[col for col in range(n) if bits[col]]}{also}.")
    return " ".join(sentences)


def _draw_numeral(ax: Axes, at: Point, mask: int, n: int, digits: int) -> None:
    """Write a mask in binary, and underline its digits beyond the board's n columns."""
    numeral = ("…1" if mask < 0 else "0b") + f"{mask % (1 << digits):0{digits}b}"
    canvas.write(ax, at, numeral, ha="left", family="monospace")
    if digits > n and mask >> n:
        left, y = at[0] + 2 * CHARACTER, at[1] + 0.3
        right = left + (digits - n) * CHARACTER
        ax.plot([left, right], [y, y], color=COLORS["conflict"])
