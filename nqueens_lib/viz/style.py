"""The look that all figures share. The colors come from the widgets' style sheet."""

import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import matplotlib as mpl
from matplotlib import pyplot as plt
from matplotlib.axes import Axes
from matplotlib.rcsetup import cycler

from nqueens_lib import checks

P = ParamSpec("P")
T = TypeVar("T")


SHARED = Path(__file__).parent / "widgets" / "shared"
LIGHT_THEME = (SHARED / "palette.css").read_text(encoding="utf-8").partition("}")[0]

COLORS: dict[str, str] = dict(re.findall(r"--nq-([\w-]+): (#\w+);", LIGHT_THEME))
"""Colors by what they mean: "column", "diagonal", "anti-diagonal", "conflict", "queen" and so on.

"ink" is for text beside a board, and turns light on a dark page. On a board, write in "queen".
"""

FULL_WIDTH = 6.4
"""The widest figure, in inches, whose text can still be read on a phone."""

TONES = {"cols": "column", "diag": "diagonal", "anti": "anti-diagonal"}
"""The color of each of the solvers' three arrays or masks."""

RC: dict[Any, Any] = {
    "figure.figsize": (5.6, 3.4),
    "font.size": 12,
    "text.color": COLORS["ink"],
    "axes.titlesize": 13,
    "axes.titlepad": 9,
    "axes.labelcolor": COLORS["ink"],
    "axes.edgecolor": COLORS["muted"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    # Series avoid blue, orange and green, which belong to the three kinds of line.
    "axes.prop_cycle": cycler(
        color=[COLORS[name] for name in ("accent", "ink", "conflict", "muted")],
    ),
    "xtick.color": COLORS["muted"],
    "ytick.color": COLORS["muted"],
    "xtick.labelcolor": COLORS["ink"],
    "ytick.labelcolor": COLORS["ink"],
    "grid.color": COLORS["muted"],
    "grid.alpha": 0.2,
    "legend.frameon": False,
    "lines.linewidth": 2,
}


def styled(plot: Callable[P, T]) -> Callable[P, T]:
    """Draw in the book's style, and leave the caller's own settings as they were.

    It also sees to the two arguments that all plots share, `title` and `ax`.
    """

    # Not `rc_context`: it would also undo the set-up that a notebook's first figure triggers.
    @wraps(plot)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        checks.instance(kwargs.get("ax"), Axes | None, "ax", "one matplotlib Axes")
        if kwargs.get("title") is not None:
            kwargs["title"] = str(kwargs["title"])
        before = {key: mpl.rcParams[key] for key in RC}
        mpl.rcParams.update(RC)
        try:
            return plot(*args, **kwargs)
        finally:
            mpl.rcParams.update(before)

    return wrapper


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    """Return `ax`, or else new axes that are `width` by `height` inches themselves."""
    return ax or plt.figure(figsize=(width, height)).add_axes((0, 0, 1, 1))


def sentences(*parts: str | None) -> str:
    """Join the parts of an alt text, leaving out those that are empty."""
    return ". ".join(filter(None, parts)) + "."


def describe(ax: Axes, alt_text: str, *, title: str | None = None) -> Axes:
    """Say what a plot shows, for readers who cannot see it, and give it its title."""
    ax.set_label(alt_text)
    if title:
        ax.set_title(title)
    return ax
