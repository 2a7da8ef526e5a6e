"""The teacher's files: tables that survive a spreadsheet, and results that never cost an edit."""

import csv
import io
import os
import re
import stat
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from nqueens_lib.decoding import encoding_of, read_text
from nqueens_lib.system import write_whole
from nqueens_lib.wording import printable

LOG = ".written"
LOG_HEADER = b"Format 1. The SHA-256 of each file that nqueens wrote here, and so may replace.\n"
MAX_TABLE_BYTES = 20_000_000
WORKBOOKS = (b"PK\3\4", b"\xd0\xcf")  # how .xlsx and .xls files begin
# Where Excel's separator is the semicolon, a cell can begin after any semicolon too.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@\uff0d\uff0b\uff1d\uff20])")


class Table:
    """A CSV file as any spreadsheet saves it. Its header is the first row with a known heading."""

    def __init__(self, path: Path, known: Collection[str]) -> None:
        data = path.read_bytes() if path.stat().st_size <= MAX_TABLE_BYTES else b""
        if data.startswith(WORKBOOKS):
            raise ValueError(f"{path} is a workbook: save it as CSV")
        text = read_text(path, MAX_TABLE_BYTES)
        self.path, self._encoding = path, encoding_of(data)
        self._start = "\ufeff" * data.decode(self._encoding).startswith("\ufeff")
        self._ending = "\r\n" if b"\r" in data else "\n"
        splits = {sign: _split(text, sign, path) for sign in ",;\t|"}
        headers = [
            (not any(_plain(cell) in known for cell in row), index, -len(row), sign)
            for sign, rows in splits.items()
            for index, row in enumerate(rows[:20])
            if sum(map(bool, row)) > 1
        ]
        _, top, _, self.separator = min(headers, default=(0, 0, 0, ","))
        self.header, *below = splits[self.separator][top:] or [[]]
        self.headings = list(map(_plain, self.header))
        self.rows = {
            line: row + [""] * (len(self.header) - len(row))
            for line, row in enumerate(below, start=top + 2)
            if "".join(row).strip()
        }

    def cell(self, row: list[str], heading: str) -> str:
        """Return what a row has under a heading in lower case, if there is such a column."""
        return row[self.headings.index(heading)].strip() if heading in self.headings else ""

    def to_bytes(self, rows: Iterable[Iterable[str]]) -> bytes:
        """Write rows as this file was written."""
        file = io.StringIO()
        csv.writer(file, delimiter=self.separator, lineterminator=self._ending).writerows(rows)
        return (self._start + file.getvalue()).encode(self._encoding, errors="replace")


def records(path: Path, *headings: str) -> list[tuple[str, list[str]]]:
    """Read a table that the teacher may have typed: each row's place, and its cells."""
    if not path.exists():
        return []
    table, found = Table(path, headings), []
    if table.header and (missing := [each for each in headings if each not in table.headings]):
        raise ValueError(f"{path} needs a column {missing[0]!r}, in {','.join(headings)}")
    last = len(table.header) - 1
    for line, row in table.rows.items():
        if row[last + 1 :] and row[last].isdigit():
            raise ValueError(f"{path}, line {line} has too many cells: write 1.5, not 1,5")
        row[last] = f"{table.separator} ".join(filter(None, row[last:]))  # it may hold bare commas
        found.append((f"{path}, line {line}", [table.cell(row, each) for each in headings]))
    return found


def _split(text: str, separator: str, path: Path) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ValueError(f"{path} is not a CSV file: {error}") from None


def _plain(heading: str) -> str:
    return " ".join(heading.replace("_", " ").split()).casefold()


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Return a new file. The byte order mark is what makes Excel read UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(map(as_text, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def as_text(value: object) -> str:
    """Write a value on one line, with an apostrophe before whatever could start a formula."""
    return "" if value is None else FORMULA.sub(r"\1'", printable(str(value)))


def as_number(points: float | None) -> str:
    """Write points with no more digits than they need.

    >>> as_number(2.0), as_number(0.1 + 0.2), as_number(200 / 3), as_number(None)
    ('2', '0.3', '66.67', '')
    """
    return "" if points is None else f"{round(points, 2):.12g}"


def number_in(text: str) -> float | None:
    """Read a number that is not negative, with a decimal point or a decimal comma."""
    is_number = re.fullmatch(r"(\d+|\d*[.,]\d+)([Ee][-+]?\d\d?)?", text.strip())
    return float(text.replace(",", ".")) if is_number else None


class Outputs:
    """Writes results into a folder. It knows its own files by their contents."""

    def __init__(self, folder: Path) -> None:
        self._log = folder / LOG
        self._ours = set(self._log.read_bytes().split()) if self._log.exists() else set()
        self._written: set[Path] = set()
        self.remarks: list[str] = []

    def write(self, path: Path, data: bytes) -> Path:
        """Write to `path`, or beside it if it has been edited. Return where."""
        if (digest := _digest(data)) not in self._ours and not _is_stream(path):
            self._ours.add(digest)  # first, so that Ctrl-C cannot leave a file that looks edited
            with self._log.open("ab") as log:
                log.write((b"" if log.tell() else LOG_HEADER) + digest + b"\n")
        path.parent.mkdir(parents=True, exist_ok=True)
        target, numbers = path, count(1)
        while self._is_edited(target):
            target = path.with_stem(f"{path.stem}.new-{next(numbers)}")
        save(target, data)
        self._written.add(target)
        if target != path:
            self.remarks.append(f"{path} has been edited, and is kept. The new one is {target}.")
        return target

    def prune(self, folder: Path) -> None:
        """Remove what an earlier run wrote in a folder and this one did not."""
        for path in sorted(folder.rglob("*"), reverse=True):
            if path.is_file() and path not in self._written and not self._is_edited(path):
                path.unlink()
            elif path.is_dir() and not any(path.iterdir()):
                path.rmdir()

    def _is_edited(self, path: Path) -> bool:
        data = path.read_bytes() if path.is_file() else b""
        return bool(data) and _digest(data) not in self._ours


def check_writable(path: Path) -> None:
    """Fail before the judging if a file could not be saved after it. Changes nothing."""
    with _blaming(path):
        if path.is_file() or path.is_dir():
            path.open("a").close()
        if not _is_stream(path):
            TemporaryFile(dir=path.resolve().parent).close()


def save(path: Path, data: bytes) -> None:
    """Replace a file's contents. A link stays a link, and a private file stays private."""
    with _blaming(path):
        if _is_stream(path):
            path.write_bytes(data)
        elif not path.exists():
            write_whole(path.resolve(), data)
        elif path.read_bytes() != data:
            mode = stat.S_IMODE(path.stat().st_mode)
            write_whole(path.resolve(), data)
            path.chmod(mode)


def _digest(data: bytes) -> bytes:
    return sha256(data).hexdigest().encode()


def _is_stream(path: Path) -> bool:
    return path.exists() and not path.is_file()  # such as /dev/stdout


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """A full disk names no file, and other errors name only our temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
