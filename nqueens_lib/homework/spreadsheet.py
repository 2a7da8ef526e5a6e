"""Write a table as a CSV file that is safe to open in Excel."""

import csv
import io
import re
from collections.abc import Iterable

from nqueens_lib.wording import printable

# Where Excel's separator is the semicolon, a cell can begin after any semicolon too.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@\uff0d\uff0b\uff1d\uff20])")


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Return the file. The byte order mark is what makes Excel read UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(map(as_text, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def as_text(value: object) -> str:
    """Write a value on one line, with an apostrophe before whatever could start a formula.

    >>> print(as_text("=1+1.py"))
    '=1+1.py
    """
    return "" if value is None else FORMULA.sub(r"\1'", printable(str(value)))


def as_number(points: float) -> str:
    """Write points with no more digits than they need.

    >>> as_number(2.0), as_number(0.1 + 0.2), as_number(200 / 3)
    ('2', '0.3', '66.67')
    """
    return f"{round(points, 2):.12g}"
