"""Find a student's answers to an exercise among the cells of a file."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.source import read
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, parse, tidy
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.homework.cells import Cell
from nqueens_lib.homework.needs import bound_by, defines, lines_of, needed, used_by
from nqueens_lib.homework.work import Work


@dataclass(frozen=True)
class Answer:
    """One program to judge."""

    file: str
    source: str
    language: str | None
    is_plain: bool = False
    """Is it from a cell without `%%judge`?"""


def exercises_of(work: Work) -> list[str | None]:
    """Name the exercises that a file says it answers. None stands for code that does not say."""
    judged = [c for c in work.cells if c.name or (c.name == "" and _code_lines(c.source))]
    names: list[str | None] = []
    for cell in judged or work.cells:
        if found := [cell.name] if cell.name else exercises_in(read(cell.source)):
            names += found
        elif judged or work.is_script:
            names.append(None)
    return list(dict.fromkeys(names))


def labeled(work: Work, name: str) -> list[Answer]:
    """Return the cells that start with `%%judge NAME`."""
    return [_as_it_is(work, cell) for cell in work.cells if cell.name == name]


def by_function(work: Work, function: str, others: Sequence[str] = ()) -> list[Answer]:
    """Return the cells that define a function, unless they are labeled as some other exercise."""
    free = [c for c in work.cells if c.name not in others and c.name not in catalog()]
    return [
        _as_it_is(work, cell) if cell.name is not None else _with_helpers(work, cell)
        for cell in free
        if _has_function(cell.source, function)
    ]


def unlabeled(work: Work) -> list[Answer]:
    """Return a script, or the `%%judge` cells that do not show which exercise they answer."""
    cells = (c for c in work.cells if c.name == "" and not exercises_in(read(c.source)))
    return [_as_it_is(work, cell) for cell in (work.cells if work.is_script else cells)]


def is_attempt(answer: Answer, exercise: Exercise | None) -> bool:
    """Has the student written anything, other than the starter and comments?"""
    starter = exercise.starter if exercise else ""
    return _code_lines(answer.source) not in ([], _code_lines(starter))


def _code_lines(source: str) -> list[str]:
    lines = (line.rstrip() for line in tidy(source).split("\n"))
    return [line for line in lines if line and not line.lstrip().startswith("#")]


def _as_it_is(work: Work, cell: Cell) -> Answer:
    return Answer(work.file, cell.source, work.language)


def _has_function(source: str, function: str) -> bool:
    if statements := _statements(source):
        return any(defines(statement, function) for statement in statements)
    # Broken Python, or another language: look for a line that reads like a signature.
    signatures = re.findall(r"(?m)^[ \t]*(?:def +(\w+)|\w[^=\n]*?\b(\w+) *\([^;\n]*\{)", source)
    return any(same_name("".join(name), function) for name in signatures)


def _with_helpers(work: Work, cell: Cell) -> Answer:
    """A plain cell can use what other plain cells define, so put that in front of it."""
    if work.is_script:
        return _as_it_is(work, cell)
    own = _statements(cell.source)
    has = {name for statement in own for name in bound_by(statement)}
    sources = {
        statement: tidy(other.source)
        for other in work.cells
        if other.name is None and other is not cell
        for statement in _statements(other.source)
        if not bound_by(statement) & has
    }
    helpers = needed({name for statement in own for name in used_by(statement)}, list(sources))
    parts = [*(_text(statement, sources[statement]) for statement in helpers), tidy(cell.source)]
    return Answer(work.file, "\n\n".join(parts), work.language, is_plain=True)


def _statements(source: str) -> list[ast.stmt]:
    try:
        return parse(tidy(source)).body
    except PARSE_ERRORS:
        return []


def _text(statement: ast.stmt, source: str) -> str:
    lines = source.split("\n")
    return "\n".join(lines[index] for index in lines_of(statement))
