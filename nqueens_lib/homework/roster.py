"""Who is in the class: the gradebook that Canvas exports, or Moodle's grading worksheet."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from nqueens_lib.homework.sheet import SEPARATORS, Line, Sheet
from nqueens_lib.homework.students import Student

MAX_BYTES = 20_000_000
WORKBOOKS = (b"PK\3\4", b"\xd0\xcf")  # how .xlsx and .xls files begin
CANVAS, MOODLE = ("student", "id"), ("full name", "identifier")  # the columns of name and id
ALIASES = ("sis user id", "sis login id", "email address", "id number")
ID = re.compile(r"\D*?0*(\d[\d,.' ]*?)(?:[.,]00?)?")
"""As in "Participant 1234", or as a spreadsheet rewrites it: "1,234.00"."""


class Roster:
    """A class list, and the sheet that it was read from."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sheet, self.header, self.platform = _opened(path)
        self.headings = [value.casefold() for value in self.header.values()]
        self.lines: dict[Student, list[Line]] = {}
        self.points_possible: Line | None = None
        """Canvas's line of maximums."""
        self._by_key = defaultdict[str, set[Student]](set)
        for line in self.sheet.lines:
            self._read(line)
        if not self.lines:
            raise ValueError(f"{path} lists no student")

    def __contains__(self, student: Student) -> bool:
        return student in self.lines

    def identify(self, sender: Student) -> Student:
        """Return the one student of the roster who this must be, or else the sender unchanged."""
        keys = {f"#{sender.id}"} if sender.id else spellings(sender.name)
        matches = {student for key in keys for student in self._by_key.get(key, ())}
        return matches.pop() if len(matches) == 1 else sender

    def is_late(self, student: Student) -> bool:
        """Moodle tells of lateness here, and not in the names of files."""
        states = (self.value(line, "status") for line in self.lines.get(student, ()))
        return any(re.search(r"\blate\b", state) for state in states)

    def value(self, line: Line, heading: str) -> str:
        """Return what a line has under a heading in lower case, if there is such a column."""
        return line[self.headings.index(heading)] if heading in self.headings else ""

    def _read(self, line: Line) -> None:
        name, identifier = (self.value(line, heading) for heading in self.platform)
        if name.casefold().startswith("points possible"):
            self.points_possible = line
        elif number := ID.fullmatch(identifier):
            student = Student(name, re.sub(r"\D", "", number[1]))
            self.lines.setdefault(student, []).append(line)
            aliases = [self.value(line, heading) for heading in ALIASES]
            aliases += [name, student.id, *(alias.partition("@")[0] for alias in aliases)]
            for key in {f"#{student.id}"}.union(*map(spellings, aliases)):
                self._by_key[key].add(student)


def spellings(name: str) -> set[str]:
    """Spell a name so that "Roe, Zoë", "zoe_roe" and "roezoe" meet."""
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    words = re.findall(r"[^\s_,.'’()-]+", plain)
    return {"".join(words), " ".join(sorted(words))} - {""}


def _opened(path: Path) -> tuple[Sheet, Line, tuple[str, str]]:
    """Find the separator and the line that give a platform's headings."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES or data.startswith(WORKBOOKS):
        raise ValueError(f"{path} is a workbook, or is above 20 MB: save the roster as CSV")
    for separator in SEPARATORS:
        sheet = Sheet(data, separator)
        for line in sheet.lines:
            for platform in (CANVAS, MOODLE):
                if {value.casefold() for value in line.values()}.issuperset(platform):
                    return sheet, line, platform
    raise ValueError(
        f"{path} has neither Canvas's columns Student and ID, nor Moodle's Identifier and Full name"
    )
