"""Source code and tables, as a notebook displays them."""

import inspect
import textwrap
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from IPython.display import HTML, Markdown

from nqueens_lib import checks


def source(*functions: Callable[..., Any]) -> Markdown:
    """Show functions as they stand in the library today, highlighted."""
    code = "\n\n".join(map(_source_of, functions))
    return Markdown(f"```python\n{code}```")


def _source_of(function: Callable[..., Any]) -> str:
    try:
        return textwrap.dedent(inspect.getsource(function))
    except TypeError:
        raise checks.wrong_kind(function, "each argument", "a function written in Python") from None


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> HTML:
    """Show rows of values as a table. Integers get thousands separators."""
    headings = checks.strings(headings, "headings")
    rows = [checks.items(row, "each row", "values") for row in checks.items(rows, "rows", "rows")]
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(cell_text(value))}</td>" for value in row) + "</tr>"
        for row in rows
    )
    return HTML(
        '<div class="nq-table" tabindex="0">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def cell_text(value: object) -> str:
    """Write a value for a table, with three significant digits for a float.

    >>> [cell_text(value) for value in (15720, 0.012345, 1234.5, True)]
    ['15,720', '0.0123', '1,234', 'True']
    """
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{value:,}" if type(value) is int else str(value)
