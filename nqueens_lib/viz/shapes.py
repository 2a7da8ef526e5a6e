"""The outlines that `canvas` fills. Each fits the square from (0, 0) to (1, 1)."""

import json
import math
import re
from pathlib import Path as FilePath
from typing import Any

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

Point = tuple[float, float]


def _queen_outline() -> Path:
    """Read the outline that the widgets draw: SVG path data in a box of 100 by 100."""
    parts = json.loads((FilePath(__file__).parent / "widgets/shared" / "queen.json").read_bytes())
    kinds = {"M": Path.MOVETO, "L": Path.LINETO, "C": Path.CURVE4, "Z": Path.CLOSEPOLY}
    points: list[Any] = []
    codes = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", " ".join(parts.values())):
        pairs = np.array(numbers.split() or [0, 0], dtype=float).reshape(-1, 2) / 100
        points.extend(pairs)
        codes += [kinds[command]] * len(pairs)
    return Path(points, codes)


def bar(start: Point, end: Point, width: float) -> Path:
    """A straight stroke as a shape to fill, so that its width is in squares and not in points."""
    (x0, y0), (x1, y1) = start, end
    shape = Affine2D().translate(0, -0.5).scale(math.hypot(x1 - x0, y1 - y0), width)
    return SQUARE.transformed(shape.rotate(math.atan2(y1 - y0, x1 - x0)).translate(x0, y0))


def _hollow(outer: Path, inner_scale: float) -> Path:
    """Cut a smaller copy out of a shape that is centered on a square."""
    inner = Affine2D().translate(-0.5, -0.5).scale(-inner_scale, inner_scale).translate(0.5, 0.5)
    return Path.make_compound_path(outer, outer.transformed(inner))


SQUARE = Path.unit_rectangle()
QUEEN = _queen_outline()
MARKS = {
    "dot": Path.circle((0.5, 0.5), 0.1),
    "ring": _hollow(Path.circle((0.5, 0.5), 0.335), 0.79),
    "frame": _hollow(SQUARE, 0.84),
    "cross": Path.make_compound_path(
        bar((0.31, 0.31), (0.69, 0.69), 0.07), bar((0.69, 0.31), (0.31, 0.69), 0.07)
    ),
}
