"""Write marks as a CSV file that is safe to open in Excel."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from nqueens_lib.marking.files import is_submission
from nqueens_lib.marking.marks import COLUMNS, Mark
from nqueens_lib.wording import printable

# Where Excel's separator is the semicolon, a cell can begin after any semicolon too.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@\uff0d\uff0b\uff1d\uff20])")


def check_writable(path: Path) -> None:
    """Fail before the judging if the marks could not be saved after it. Changes nothing."""
    if is_submission(path):
        raise ValueError(f"{path} is named like a submission: give --csv a name that ends in .csv")
    is_new = not path.exists()
    path.open("a").close()
    if is_new:
        path.unlink()


def write_csv(path: Path, marks: Iterable[Mark]) -> None:
    """Write a row for each mark. The byte order mark is what makes Excel read UTF-8."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        writer.writerows([as_text(value) for value in mark.row().values()] for mark in marks)


def as_text(value: object) -> str:
    """Write a value on one line, with an apostrophe before whatever could start a formula.

    >>> print(as_text("=1+1.py"))
    '=1+1.py
    """
    return "" if value is None else FORMULA.sub(r"\1'", printable(str(value)))
