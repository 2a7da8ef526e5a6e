"""Who is in the class, and the file that takes their marks back to Canvas or Moodle."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from nqueens_lib.homework.outputs import Table, as_number, as_text, number_in

IDS = ("identifier", "id", "username")  # Moodle's, Canvas's, and any other list's
NAMES = ("full name", "student", "name", "lastname", "last name", "firstname", "first name")
ALIASES = ("sis user id", "sis login id", "email address", "email", "id number", "anonymous id")
PARTICIPANT = re.compile(r"\D{3,}(\d+)")  # as Moodle writes an id, in any language
NUMBER = re.compile(r"0*(\d[\d,.' ]*?)(?:[.,]00?)?")  # as a spreadsheet rewrites one: 1,234.00
ASSIGNMENT = re.compile(r"(.*?) ?\(\d+\)")  # Canvas adds its number


class Student(NamedTuple):
    """Someone who gets a row. The id is the platform's, and empty without one."""

    name: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name

    def is_called(self, name: str) -> bool:
        """Allow for another order, a middle name, and letters that a platform has changed."""
        own, letters = words_in(self.name), "".join(words_in(name))
        rest = re.sub("|".join(map(re.escape, sorted(own, key=len, reverse=True))), "", letters)
        is_close = SequenceMatcher(None, "".join(own), letters).quick_ratio() >= 0.85
        return is_close or not rest or all(word in letters for word in own)


def words_in(text: str) -> list[str]:
    """Split a name into words, without case or accents.

    >>> words_in("Roe, Zoë"), words_in("ZoeRoe_007")
    (['roe', 'zoe'], ['zoe', 'roe', '7'])
    """
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).casefold()
    return [word.lstrip("0") or "0" for word in re.findall(r"[^\0-/:-@\[-`{-\x7f’\s]+", plain)]


class ClassList:
    """Finds a student by a name in any order, an id, a login or an email address."""

    def __init__(self, aliases: Mapping[Student, Sequence[str]]) -> None:
        self.students = list(aliases)
        self._by_key, self._words = defaultdict[str, set[Student]](set), {}
        for student, others in aliases.items():
            names = [str(student), *student, *others, *(each.split("@")[0] for each in others)]
            self._words[student] = set(words_in(" ".join(names)))
            for key in set().union(*(_keys(words_in(name)) for name in names)):
                self._by_key[key].add(student)

    def __contains__(self, student: Student) -> bool:
        return student in self._words

    def find(self, text: str, *, exactly: bool = False) -> Student | None:
        """Return the one student whom a text names. Other words may stand beside a full name."""
        words = words_in(text)
        if (found := self._called(words)) or exactly:
            return found.pop() if len(found) == 1 else None
        runs = [words[start:end] for end in range(len(words) + 1) for start in range(end)]
        if len(found := set().union(*map(self._called, runs))) != 1:
            return None
        (student,) = found
        own = self._words[student].intersection(words)
        rest = {word for word in words if word not in own and word.isalpha() and len(word) > 2}
        if any(rest & others for others in self._words.values()):
            return None  # A partner is named too.
        is_explained = all(word.isdigit() or word in own for word in words)
        is_twice = sum(len(word) > 2 for word in own) > 1  # such as an id and a first name
        is_in_full = any(self._called(run) for run in runs if run[1:])
        return student if is_explained or is_twice or is_in_full else None

    def guess(self, text: str) -> Student | None:
        """Return the one student who shares a word with a text, for the teacher to confirm."""
        words = {word for word in words_in(text) if not word.isdigit()}
        found = [student for student, own in self._words.items() if own & words]
        return found[0] if len(found) == 1 else None

    def _called(self, words: list[str]) -> set[Student]:
        return {student for key in _keys(words) for student in self._by_key.get(key, ())}


def _keys(words: list[str]) -> set[str]:
    """Spell a name so that "Roe, Zoë", "zoe_roe" and "roezoe" meet."""
    turns = (words[start:] + words[:start] for start in range(len(words)))
    return {"".join(order) for order in (sorted(words), *turns)} - {""}


class Roster(ClassList):
    """Canvas's gradebook, Moodle's grading worksheet, or another list with usernames."""

    def __init__(self, path: Path) -> None:
        self.table = table = Table(path, IDS)
        first = [row[0].strip() for row in table.rows.values()]
        self.is_moodle = "identifier" in table.headings or (
            not {*table.headings[:1]} & {*NAMES, "username"}
            and all(map(PARTICIPANT.fullmatch, first))
        )
        columns = [table.headings.index(each) for each in IDS if each in table.headings]
        if not columns and not (self.is_moodle and first):
            raise ValueError(
                f"{path} has no column of students' ids: give it the heading ID, as in Canvas, "
                f"or Identifier, as in Moodle. It has: {', '.join(table.header):.200}"
            )
        self.id_column = columns[0] if columns else 0
        self.rows = {student: row for row in table.rows.values() if (student := self._whose(row))}
        if not self.rows:
            raise ValueError(f"{path} lists no student")
        super().__init__({student: self.aliases(student) for student in self.rows})

    def cell(self, student: Student, heading: str) -> str:
        return self.table.cell(self.rows[student], heading) if student in self.rows else ""

    def _whose(self, row: list[str]) -> Student | None:
        """Where the headings are translated, the name stands beside the id."""
        headings, identifier = self.table.headings, row[self.id_column].strip()
        names = [row[index] for index, heading in enumerate(headings) if heading in NAMES]
        if not names and "identifier" not in headings:
            names = row[1:2] if self.is_moodle else row[: self.id_column]
        number = (PARTICIPANT if self.is_moodle else NUMBER).fullmatch(identifier)
        name = ", ".join(filter(None, (" ".join(each.split()) for each in names))) or identifier
        key = re.sub(r"\D", "", number[1]) if number else identifier.lstrip("#")
        is_student = number if self.is_moodle else key and key.casefold() not in IDS
        return Student(name, key) if is_student else None

    def aliases(self, student: Student) -> list[str]:
        cells = zip(self.table.headings, self.rows.get(student, ()), strict=False)
        return [cell for heading, cell in cells if heading in (*ALIASES, *IDS) or "@" in cell]


class Upload:
    """A roster with the column that takes the marks, which is chosen before any marking."""

    def __init__(self, roster: Roster, title: str, points: float, heading: str | None) -> None:
        self._roster, self._points = roster, points
        table = self._table = roster.table
        self._rows = list(table.rows.values())
        nobodys = (row for row in self._rows if not row[roster.id_column].strip())
        blank = [""] * len(table.header)
        self._maximums = next((row for row in nobodys if any(map(number_in, row))), blank)
        self._kept = list(range(len(table.header)))
        if roster.is_moodle:
            self._column = self._named(heading or "Grade")
            return
        # Canvas would take every assignment in the file, and so undo marks given since the export.
        pairs = zip(table.header, self._maximums, strict=False)
        marks = [i for i, (name, most) in enumerate(pairs) if most or ASSIGNMENT.fullmatch(name)]
        self._kept = self._kept[: next((i for i in marks if i > roster.id_column), None)]
        if heading or self._columns_called(title):
            self._column = self._named(heading or title)
        else:
            self._column = column = len(table.header)
            table.header.append(as_text(title))
            for row in self._rows:
                row[column:] = [""]
            self._maximums[column:] = [self._spelled(points)]
        self._kept = sorted({*self._kept, self._column})

    @property
    def heading(self) -> str:
        return self._table.header[self._column]

    @property
    def obstacle(self) -> str:
        """Why no file can be uploaded, if that is so."""
        if self._table.headings[self._roster.id_column] == "username":
            return "it is neither Canvas's gradebook nor Moodle's worksheet"
        maximums = (self._maximum(row) for row in self._roster.rows.values())
        if "scale" in self._table.headings or any(m and number_in(m) is None for m in maximums):
            return "the assignment is marked on a scale of words, and the marks are points"
        return ""

    def fill(
        self, totals: Mapping[Student, float | None], comments: Mapping[Student, str]
    ) -> Iterator[str]:
        """Enter the marks, and yield what the teacher should know of that."""
        if len(self._table.header) > len(self._table.headings):
            yield f'No assignment there is called "{self.heading}". To fill another, use --column.'
        for student, row in self._roster.rows.items():
            old, total = row[self._column].strip(), totals.get(student)
            if total is None:
                continue
            if old.upper() == "EX" or self._roster.cell(student, "grade can be changed") == "No":
                yield f"{student} is excused or locked there, and is left as is."
                continue
            out_of = number_in(self._maximum(row))
            if not out_of or not self._points:
                yield f"Where it gives no maximum, the marks are out of {self._points:g}."
            elif out_of != self._points:
                yield f"Its marks are scaled: {self._points:g} here is {out_of:g} there."
                total *= out_of / self._points
            row[self._column] = new = self._spelled(total)
            if old not in ("", "-") and number_in(old) != number_in(new):
                yield f"{student} had {old} there, which the upload would change to {new}."
            if comments.get(student) and "feedback comments" in self._table.headings:
                row[self._table.headings.index("feedback comments")] = as_text(comments[student])

    def to_bytes(self) -> bytes:
        rows = (self._table.header, *self._rows)
        return self._table.to_bytes([row[column] for column in self._kept] for row in rows)

    def _named(self, name: str) -> int:
        if len(found := self._columns_called(name)) != 1:
            raise ValueError(
                f"{self._table.path} needs just one column {name!r} that takes marks. Name one "
                f"with --column, from: {', '.join(filter(None, self._table.header))}"
            )
        return found[0]

    def _columns_called(self, name: str) -> list[int]:
        """Leave out those that tell who a student is, and those that Canvas works out itself."""
        return [
            column
            for column, heading in enumerate(self._table.header)
            if heading.strip().casefold() not in (*IDS, *NAMES, *ALIASES, "section")
            if column != self._roster.id_column and not self._maximums[column].startswith("(")
            if "".join(words_in(name))
            in {"".join(words_in(h)) for h in (heading, ASSIGNMENT.sub(r"\1", heading))}
        ]

    def _maximum(self, row: list[str]) -> str:
        """Canvas has a row of maximums. Moodle has a column, after that of the marks."""
        if not self._roster.is_moodle:
            return self._maximums[self._column].strip()
        if "identifier" in self._table.headings:
            return self._table.cell(row, "maximum grade")
        return "".join(row[self._column + 1 :][:1])

    def _spelled(self, mark: float) -> str:
        """Write a mark with a decimal comma if the file's maximums have one."""
        samples = [*self._maximums, self._maximum(self._rows[-1]) if self._roster.is_moodle else ""]
        signs = set("".join(filter(number_in, samples))) & {".", ","}
        has_comma = "," in signs if signs else self._table.separator == ";"
        return as_number(mark).replace(".", "," if has_comma else ".")
