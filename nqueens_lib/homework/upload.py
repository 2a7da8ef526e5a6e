"""Enter the totals in one column of the roster, to be uploaded."""

import re
from collections.abc import Iterator, Mapping

from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.roster import ALIASES, MOODLE, Roster, spellings
from nqueens_lib.homework.sheet import Line
from nqueens_lib.homework.spreadsheet import as_number, as_text
from nqueens_lib.homework.students import Student

ASSIGNMENT = re.compile(r"(.*?) ?\(\d+\)")  # Canvas adds its number
NUMBER = re.compile(r"\d+([.,]\d+)?(E[-+]?\d\d?)?", re.IGNORECASE)


class Upload:
    """A roster with the column that takes the marks, which is chosen before any marking."""

    def __init__(self, roster: Roster, homework: Homework, heading: str | None) -> None:
        self.roster, self._homework = roster, homework
        if roster.platform == MOODLE:
            heading = heading or "Grade"
        self._column = self._named(heading) if heading else self._usual_in_canvas()

    @property
    def heading(self) -> str:
        return self.roster.header[self._column]

    def fill(self, totals: Mapping[Student, float]) -> tuple[bytes, list[str]]:
        """Return the file with these marks in it, and what the teacher should know of that."""
        remarks = [
            remark
            for student, total in totals.items()
            for line in self.roster.lines.get(student, ())
            for remark in self._enter(student, total, line)
        ]
        return self.roster.sheet.to_bytes(), list(dict.fromkeys(remarks))

    def _enter(self, student: Student, total: float, line: Line) -> Iterator[str]:
        old = line[self._column]
        if old == "EX" or self.roster.value(line, "grade can be changed") == "No":
            yield f"{student} is excused or locked there, and is left as is."
            return
        out_of, points = _number(self._maximum(line)), self._homework.points
        if not out_of or not points:
            yield f"Where it gives no maximum, the marks are out of {points:g}."
        elif out_of != points:
            yield f"Its marks are scaled: {points:g} here is {out_of:g} there."
            total = total * out_of / points
        line[self._column] = new = self._spelled(total, line)
        if old not in ("", "-") and _number(old) != _number(new):  # the teacher may have set it
            yield f"{student} had {old} there, which the upload would change to {new}."

    def _named(self, name: str) -> int:
        roster, found = self.roster, self._columns_called(name)
        if len(found) != 1:
            choices = ", ".join(filter(None, roster.header.values()))
            raise ValueError(f"{roster.path} needs just one column {name!r}, and has: {choices}")
        if roster.headings[found[0]] in (*roster.platform, *ALIASES):
            raise ValueError(
                f"{roster.path}: the column {name!r} tells who a student is, and takes no marks"
            )
        return found[0]

    def _columns_called(self, name: str) -> list[int]:
        return [
            column
            for column, heading in enumerate(self.roster.headings)
            if spellings(name) & (spellings(heading) | spellings(ASSIGNMENT.sub(r"\1", heading)))
        ]

    def _usual_in_canvas(self) -> int:
        """Choose the homework's own column, or the only assignment without marks, or a new one."""
        lines = [line for some in self.roster.lines.values() for line in some]
        assignments = [i for i, h in enumerate(self.roster.headings) if ASSIGNMENT.fullmatch(h)]
        own = [i for i in self._columns_called(self._homework.title) if i in assignments]
        unmarked = [i for i in assignments if not any(line[i] for line in lines)]
        for candidates in (own, unmarked):
            if len(candidates) == 1:
                return candidates[0]
        return self._new_column()

    def _new_column(self) -> int:
        column = len(self.roster.header.cells)
        for line in self.roster.sheet.lines:
            if len(line.cells) == column:
                line[column] = ""
        self.roster.header[column] = as_text(self._homework.title)
        if possible := self.roster.points_possible:
            possible[column] = self._spelled(self._homework.points, possible)
        return column

    def _maximum(self, line: Line) -> str:
        possible = self.roster.points_possible
        return possible[self._column] if possible else self.roster.value(line, "maximum grade")

    def _spelled(self, mark: float, line: Line) -> str:
        """Write a mark for a line, with a decimal comma if the maximums have one."""
        possible = self.roster.points_possible
        maximums = possible.values() if possible else [self.roster.value(line, "maximum grade")]
        signs = set("".join(filter(NUMBER.fullmatch, maximums))) & {".", ","}
        has_comma = "," in signs if signs else line.separator == ";"
        return as_number(mark).replace(".", "," if has_comma else ".")


def _number(text: str) -> float | None:
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None
