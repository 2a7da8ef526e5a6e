"""Notice an answer that avoids the work. This is a note for the teacher, and changes no mark."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, parse, tidy
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.homework.marks import Mark
from nqueens_lib.homework.needs import behind

LIBRARY = "nqueens_lib"
HARMLESS = {"Board", "board", "conflicts", "is_solution", "to_rows", "viz"}
"""The parts of the library that solve nothing."""
COMMONPLACE = {"None", "True", "False", "-1", "0", "1", "2", "''", "[]", "[[]]"}
ENOUGH = 3  # fewer values than this are special cases, and no table


def shortcut(mark: Mark, exercise: Exercise) -> str:
    """Say which shortcut an answer takes, if any. A student's own tests do not count."""
    code = _nodes(mark.answer.source, exercise.function)
    if set(_from_library(code, exercise.function)) - HARMLESS:
        return "calls the book's library"
    if mark.verdict.unsearched or _is_table(code, exercise):
        return "seems to return a table, without searching"
    return ""


def _nodes(source: str, function: str) -> list[ast.AST]:
    try:
        tree = parse(tidy(source))
    except PARSE_ERRORS:
        return []
    return [node for part in behind(function, tree) or tree.body for node in ast.walk(part)]


def _from_library(code: list[ast.AST], function: str) -> Iterator[str]:
    """Yield the names just below `nqueens_lib` that the code reaches for."""
    used = {node.id for node in code if isinstance(node, ast.Name)} | {"*", function}
    for node in code:
        match node:
            case ast.ImportFrom(module=str(module)) if module.split(".")[0] == LIBRARY:
                names = [a.name for a in node.names if (a.asname or a.name) in used]
                yield from (f"{module}.{name}".split(".")[1] for name in names)
            case ast.Import(names=aliases):
                for alias in (a for a in aliases if a.name.split(".")[0] == LIBRARY):
                    yield from _reached_through(alias, code)
            case ast.Constant(value=str(text)) if re.fullmatch(rf"{LIBRARY}[.\w]*", text):
                yield text  # for `import_module`


def _reached_through(alias: ast.alias, code: list[ast.AST]) -> Iterator[str]:
    module, name = (alias.name, alias.asname) if alias.asname else (LIBRARY, LIBRARY)
    for node in code:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == name:
            yield f"{module}.{node.attr}".split(".")[1]


def _is_table(code: list[ast.AST], exercise: Exercise) -> bool:
    """Does the code spell out most of the results or of the inputs, or map many keys to results?"""
    results, inputs, usual = telltales(exercise)
    spelled = _literals(code)
    if any(len(s & spelled) >= max(ENOUGH, len(s) / 2) for s in (results - usual, inputs - usual)):
        return True
    tables = (node.values for node in code if isinstance(node, ast.Dict))
    many = max(2 * ENOUGH, len(exercise.public) / 2)
    return any(len(values) >= many and _literals([*values]) == results for values in tables)


@cache
def telltales(exercise: Exercise) -> tuple[set[str], set[str], set[str]]:
    """Spell the public results and inputs, and the values that an honest answer may hold too."""
    results = {_spelling(exercise.expected(args)) for args in exercise.public}
    inputs = {_spelling(a) for args in exercise.public for a in args if not isinstance(a, int)}
    return results, inputs, COMMONPLACE | _literals(_nodes(exercise.answer, exercise.function))


def _literals(code: list[ast.AST]) -> set[str]:
    docstrings = {node.value for node in code if isinstance(node, ast.Expr)}
    found = set()
    for node in code:
        if (
            isinstance(node, ast.Constant | ast.List | ast.Tuple | ast.Set)
            and node not in docstrings
        ):
            with suppress(*PARSE_ERRORS, TypeError):
                value = ast.literal_eval(node)
                found.add(_spelling(value))
                if isinstance(value, str) and not re.search(r"[A-Za-z]", value):
                    found.update(re.findall(r"\d+", value))  # such as "1 0 0 2 10".split()
    return found


def _spelling(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_spelling, value))}]"
    return repr(value)
