"""Read a learner's code without running it."""

import __future__

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator
from types import CodeType

from nqueens_lib.exercises.code import same_name as same_name

FILENAME = "<your code>"
MAX_BYTES = 10_000_000
MAGIC = re.compile(r"\A\s*%%(?:judge|watch)\b(.*)")
PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)


def tidy(source: str) -> str:
    """Undo what editors and copying do to code, and keep every line's number."""
    source = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return textwrap.dedent(re.sub(r"(?m)^[ \t]*%%(judge|watch)\b.*", "", source))


def parse(source: str) -> ast.Module:
    """Parse code, or raise one of `PARSE_ERRORS`."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, FILENAME)
    compiled(tree)  # finds a stray `return` or `nonlocal`
    return tree


def compiled(tree: ast.Module) -> CodeType:
    """Compile code so that annotations are never evaluated, as is the rule from Python 3.14."""
    with warnings.catch_warnings(action="ignore"):
        flags = __future__.annotations.compiler_flag
        code: CodeType = compile(tree, FILENAME, "exec", flags, dont_inherit=True)
    return code


def line_of(source: str, number: int | None) -> str:
    """Return the text of a line, counting from 1."""
    lines = source.split("\n")
    return lines[number - 1].strip() if number and number <= len(lines) else ""


def functions(tree: ast.AST) -> Iterator[ast.FunctionDef]:
    """Yield every function, method and inner function."""
    return (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))


def name_of(node: ast.AST) -> str:
    """Return the `name` in `name` or `thing.name`, and nothing for any other node."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def calls(tree: ast.AST, name: str) -> bool:
    """Is a function or method of this name called anywhere in the tree?"""
    called = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(same_name(name_of(function), name) for function in called)


def drops_result(tree: ast.AST, name: str) -> bool:
    """Is a function of this name called as a whole statement, so that its result is lost?"""
    statements = (node.value for node in ast.walk(tree) if isinstance(node, ast.Expr))
    return any(isinstance(call, ast.Call) and name_of(call.func) == name for call in statements)


def without_trial_calls(tree: ast.Module, *names: str) -> ast.Module:
    """Drop the closing lines in which learners try their function out."""
    callers = {name for name in names if name}
    callers |= {f.name for f in functions(tree) if any(calls(f, name) for name in callers)}
    end = len(tree.body)
    for index, statement in reversed(list(enumerate(tree.body))):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            break
        if any(calls(statement, caller) for caller in callers):
            end = index
    return ast.Module(tree.body[:end], [])


def is_stub(tree: ast.Module, function: str) -> bool:
    """Does the function hold nothing but `pass`, `...` or a docstring?"""
    bodies = [f.body for f in functions(tree) if same_name(f.name, function)]
    return bool(bodies) and all(
        isinstance(statement, ast.Pass)
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        for body in bodies
        for statement in body
    )
