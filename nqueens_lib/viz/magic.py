"""`%%judge [NAME]`: judge the code in a notebook's cell."""

from typing import Any

from IPython.core.error import UsageError
from IPython.display import display

from nqueens_lib.exercises.catalog import find
from nqueens_lib.judging.command import judge
from nqueens_lib.verdict import Verdict
from nqueens_lib.viz.home import is_page
from nqueens_lib.viz.verdict import to_html


def register(shell: Any) -> None:
    """Add the magic, and have the notebook draw every verdict."""
    shell.register_magic_function(judge_cell, magic_kind="cell", magic_name="judge")
    formatters = shell.display_formatter.formatters
    formatters["text/html"].for_type(Verdict, to_html)
    formatters["text/plain"].for_type(Verdict, lambda verdict, out, _: out.text(str(verdict)))


def judge_cell(line: str, cell: str) -> None:
    """Judge this cell as the exercise NAME, or else as LeetCode 51 or 52.

        %%judge [NAME]

    The code runs in a process of its own, so it cannot see what other cells define.
    """
    name = line.partition("#")[0].strip() or None
    try:
        if name and is_page() and cell.strip() == find(name).starter:
            from nqueens_lib.viz.widgets.editor import Editor  # only the page has editors

            display(Editor(name))
        else:
            # The blank line stands for the magic's own, so that line numbers match the cell's.
            display(judge(f"\n{cell}", exercise=name))
    except ValueError as error:
        raise UsageError(str(error)) from None
