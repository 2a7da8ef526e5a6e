"""Find a student's answers, and judge them. `nqueens judge` and `homework mark` both do it here."""

import ast
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.source import read
from nqueens_lib.engine.languages.syntax import name_of, tidy
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.homework.cells import Cell, Work
from nqueens_lib.homework.grader import Answer, Grade
from nqueens_lib.system import Stderr

MAX_VERSIONS = 10  # of one answer, since each may use up the time limit
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SIGNATURE = re.compile(r"(?m)^[ \t]*(?:def +(\w+)|\w[^=\n]*?\b(\w+) *\([^;\n]*\{)")

Grader = Callable[[Sequence[tuple[Answer, Exercise | None]]], Iterable[Grade]]


@dataclass(frozen=True)
class Version:
    """One try at an exercise."""

    file: str
    answer: Answer
    remark: str = ""
    """What a teacher should know of how it was read."""

    @property
    def imports(self) -> list[str]:
        """The other files that go with it."""
        return [posixpath.join(posixpath.dirname(self.file), path) for path, _ in self.answer.files]


class Question(NamedTuple):
    """What is to be judged, with the oldest version first."""

    exercise: Exercise | None
    versions: list[Version]
    function: str = ""


class Judged(NamedTuple):
    """The version that counts."""

    version: Version
    grade: Grade


def exercises_of(work: Work) -> list[str | None]:
    """Name the exercises that a file says it answers. None stands for code that does not say."""
    judged = [c for c in work.cells if c.name or (c.name == "" and code_lines(c.source))]
    names: list[str | None] = []
    for cell in judged or work.cells:
        if found := [cell.name] if cell.name else exercises_in(read(cell.source)):
            names += found
        elif judged or work.is_script:
            names.append(None)
    return list(dict.fromkeys(names))


def has_answer(work: Work, exercise: Exercise) -> bool:
    """Is there surely an answer in this very file? A quick test, which parses nothing."""
    cells = (c for c in work.cells if c.name == exercise.name or _declares(c, exercise.function))
    return any(_is_attempt(cell.source, exercise) for cell in cells)


def versions_of(
    exercise: Exercise | None, works: Sequence[Work], asked: Sequence[str], others: Sequence[Work]
) -> list[Version]:
    """Find the answers to one of the exercises `asked`. They may import the student's `others`."""
    found = [(w, c) for w in works for c in w.cells if exercise and _answers(c, exercise, asked)]
    if not any(_is_attempt(cell.source, exercise) for _, cell in found):
        # The function may be misnamed, and then the verdict will say so.
        name = f"{exercise.name}." if exercise and len(asked) > 1 else ""
        meant = (work for work in works if name in work.file.lower().replace("_", "-"))
        found = [(work, cell) for work in meant for cell in _unlabeled(work)]
    found = [(work, cell) for work, cell in found if _is_attempt(cell.source, exercise)]
    found.sort(key=lambda pair: not pair[1].is_text)
    return [version_in(work, cell, others) for work, cell in found]


def best_versions(questions: Sequence[Question], grader: Grader, verb: str) -> list[Judged | None]:
    """Judge each last version, and the others if it fails. The most points count."""
    tried: list[list[Judged]] = [[] for _ in questions]

    def run(jobs: list[tuple[int, Version]], verb: str) -> None:
        grades = grader([(version.answer, questions[index].exercise) for index, version in jobs])
        for grade, (index, version) in zip(_counted(grades, len(jobs), verb), jobs, strict=True):
            tried[index].append(Judged(version, grade))

    run([(index, each.versions[-1]) for index, each in enumerate(questions) if each.versions], verb)
    failed = [index for index, some in enumerate(tried) if some and not some[0].grade.passed]
    if jobs := [(i, v) for i in failed for v in _second_chances(questions[i], tried[i][0].grade)]:
        run(jobs, "Tried other versions:")
    return [_best(some, each.exercise) for some, each in zip(tried, questions, strict=True)]


def points_of(grade: Grade, exercise: Exercise | None) -> float:
    """Add up the points of the groups whose cases are all right."""
    return sum(g.points for g in exercise.groups if passes(grade, g.cases)) if exercise else 0


def passes(grade: Grade, cases: Iterable[int]) -> bool:
    return all(grade.right[case] for case in cases) if grade.right else grade.passed


def code_lines(source: str) -> list[str]:
    """Return the lines that are neither blank nor comments."""
    lines = (line.rstrip() for line in tidy(source).split("\n"))
    return [line for line in lines if line and not line.lstrip().startswith("#")]


def behind(function: str, cell: Cell) -> list[ast.stmt]:
    """Return the statements that a function or a method needs, with its own."""
    entries = [statement for statement in cell.statements if _defines(statement, function)]
    return _needed({name for entry in entries for name in _bound_by(entry)}, cell.statements)


def _answers(cell: Cell, exercise: Exercise, asked: Sequence[str]) -> bool:
    if cell.name and (cell.name in asked or cell.name in catalog()):
        return cell.name == exercise.name
    if cell.statements:
        return any(_defines(statement, exercise.function) for statement in cell.statements)
    return _declares(cell, exercise.function)  # broken Python, or another language


def _declares(cell: Cell, function: str) -> bool:
    return any(same_name("".join(name), function) for name in SIGNATURE.findall(cell.source))


def _unlabeled(work: Work) -> Iterable[Cell]:
    if work.is_script:
        return work.cells
    return [c for c in work.cells if c.name == "" and not exercises_in(read(c.source))]


def _is_attempt(source: str, exercise: Exercise | None) -> bool:
    """Has the student written anything, other than comments and what was handed out?"""
    lines = code_lines(source)
    if not exercise or not lines:
        return bool(lines)
    is_quoted = "\n".join(lines) in "\n".join(code_lines(exercise.statement))
    return lines != code_lines(exercise.starter) and not is_quoted


def version_in(work: Work, cell: Cell, others: Sequence[Work]) -> Version:
    source = cell.source if cell.name is not None or work.is_script else _with_helpers(work, cell)
    answer = Answer(source, work.language, tuple(_imported(source, work, others)))
    return Version(work.file, answer, "was found in a text cell" if cell.is_text else "")


def _with_helpers(work: Work, cell: Cell) -> str:
    """A plain cell can use what other plain cells define, so put that in front of it."""
    has = {name for statement in cell.statements for name in _bound_by(statement)}
    texts = {
        statement: "\n".join(tidy(other.source).split("\n")[i] for i in _lines_of(statement))
        for other in work.cells
        if other.name is None and other is not cell and not other.is_text
        for statement in other.statements
        if not _bound_by(statement) & has
    }
    helpers = _needed({name for each in cell.statements for name in _used_by(each)}, list(texts))
    return "\n\n".join([*(texts[statement] for statement in helpers), tidy(cell.source)])


def _imported(source: str, work: Work, others: Sequence[Work]) -> list[tuple[str, str]]:
    """Return the modules beside and below a file that its code names, and those that they name."""
    folder = posixpath.join(*work.parts[:-1], "") if work.parts[:-1] else ""
    modules = {
        other.file.removeprefix(folder): other.cells[0].source
        for other in others
        if other is not work and other.is_script and other.language == "python"
        if other.file.startswith(folder)
    }
    found: dict[str, str] = {}
    while True:
        imports = re.findall(r"(?m)^.*import.*", "\n".join([source, *found.values()]))
        names = set(re.findall(r"\w+", " ".join(imports)))
        more = {path: text for path, text in modules.items() if re.split("[./]", path)[0] in names}
        if more == found:
            return list(found.items())
        found = more


def _second_chances(question: Question, grade: Grade) -> list[Version]:
    """A line that fails before any case is tried need not cost every answer in its file."""
    *older, last = question.versions
    chances = {version.answer: version for version in reversed(older[1 - MAX_VERSIONS :])}
    cell = Cell(last.answer.source)
    if not grade.verdict.call and (kept := behind(question.function, cell)):
        indexes = {index for statement in kept for index in _lines_of(statement)}
        lines = enumerate(tidy(cell.source).split("\n"))
        alone = replace(last.answer, source="\n".join(x if i in indexes else "" for i, x in lines))
        if len(kept) < len(cell.statements):
            remark = "was judged without the other lines of its file, which fail"
            chances = {alone: Version(last.file, alone, remark)} | chances
    chances.pop(last.answer, None)
    return list(chances.values())


def _best(tried: list[Judged], exercise: Exercise | None) -> Judged | None:
    """Of equals, take the latest that reached a case. One that was not run might have passed."""

    def merit(each: Judged) -> tuple[bool, bool, float, bool]:
        grade = each.grade
        is_open = bool(grade.needs_trust) and not any(t.version.remark for t in tried if ran(t))
        return grade.passed, is_open, points_of(grade, exercise), ran(each)

    def ran(each: Judged) -> bool:
        return bool(each.grade.verdict.call or each.grade.verdict.passed)

    return max(tried, key=merit, default=None)


def _counted(grades: Iterable[Grade], total: int, verb: str) -> Iterator[Grade]:
    """Count in place on a terminal. In a log, write about ten lines."""
    stderr = Stderr()
    for done, grade in enumerate(grades, start=1):
        if total > 1 and (stderr.isatty() or done == total or done % max(1, total // 10) == 0):
            end = "\r" if stderr.isatty() and done < total else "\n"
            stderr.write(f"{verb} {done} of {total}{end}")
        yield grade


def _needed(wanted: set[str], statements: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Return, in order, the statements that give these names their values, and all theirs."""
    found, binds = set[ast.stmt](), {statement: _bound_by(statement) for statement in statements}
    while more := [s for s in statements if s not in found and binds[s] & wanted]:
        found.update(more)
        wanted.update(name for statement in more for name in _used_by(statement))
    return [statement for statement in statements if statement in found]


def _defines(statement: ast.stmt, function: str) -> bool:
    members = statement.body if isinstance(statement, ast.ClassDef) else [statement]
    return any(same_name(name, function) for member in members for name in _bound_by(member))


def _lines_of(statement: ast.stmt) -> range:
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])
    return range(first - 1, statement.end_lineno or first)


def _used_by(code: ast.stmt | ast.expr) -> set[str]:
    """Return the names that code takes from the top level. `import *` may give any of them."""
    nodes = list(ast.walk(code))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {name_of(node) for node in names if isinstance(node.ctx, ast.Store)}
    own -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return {node.id for node in names} - (own if isinstance(code, DEFINITIONS) else set()) | {"*"}


def _bound_by(node: ast.AST) -> set[str]:
    """Return the names that a top-level statement sets, or whose items it sets."""
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(getattr(node, "ctx", None), ast.Store):
        if isinstance(node, ast.Subscript | ast.Attribute):
            return _used_by(node.value) - {"*"}
        if isinstance(node, ast.Name):
            return {node.id}
    return {name for child in ast.iter_child_nodes(node) for name in _bound_by(child)}
