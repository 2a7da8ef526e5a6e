"""A student's marks, with the teacher's adjustments, and the notes that a teacher should read."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from nqueens_lib.engine.languages.syntax import PARSE_ERRORS
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.homework.answers import Judged, behind, points_of
from nqueens_lib.homework.cells import Cell
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.layouts import grouped
from nqueens_lib.homework.outputs import Table, number_in
from nqueens_lib.homework.roster import ClassList, Student, words_in
from nqueens_lib.homework.submissions import Submission
from nqueens_lib.wording import clip, plural

ADJUSTMENTS, HEADINGS = "adjustments.csv", ("student", "exercise", "points", "comment")
PENALTY, TOTAL = "late penalty", "total"
MAX_LISTED = 5  # files or students in a note
MIN_LINES = 3  # fewer than this are alike by chance

LIBRARY = "nqueens_lib"
HARMLESS = {"Board", "board", "conflicts", "is_solution", "to_rows", "viz"}  # they solve nothing
COMMONPLACE = {"None", "True", "False", "-1", "0", "1", "2", "''", "[]", "[[]]"}
MIN_TABLE = 3  # fewer values than this are special cases


@dataclass
class Adjustment:
    """What the teacher has written of one student, by the gradebook's columns."""

    points: dict[str, float] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


@dataclass
class Result:
    """How one student did."""

    submission: Submission
    judged: dict[Exercise, Judged | None]
    """None for an exercise that was skipped."""
    adjustment: Adjustment
    marks: dict[str, float | None] = field(default_factory=dict)
    """By the gradebook's columns. None while it waits for the teacher."""
    notes: list[str] = field(default_factory=list)
    """For the teacher alone."""

    @property
    def student(self) -> Student:
        return self.submission.student

    @property
    def unused(self) -> list[str]:
        """Say why each file gave no answer."""
        versions = [each.version for each in self.judged.values() if each]
        used = {file for version in versions for file in (version.file, *version.imports)}
        lines = [
            f"{clip(work.file, 150)}: {work.problem or 'no answer in it counts'}"
            for work in self.submission.works
            if work.file not in used
        ]
        if len(lines) > MAX_LISTED + 1:
            lines[MAX_LISTED:] = [f"{len(lines) - MAX_LISTED} more files gave no answer"]
        return lines


def by_hand(exercise: Exercise) -> str:
    return f"{exercise.name} by hand"


def columns(homework: Homework) -> list[str]:
    """Name the gradebook's columns of points."""
    names = ([e.name, by_hand(e)] if e.by_hand else [e.name] for e in homework.exercises)
    return [
        *(name for some in names for name in some),
        *[PENALTY] * bool(homework.late_penalty),
        TOTAL,
    ]


def read_adjustments(homework: Homework, students: ClassList) -> defaultdict[Student, Adjustment]:
    """Read the teacher's file, or raise a `ValueError` that names the line at fault."""
    path, found = homework.folder / ADJUSTMENTS, defaultdict[Student, Adjustment](Adjustment)
    names = {e.title: e.name for e in homework.exercises} | {c: c for c in columns(homework)}
    known = {tuple(words_in(name)): column for name, column in (names | {"": TOTAL}).items()}
    rows = Table(path, HEADINGS).records(*HEADINGS) if path.exists() else ()
    for place, (who, what, points, comment) in rows:
        if not (student := students.find(who, exactly=True)):
            raise ValueError(f"{place}: {who!r} is not just one student: use the name or the id")
        if not (column := known.get(tuple(words_in(what)))):
            raise ValueError(f"{place}: {what!r} is none of {', '.join(columns(homework))}")
        if points:
            if (number := number_in(points)) is None:
                raise ValueError(f"{place}: write the new mark itself, such as 1.5, not {points!r}")
            if found[student].points.setdefault(column, number) != number:
                raise ValueError(
                    f"{place}: an earlier line gives {student} another mark for {column}"
                )
        if comment:
            comments = found[student].comments
            comments[column] = f"{comments.get(column, '')} {comment}".lstrip()
    return found


def settle(homework: Homework, result: Result) -> None:
    """Fill in the marks and the notes. The teacher's word stands above each step."""
    given, marks = result.adjustment.points, result.marks
    for exercise, judged in result.judged.items():
        earned = points_of(judged.grade, exercise) if judged else 0
        marks[exercise.name] = given.get(
            exercise.name, None if judged and judged.grade.needs_trust else earned
        )
        if exercise.by_hand:
            marks[by_hand(exercise)] = given.get(by_hand(exercise), None if judged else 0)
    total = None if None in marks.values() else sum(filter(None, marks.values()))
    if homework.late_penalty:
        share = homework.late_penalty if result.submission.is_late else 0
        penalty = marks[PENALTY] = given.get(PENALTY, total and round(total * share, 2))
        total = total and max(0, total - (penalty or 0))
    marks[TOTAL] = given.get(TOTAL, total)
    result.notes += result.submission.notes
    result.notes += [
        f"{column} was set by the teacher" for column in given if not column.endswith(" by hand")
    ]
    if any(result.judged.values()):
        result.notes += [
            f"{e.name} {note}" if j else f"no answer to {e.name}"
            for e, j in result.judged.items()
            for note in (_notes(e, j) if j else [""])
        ]
    elif result.submission.download:
        result.notes.append("nothing usable")
    result.notes += result.unused


def note_same_answers(results: Sequence[Result], exercise: Exercise) -> None:
    """Note who has the same text, comments and all. That shows nothing of who wrote it."""
    starter, book = _text_of(exercise.starter), catalog().get(exercise.name)
    texts = {id(r): _text_of(j.version.answer.source) for r in results if (j := r.judged[exercise])}
    for text, same in grouped(results, lambda result: texts.get(id(result), ())).items():
        senders = {result.submission.entry for result in same}
        if book and text == _text_of(book.answer):
            words = "the book's printed answer"
        elif (
            len(senders) > 1 and len(set(text) - set(starter)) >= MIN_LINES
        ):  # a group is one sender
            names = ", ".join(str(result.student) for result in same[:MAX_LISTED])
            words = (
                f"in {plural(len(same), 'submission')}: {names}{', ...' * (len(same) > MAX_LISTED)}"
            )
        else:
            continue
        for result in same:
            result.notes.append(f"{exercise.name} has the same text as {words}")


def _text_of(source: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(line.split()) for line in source.split("\n"))))


def _notes(exercise: Exercise, judged: Judged) -> Iterator[str]:
    version, grade = judged
    if grade.needs_trust:
        yield f"was not run, since {grade.needs_trust}"
    elif grade.verdict.undecided or "ModuleNotFoundError" in grade.verdict.symptom:
        yield f"could not be run here: {grade.verdict.symptom}"
    elif grade.private_failure and grade.verdict.passed:
        yield f"fails on a private case, {clip(grade.private_failure.call, 150)}"
    yield from filter(
        None, [version.remark, shortcut(version.answer.source, exercise, grade.verdict.unsearched)]
    )


def shortcut(source: str, exercise: Exercise, is_unsearched: bool = False) -> str:
    """Say how an answer avoids the work, if it does. A student's own tests do not count."""
    code = _nodes(source, exercise.function)
    if LIBRARY in source and set(_from_library(code, exercise.function)) - HARMLESS:
        return "calls the book's library"
    if is_unsearched or _is_table(code, exercise):
        return "seems to return a table, without searching"
    return ""


def _nodes(source: str, function: str) -> list[ast.AST]:
    cell = Cell(source)
    return [node for part in behind(function, cell) or cell.statements for node in ast.walk(part)]


def _from_library(code: list[ast.AST], function: str) -> Iterator[str]:
    """Yield the names just below `nqueens_lib` that the code reaches for."""
    used = {node.id for node in code if isinstance(node, ast.Name)} | {"*", function}
    modules = {a.asname: a.name for n in code if isinstance(n, ast.Import) for a in n.names}
    for node in code:
        match node:
            case ast.ImportFrom(module=str(module)):
                paths = [f"{module}.{a.name}" for a in node.names if (a.asname or a.name) in used]
            case ast.Attribute(value=ast.Name(id=name)):
                paths = [f"{modules.get(name, name)}.{node.attr}"]
            case ast.Constant(value=str(text)) if " " not in text:  # for `import_module`
                paths = [f"{text}.*"]
            case _:
                paths = []
        yield from (path.split(".")[1] for path in paths if path.startswith(f"{LIBRARY}."))


def _is_table(code: list[ast.AST], exercise: Exercise) -> bool:
    """Does the code spell out most of the results or of the inputs, or map many keys to results?"""
    results, inputs, usual = _telltales(exercise)
    spelled = _literals(code)
    if any(
        len(s & spelled) >= max(MIN_TABLE, len(s) / 2) for s in (results - usual, inputs - usual)
    ):
        return True
    tables = (node.values for node in code if isinstance(node, ast.Dict))
    many = max(2 * MIN_TABLE, len(exercise.public) / 2)
    return any(len(values) >= many and _literals([*values]) == results for values in tables)


@cache
def _telltales(exercise: Exercise) -> tuple[set[str], set[str], set[str]]:
    """Spell the public results and inputs, and the values that an honest answer may hold too."""
    results = {_spelling(exercise.expected(args)) for args in exercise.public}
    inputs = {_spelling(a) for args in exercise.public for a in args if not isinstance(a, int)}
    return results, inputs, COMMONPLACE | _literals(_nodes(exercise.answer, exercise.function))


def _literals(code: list[ast.AST]) -> set[str]:
    docstrings = {node.value for node in code if isinstance(node, ast.Expr)}
    found = set()
    for node in set(code) - docstrings:
        if isinstance(node, ast.Constant | ast.List | ast.Tuple | ast.Set):
            with suppress(*PARSE_ERRORS, TypeError):
                found.add(_spelling(value := ast.literal_eval(node)))
                if isinstance(value, str) and not re.search(r"[A-Za-z]", value):
                    found.update(re.findall(r"\d+", value))  # such as "1 0 0 2 10".split()
    return found


def _spelling(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_spelling, value))}]"
    return repr(value)
