"""Find the top-level statements that some code depends on, by the names that it uses."""

import ast
from collections.abc import Iterable, Sequence

from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, name_of, parse
from nqueens_lib.exercises.signature import same_name

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def needed(names: Iterable[str], statements: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Return, in order, the statements that give these names their values, and all theirs."""
    wanted, found = set(names), set[ast.stmt]()
    binds = {statement: bound_by(statement) for statement in statements}
    while more := [s for s in statements if s not in found and binds[s] & wanted]:
        found.update(more)
        wanted.update(name for statement in more for name in used_by(statement))
    return [statement for statement in statements if statement in found]


def behind(function: str, tree: ast.Module) -> list[ast.stmt]:
    """Return the statements that a function or a method needs, with its own."""
    entries = [statement for statement in tree.body if defines(statement, function)]
    return needed((name for entry in entries for name in bound_by(entry)), tree.body)


def alone(function: str, source: str) -> str:
    """Blank what a function does not need, such as other answers and the lines that try them."""
    try:
        kept = behind(function, parse(source))
    except PARSE_ERRORS:
        return source
    indexes = {index for statement in kept for index in lines_of(statement)}
    return "\n".join(line if i in indexes else "" for i, line in enumerate(source.split("\n")))


def defines(statement: ast.stmt, function: str) -> bool:
    """Does this statement define the function, or a class that has it as a method?"""
    members = statement.body if isinstance(statement, ast.ClassDef) else [statement]
    return any(same_name(name, function) for member in members for name in bound_by(member))


def lines_of(statement: ast.stmt) -> range:
    """Return the indexes of a statement's lines, with those of its decorators."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])
    return range(first - 1, statement.end_lineno or first)


def used_by(code: ast.stmt | ast.expr) -> set[str]:
    """Return the names that a statement takes from the top level.

    They always include `*`, since `from module import *` may be what gives any of them.
    """
    names = {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
    if isinstance(code, DEFINITIONS):
        shared = {n for node in ast.walk(code) if isinstance(node, ast.Global) for n in node.names}
        names -= {_local(node) for node in ast.walk(code)} - shared
    return names | {"*"}


def bound_by(node: ast.AST) -> set[str]:
    """Return the names that a top-level statement sets, or whose items it sets."""
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(getattr(node, "ctx", None), ast.Store):
        if isinstance(node, ast.Subscript | ast.Attribute):
            return used_by(node.value) - {"*"}
        if isinstance(node, ast.Name):
            return {node.id}
    return {name for child in ast.iter_child_nodes(node) for name in bound_by(child)}


def _local(node: ast.AST) -> str:
    if isinstance(node, ast.arg):
        return node.arg
    is_set = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    return name_of(node) if is_set else ""
