"""A board or a Sudoku as a small inline SVG, made with the standard library alone.

The proportions are those of the widgets' `board-view.js`: a square is one unit wide, and (row, col)
has its corner at x = col, y = row. The colors are the variables of their `palette.css`.
"""

import json
from collections.abc import Iterable
from functools import cache
from html import escape
from importlib.resources import files
from math import isqrt

from nqueens_lib.board import Square
from nqueens_lib.engine.verdict import Picture
from nqueens_lib.wording import a_board


def to_svg(picture: Picture, *, crossed: Iterable[Square] = ()) -> str:
    """Draw a board with its queens, the line between two that attack, and its marked squares."""
    n, pair = picture.n, picture.pair or ()
    if picture.digits:
        return sudoku(picture.digits, picture.clues, pair, tinted=picture.marked)
    places = ", ".join(f"({row}, {col})" for row, col in picture.queens)
    shapes = [
        _checkerboard(n),
        _line(*pair) if pair else "",
        *map(_ring, picture.marked),
        *map(_cross, crossed),
        *(_queen(square, "conflict" if square in pair else "queen") for square in picture.queens),
    ]
    queens = f"queens on {places}" if places else "no queens"
    return _numbered(n, f"{a_board(n)} with {queens}", shapes)


def sudoku(
    grid: str, clues: str, marked: Iterable[Square], *, tinted: Iterable[Square] = ()
) -> str:
    """Draw cells that are given row by row, with "." for an empty one. Added digits stand out."""
    n = isqrt(len(grid))
    digits = [
        _lettering(at % n + 0.5, at // n + 0.5, 0.66, "queen" if digit == clue else "accent", digit)
        for at, (digit, clue) in enumerate(zip(grid, clues, strict=True))
        if digit != "."
    ]
    rows = ", ".join(grid[row * n : (row + 1) * n] for row in range(n))
    shapes = [_sudoku_ground(n), *map(_tint, tinted), *map(_frame, marked), *digits]
    return _numbered(n, f"A Sudoku. Its rows are {rows}.", shapes)


def _numbered(n: int, description: str, shapes: list[str]) -> str:
    margin = 0.2 + 0.05 * n
    side = margin + n * 1.01  # The frame's stroke reaches a little beyond the board.
    numbers = [
        _lettering(x, y, margin * 0.6, "muted-text", str(index))
        for index in range(n)
        for x, y in ((index + 0.5, -margin / 2), (-margin / 2, index + 0.5))
    ]
    return (
        f'<svg role="img" aria-label="{escape(description)}" '
        f'viewBox="{-margin:g} {-margin:g} {side:g} {side:g}">'
        f"{''.join(shapes + numbers)}</svg>"
    )


def _checkerboard(n: int) -> str:
    dark = "".join(f"M{col} {row}h1v1h-1z" for row in range(n) for col in range(1 - row % 2, n, 2))
    return (
        f'<rect width="{n}" height="{n}" fill="var(--nq-light-square)"/>'
        f'<path d="{dark}" fill="var(--nq-dark-square)"/>'
        f'<rect width="{n}" height="{n}" {_stroke("muted", n / 300)}/>'
    )


def _sudoku_ground(n: int) -> str:
    def rules(every: int) -> str:
        return "".join(f"M0 {index}h{n}M{index} 0v{n}" for index in range(0, n + 1, every))

    return (
        f'<rect width="{n}" height="{n}" fill="var(--nq-light-square)"/>'
        f'<path d="{rules(1)}" {_stroke("muted", n / 400)}/>'
        f'<path d="{rules(isqrt(n))}" {_stroke("queen", n / 150)}/>'
    )


def _stroke(tone: str, width: float) -> str:
    return f'fill="none" stroke="var(--nq-{tone})" stroke-width="{width:g}" stroke-linecap="round"'


def _lettering(x: float, y: float, size: float, tone: str, text: str) -> str:
    """Text is drawn large and scaled down, since browsers round tiny font sizes."""
    return (
        f'<text transform="translate({x:g} {y:g}) scale({size / 20:g})" font-size="20" '
        f'fill="var(--nq-{tone})" text-anchor="middle" dominant-baseline="central">'
        f"{escape(text)}</text>"
    )


def _line(start: Square, end: Square) -> str:
    ends = "L".join(f"{col + 0.5} {row + 0.5}" for row, col in (start, end))
    return f'<path d="M{ends}" {_stroke("conflict", 0.07)} data-shape="line"/>'


def _ring(square: Square) -> str:
    return _on(square, "ring", f'<circle cx=".5" cy=".5" r=".3" {_stroke("accent", 0.07)}/>')


def _cross(square: Square) -> str:
    strokes = "M.33 .33L.67 .67M.67 .33L.33 .67"
    return _on(square, "cross", f'<path d="{strokes}" {_stroke("conflict", 0.07)}/>')


def _tint(square: Square) -> str:
    shape = '<rect width="1" height="1" fill="var(--nq-conflict)" opacity=".16"/>'
    return _on(square, "tint", shape)


def _frame(square: Square) -> str:
    return _on(square, "frame", f'<rect width="1" height="1" {_stroke("conflict", 0.1)}/>')


def _queen(square: Square, tone: str) -> str:
    shape = (
        f'<path d="{_queen_outline()}" transform="scale(.01)" fill="var(--nq-{tone})" '
        'stroke="var(--nq-light-square)" stroke-width="5" stroke-linejoin="round" '
        'style="paint-order:stroke"/>'
    )
    return _on(square, "queen", shape)


def _on(square: Square, kind: str, shape: str) -> str:
    row, col = square
    return (
        f'<g transform="translate({col:d} {row:d})" '
        f'data-shape="{kind}" data-row="{row}" data-col="{col}">{shape}</g>'
    )


@cache
def _queen_outline() -> str:
    parts = json.loads(files("nqueens_lib").joinpath("viz/widgets/shared/queen.json").read_bytes())
    return " ".join(parts.values())
