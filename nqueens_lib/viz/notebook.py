"""What `%load_ext nqueens_lib` does to a notebook."""

from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nqueens_lib.viz import magic
from nqueens_lib.viz.home import is_under_test
from nqueens_lib.viz.style import RC
from nqueens_lib.viz.svg import to_svg


def prepare(shell: Any) -> None:
    """Add `%%judge`, and show every figure in the book's style as SVG with alt text."""
    magic.register(shell)
    shell.push({"UNDER_TEST": is_under_test()}, interactive=False)  # Guards the authors' checks.
    if not hasattr(shell, "kernel"):  # IPython in a terminal shows figures in windows.
        return
    shell.run_line_magic("matplotlib", "inline")
    mpl.rcParams.update(RC)
    shell.display_formatter.formatters["text/html"].for_type(Figure, to_svg)
    # A plot function returns its Axes, whose repr would stand above every picture.
    shell.display_formatter.ipython_display_formatter.for_type(Axes, lambda ax: None)
