"""Shapes on a grid: what a verdict or a step of Watch shows, whatever the puzzle.

A puzzle decides what to draw. The terminal, the SVG below and the widgets' `board-view.js` only
paint it. A square is one unit wide, and (row, col) has its corner at x = col, y = row.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from html import escape
from importlib.resources import files
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

Kind: TypeAlias = Literal[
    "tint", "line", "dashed", "frame", "ring", "dot", "cross", "ghost", "queen", "note"
]
"""From the lowest layer to the highest."""


class Shape(NamedTuple):
    """Something on a square. Its `tone` is the name of a color in the widgets' `palette.css`."""

    kind: Kind
    row: int
    col: int
    tone: str = "queen"
    extra: Any = None
    """A tint's opacity, a note's text, or the (row, col) at which a line ends."""


@dataclass(frozen=True)
class Drawing:
    """A grid with shapes on it. `str` paints it for a terminal."""

    rows: int
    cols: int
    shapes: tuple[Shape, ...]
    alt: str
    """The same in words, for a reader who cannot see it."""
    ground: Literal["checkered", "ruled"] = "checkered"
    box: int | None = None
    """A ruled ground has a thick rule after this many squares."""
    caption: str = ""

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Drawing":
        """Read a drawing that has been through JSON."""
        shapes = (
            Shape(kind, row, col, tone, tuple(extra) if type(extra) is list else extra)
            for kind, row, col, tone, extra in data["shapes"]
        )
        return replace(cls(**data), shapes=tuple(shapes))

    def squares(self, *kinds: Kind, tone: str | None = None) -> list[tuple[int, int]]:
        """List the squares that hold a shape of these kinds."""
        shapes = (shape for shape in self.shapes if tone in (None, shape.tone))
        return [(shape.row, shape.col) for shape in shapes if shape.kind in kinds]

    def __str__(self) -> str:
        pointed = self.squares("frame", "ring") or self.squares("tint", tone="conflict")
        squares = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        signs = dict.fromkeys(squares, ".")
        if self.ground == "ruled":
            signs |= {(s.row, s.col): s.extra for s in self.shapes if s.kind == "note"}
            signs = {at: f"[{s}]" if at in pointed else f" {s} " for at, s in signs.items()}
        else:
            signs |= dict.fromkeys(pointed, "?") | dict.fromkeys(self.squares("queen"), "Q")
            signs |= dict.fromkeys(self.squares("queen", tone="conflict"), "X")
        width = max(map(len, signs.values()), default=0)
        rows = ([signs[r, c].rjust(width) for c in range(self.cols)] for r in range(self.rows))
        has_conflict = self.squares("queen", tone="conflict")
        title = f"{self.caption} (X is a queen in conflict)" if has_conflict else self.caption
        return "\n".join([f"{title}:", *(f"    {' '.join(row)}".rstrip() for row in rows)])

    def to_svg(self) -> str:
        """Paint it as a small inline SVG, with the rows and columns numbered."""
        margin = 0.2 + 0.05 * max(self.rows, self.cols)
        places = [(col + 0.5, -margin / 2, col) for col in range(self.cols)]
        places += [(-margin / 2, row + 0.5, row) for row in range(self.rows)]
        numbers = [_lettering(x, y, margin * 0.6, "muted-text", str(at)) for x, y, at in places]
        layers = sorted(self.shapes, key=lambda shape: get_args(Kind).index(shape.kind))
        # The frame's stroke reaches a little beyond the grid.
        width, height = margin + self.cols * 1.01, margin + self.rows * 1.01
        return (
            f'<svg role="img" aria-label="{escape(self.alt)}" '
            f'viewBox="{-margin:g} {-margin:g} {width:g} {height:g}">'
            f"{''.join([self._ground(), *map(_painted, layers), *numbers])}</svg>"
        )

    def _ground(self) -> str:
        rows, cols, size = self.rows, self.cols, max(self.rows, self.cols)
        light = f'<rect width="{cols:d}" height="{rows:d}" fill="var(--nq-light-square)"/>'
        if self.ground == "ruled":
            thick = self._rules(self.box, _stroke("queen", size / 150)) if self.box else ""
            return light + self._rules(1, _stroke("muted", size / 400)) + thick
        dark = (f"M{c} {r}h1v1h-1z" for r in range(rows) for c in range(1 - r % 2, cols, 2))
        return (
            f'{light}<path d="{"".join(dark)}" fill="var(--nq-dark-square)"/>'
            f'<rect width="{cols}" height="{rows}" {_stroke("muted", size / 300)}/>'
        )

    def _rules(self, every: int, stroke: str) -> str:
        across = (f"M0 {row}h{self.cols}" for row in range(0, self.rows + 1, every))
        down = (f"M{col} 0v{self.rows}" for col in range(0, self.cols + 1, every))
        return f'<path d="{"".join([*across, *down])}" {stroke}/>'


def _painted(shape: Shape) -> str:
    kind, row, col = shape[:3]
    return (
        f'<g transform="translate({col:d} {row:d})" '
        f'data-shape="{kind}" data-row="{row}" data-col="{col}">{_outline(shape)}</g>'
    )


def _outline(shape: Shape) -> str:
    kind, row, col, tone, extra = shape
    fill, stroke = f'fill="var(--nq-{escape(tone)})"', _stroke(tone, 0.07)
    match kind:
        case "tint":
            return f'<rect width="1" height="1" {fill} opacity="{extra or 0.3:g}"/>'
        case "line" | "dashed":
            dashes = ' stroke-dasharray=".02 .16"' * (kind == "dashed")
            return f'<path d="M.5 .5l{extra[1] - col:g} {extra[0] - row:g}" {stroke}{dashes}/>'
        case "frame":
            return f'<rect x=".04" y=".04" width=".92" height=".92" {_stroke(tone, 0.08)}/>'
        case "ring":
            return f'<circle cx=".5" cy=".5" r=".3" {stroke}/>'
        case "dot":
            return f'<circle cx=".5" cy=".5" r=".1" {fill}/>'
        case "cross":
            return f'<path d="M.33 .33L.67 .67M.67 .33L.33 .67" {stroke}/>'
        case "note":
            return _lettering(0.5, 0.5, min(0.66, 1.3 / max(1, len(extra))), tone, extra)
    return (
        f'<path d="{_queen()}" transform="scale(.01)" {fill} '
        f'opacity="{0.4 if kind == "ghost" else 1}" stroke="var(--nq-light-square)" '
        'stroke-width="5" stroke-linejoin="round" style="paint-order:stroke"/>'
    )


def _stroke(tone: str, width: float) -> str:
    color = f"var(--nq-{escape(tone)})"
    return f'fill="none" stroke="{color}" stroke-width="{width:g}" stroke-linecap="round"'


def _lettering(x: float, y: float, size: float, tone: str, text: str) -> str:
    """Text is drawn large and scaled down, since browsers round tiny font sizes."""
    return (
        f'<text transform="translate({x:g} {y:g}) scale({size / 20:g})" font-size="20" '
        f'fill="var(--nq-{escape(tone)})" text-anchor="middle" dominant-baseline="central">'
        f"{escape(text)}</text>"
    )


@cache
def _queen() -> str:
    parts = json.loads(files("nqueens_lib").joinpath("viz/widgets/shared/queen.json").read_bytes())
    return " ".join(parts.values())
