"""The gradebook that Canvas exports, or Moodle's grading worksheet: who is on it, and marks."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from nqueens_lib.marking.homework.folder import Homework
from nqueens_lib.marking.homework.sheet import SEPARATORS, Line, Sheet
from nqueens_lib.marking.homework.students import Student
from nqueens_lib.marking.spreadsheet import as_number, as_text

MAX_BYTES = 20_000_000
CANVAS, MOODLE = ("student", "id"), ("full name", "identifier")  # the columns of name and id
ALIASES = ("sis user id", "sis login id", "email address", "id number")
ASSIGNMENT = re.compile(r"(.*?) ?\(\d+\)")  # Canvas adds its number
NUMBER = re.compile(r"\d+([.,]\d+)?(E[-+]?\d\d?)?", re.IGNORECASE)


class Roster:
    """A class list with a column to fill."""

    def __init__(self, path: Path, homework: Homework, column: str | None) -> None:
        self._sheet, self._header, self._kind = _opened(path)
        self._headings = [value.casefold() for value in self._header.values()]
        self.path, self._homework = path, homework
        self._lines: defaultdict[Student, list[Line]] = defaultdict(list)
        self._by_key: defaultdict[str, set[Student]] = defaultdict(set)
        self._possible: Line | None = None
        for line in self._sheet.lines:
            self._take(line)
        if not self._lines:
            raise ValueError(f"{path} lists no student")
        self._column = self._named(column, path) if column else self._usual_column(path)

    def __contains__(self, student: Student) -> bool:
        return student in self._lines

    @property
    def students(self) -> list[Student]:
        return list(self._lines)

    @property
    def column(self) -> str:
        """The heading of the column that takes the marks."""
        return self._header[self._column]

    def identify(self, sender: Student) -> Student:
        """Return the one student of the roster who this must be, or else the sender unchanged."""
        matches = self._by_key.get(f"#{sender.id}") if sender.id else self._by_name(sender.name)
        return next(iter(matches)) if matches and len(matches) == 1 else sender

    def is_late(self, student: Student) -> bool:
        """Moodle tells of lateness here, and not in the names of files."""
        states = (self._value(line, "status") for line in self._lines.get(student, ()))
        return any(re.search(r"\blate\b", state) for state in states)

    def fill(self, totals: Mapping[Student, float]) -> tuple[bytes, list[str]]:
        """Return the file with these marks in it, and what the teacher should know of that."""
        remarks = [
            remark
            for student, total in totals.items()
            for line in self._lines.get(student, ())
            for remark in self._enter(student, total, line)
        ]
        return self._sheet.to_bytes(), list(dict.fromkeys(remarks))

    def _enter(self, student: Student, total: float, line: Line) -> Iterator[str]:
        old = line[self._column]
        if old == "EX" or self._value(line, "grade can be changed") == "No":
            yield f"{student} is excused or locked there, and is left as is."
            return
        out_of, points = self._maximum(line), self._homework.points
        if not out_of or not points:
            yield f"Where it gives no maximum, the marks are out of {points:g}."
        elif out_of != points:
            yield f"Its marks are scaled: {points:g} here is {out_of:g} there."
            total = total * out_of / points
        line[self._column] = new = self._spelled(total)
        if old not in ("", "-") and _number(old) != _number(new):  # the teacher may have set it
            yield f"{student} had {old} there, which the upload would change to {new}."

    def _take(self, line: Line) -> None:
        name, identifier = (self._value(line, heading) for heading in self._kind)
        if name.casefold().startswith("points possible"):
            self._possible = line
        elif number := re.fullmatch(r"\D*?0*(\d[\d,.' ]*?)(?:[.,]00?)?", identifier):
            student = Student(name, re.sub(r"\D", "", number[1]))
            self._lines[student].append(line)
            aliases = [self._value(line, heading) for heading in ALIASES]
            aliases += [name, student.id, *(alias.partition("@")[0] for alias in aliases)]
            for key in {f"#{student.id}", *(key for alias in aliases for key in _keys(alias))}:
                self._by_key[key].add(student)

    def _by_name(self, name: str) -> set[Student]:
        return {student for key in _keys(name) for student in self._by_key.get(key, ())}

    def _value(self, line: Line, heading: str) -> str:
        return line[self._headings.index(heading)] if heading in self._headings else ""

    def _named(self, name: str, path: Path) -> int:
        found = self._columns_called(name)
        if len(found) != 1:
            choices = ", ".join(filter(None, self._header.values()))
            raise ValueError(f"{path} needs just one column {name!r}, and has: {choices}")
        if self._headings[found[0]] in (*self._kind, *ALIASES):
            raise ValueError(
                f"{path}: the column {name!r} tells who a student is, and takes no marks"
            )
        return found[0]

    def _columns_called(self, name: str) -> list[int]:
        spellings = ({heading, ASSIGNMENT.sub(r"\1", heading)} for heading in self._headings)
        wanted = _keys(name)
        return [i for i, some in enumerate(spellings) if any(_keys(s) & wanted for s in some)]

    def _usual_column(self, path: Path) -> int:
        """In Canvas: the homework's own, or the only assignment without marks, or a new one."""
        if self._kind == MOODLE:
            return self._named("Grade", path)
        lines = [line for some in self._lines.values() for line in some]
        assignments = [i for i, name in enumerate(self._headings) if ASSIGNMENT.fullmatch(name)]
        own = [i for i in self._columns_called(self._homework.title) if i in assignments]
        unmarked = [i for i in assignments if not any(line[i] for line in lines)]
        for candidates in (own, unmarked):
            if len(candidates) == 1:
                return candidates[0]
        return self._new_column()

    def _new_column(self) -> int:
        column = len(self._header.cells)
        for line in self._sheet.lines:
            if len(line.cells) == column:
                line[column] = ""
        self._header[column] = as_text(self._homework.title)
        if self._possible:
            self._possible[column] = self._spelled(self._homework.points)
        return column

    def _maximum(self, line: Line) -> float | None:
        text = (
            self._possible[self._column] if self._possible else self._value(line, "maximum grade")
        )
        return _number(text)

    def _spelled(self, mark: float) -> str:
        """Write a mark with a decimal comma, if the maximums are."""
        maximums = self._possible.values() if self._possible else []
        maximums += [self._value(lines[0], "maximum grade") for lines in self._lines.values()][:1]
        signs = {sign for text in maximums if NUMBER.fullmatch(text) for sign in text} & {*".,"}
        has_comma = "," in signs if signs else self._header.separator == ";"
        return as_number(mark).replace(".", "," if has_comma else ".")


def _opened(path: Path) -> tuple[Sheet, Line, tuple[str, str]]:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES or data.startswith((b"PK\3\4", b"\xd0\xcf")):
        raise ValueError(f"{path} is a workbook, or is above 20 MB: save the roster as CSV")
    for separator in SEPARATORS:
        sheet = Sheet(data, separator)
        for line in sheet.lines:
            for kind in (CANVAS, MOODLE):
                if {value.casefold() for value in line.values()}.issuperset(kind):
                    return sheet, line, kind
    raise ValueError(
        f"{path} has neither Canvas's columns Student and ID, nor Moodle's Identifier and Full name"
    )


def _number(text: str) -> float | None:
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def _keys(name: str) -> set[str]:
    """Spell a name so that "Roe, Zoë", "zoe_roe" and "roezoe" meet."""
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    words = re.findall(r"[^\s_,.'’()-]+", plain)
    return {"".join(words), " ".join(sorted(words))} - {""}
