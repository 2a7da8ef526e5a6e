"""Find a student's answers, and judge them. `nqueens judge` and `homework mark` both do it here."""

import ast
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.source import read
from nqueens_lib.engine.languages.syntax import name_of, nodes_in, tidy
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.homework.cells import Cell
from nqueens_lib.homework.files import Work
from nqueens_lib.homework.grader import Answer, Grade
from nqueens_lib.system import Stderr

MAX_VERSIONS = 10  # of one answer, since each may use up the time limit
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ADDERS = ("append", "add", "extend", "insert", "update")
SIGNATURE = re.compile(r"(?m)^[ \t]*(?:def +(\w+)|\w[^=\n]*?\b(\w+) *\([^;\n]*\{)")

Grader = Callable[[Sequence[tuple[Answer, Exercise | None]]], Iterable[Grade]]


class Question(NamedTuple):
    """What is to be judged, with the oldest version first."""

    exercise: Exercise | None
    versions: list[Answer]
    function: str = ""


class Judged(NamedTuple):
    """The version that counts."""

    answer: Answer
    grade: Grade


def exercises_of(work: Work) -> list[str | None]:
    """Name the exercises that a file says it answers. None stands for code that does not say."""
    judged = [c for c in work.cells if c.name or (c.name == "" and code_lines(c.source))]
    names: list[str | None] = []
    for cell in work.cells:
        if found := [cell.name] if cell.name else exercises_in(read(cell.source)):
            names += found
        elif cell in judged or work.is_script:
            names.append(None)
    return list(dict.fromkeys(names))


def has_answer(work: Work, exercise: Exercise) -> bool:
    """Is there surely an answer in this very file? A quick test, which parses nothing."""
    cells = (c for c in work.cells if c.name == exercise.name or _declares(c, exercise.function))
    return any(_is_attempt(cell.source, exercise) for cell in cells)


def versions_of(
    exercise: Exercise | None, works: Sequence[Work], asked: Sequence[str], others: Sequence[Work]
) -> list[Answer]:
    """Find the answers to one of the exercises `asked`. They may import the student's `others`."""
    found = [(w, c) for w in works for c in w.cells if exercise and _answers(c, exercise, asked)]
    if not any(_is_attempt(cell.source, exercise) for _, cell in found):
        # The function may be misnamed, and then the verdict will say so.
        name = f"{exercise.name}." if exercise and len(asked) > 1 else ""
        meant = (work for work in works if name in work.file.lower().replace("_", "-"))
        found = [(work, cell) for work in meant for cell in _unlabeled(work)]
    found = [(work, cell) for work, cell in found if _is_attempt(cell.source, exercise)]
    found.sort(key=lambda pair: not pair[1].is_text)
    # A later cell may correct a helper, or use its name for another exercise. Both are tried.
    versions = (version_in(w, c, others, latest=way) for w, c in found for way in (True, False))
    return [version for version, _ in groupby(versions)]


def best_versions(questions: Sequence[Question], grader: Grader, verb: str) -> list[Judged | None]:
    """Judge each last version, and the others if it fails. The most points count."""
    tried: list[list[Judged]] = [[] for _ in questions]

    def run(jobs: list[tuple[int, Answer]], verb: str) -> None:
        grades = grader([(answer, questions[index].exercise) for index, answer in jobs])
        for done, (grade, (index, answer)) in enumerate(zip(grades, jobs, strict=True), start=1):
            tried[index].append(Judged(answer, grade))
            _show_progress(verb, done, len(jobs))

    run([(index, each.versions[-1]) for index, each in enumerate(questions) if each.versions], verb)
    failed = [index for index, some in enumerate(tried) if some and not some[0].grade.passed]
    if jobs := [(i, v) for i in failed for v in _second_chances(questions[i], tried[i][0].grade)]:
        run(jobs, "Tried other versions:")
    return [_best(some, each.exercise) for some, each in zip(tried, questions, strict=True)]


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


def version_in(work: Work, cell: Cell, others: Sequence[Work], *, latest: bool = False) -> Answer:
    is_whole = cell.stands_alone or work.is_script
    source = cell.source if is_whole else _with_helpers(work, cell, latest)
    files, remark = _imported(source, work, others), "was found in a text cell" * cell.is_text
    return Answer(source, work.language, tuple(files.items()), file=work.file, remark=remark)


def _with_helpers(work: Work, cell: Cell, latest: bool) -> str:
    """A plain cell can use what other plain cells define, so put that in front of it."""
    at = len(work.cells) if latest else next(i for i, c in enumerate(work.cells) if c is cell)
    has = {name for statement in cell.statements for name in _bound_by(statement)}
    functions = {each.name for each in cell.statements if isinstance(each, DEFINITIONS)}
    texts: dict[ast.stmt, str] = {}
    for some in (work.cells[:at], work.cells[at + 1 :]):  # A later cell only fills the gaps.
        texts |= {
            statement: "\n".join(tidy(other.source).split("\n")[i] for i in _lines_of(statement))
            for other in some
            if other.name is None and other is not cell and not other.is_text
            for statement in other.statements
            if not _changed_by(statement) & has
            if isinstance(statement, DEFINITIONS)
            or not _used_by(statement) & functions  # a trial call
        }
        has |= {name for statement in texts for name in _bound_by(statement)}
    helpers = _needed({name for each in cell.statements for name in _used_by(each)}, list(texts))
    return "\n\n".join([*(texts[statement] for statement in helpers), tidy(cell.source)])


def _imported(source: str, work: Work, others: Sequence[Work]) -> dict[str, str]:
    """Return the modules in, beside and below a file that its code names, and so on from them."""
    folder = work.file.removesuffix(work.parts[-1])
    modules = {cell.saved_as: tidy(cell.source) for cell in work.cells if cell.saved_as}
    modules |= {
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
            return found
        found = more


def _second_chances(question: Question, grade: Grade) -> list[Answer]:
    """A line that fails before any case is tried need not cost every answer in its file."""
    *older, last = question.versions
    chances, cell = older[1 - MAX_VERSIONS :][::-1], Cell(last.source)
    kept = [] if grade.verdict.call else behind(question.function, cell)
    if kept and kept != cell.statements:
        indexes = {index for statement in kept for index in _lines_of(statement)}
        lines = (line * (i in indexes) for i, line in enumerate(tidy(cell.source).split("\n")))
        remark = "was judged without the other lines of its file, which fail"
        chances.insert(0, replace(last, source="\n".join(lines), remark=remark))
    return [answer for answer in dict.fromkeys(chances) if answer != last]


def _best(tried: list[Judged], exercise: Exercise | None) -> Judged | None:
    """Of equals, take the latest that reached a case. One that was not run might have passed."""
    ran = [each for each in tried if each.grade.verdict.call or each.grade.verdict.passed]
    is_settled = any(each.answer.remark for each in ran)

    def merit(each: Judged) -> tuple[bool, bool, float, bool]:
        is_open = bool(each.grade.needs_trust) and not is_settled
        return each.grade.passed, is_open, each.grade.points(exercise), each in ran

    return max(tried, key=merit, default=None)


def _show_progress(verb: str, done: int, total: int) -> None:
    """Count in place on a terminal. In a log, write about ten lines."""
    is_live = Stderr().isatty() and done < total
    if total > 1 and (is_live or done == total or done % max(1, total // 10) == 0):
        Stderr().write(f"{verb} {done} of {total}" + ("\r" if is_live else "\n"))


def _needed(wanted: set[str], statements: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Return, in order, the statements that give these names their values, and all theirs."""
    found, binds = set[ast.stmt](), {statement: _changed_by(statement) for statement in statements}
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


def _changed_by(statement: ast.stmt) -> set[str]:
    """Return the names that a top-level statement sets, or adds to."""
    calls = [] if isinstance(statement, DEFINITIONS) else nodes_in(statement, ast.Attribute)
    return _bound_by(statement) | {name_of(call.value) for call in calls if call.attr in ADDERS}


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
