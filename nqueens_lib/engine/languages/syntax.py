"""Read a learner's code without running it."""

import __future__

import ast
import re
import textwrap
import warnings
from types import CodeType
from typing import TypeVar

from nqueens_lib.exercises.signature import same_name
from nqueens_lib.wording import clip

FILENAME = "<your code>"
PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)

Node = TypeVar("Node", bound=ast.AST)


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


def compiled(tree: ast.Module, file: str = FILENAME) -> CodeType:
    """Compile code so that annotations are never evaluated, as is the rule from Python 3.14."""
    with warnings.catch_warnings(action="ignore"):
        flags = __future__.annotations.compiler_flag
        code: CodeType = compile(tree, file, "exec", flags, dont_inherit=True)
    return code


def line_of(source: str, number: int | None) -> str:
    """Quote a line, counting from 1."""
    lines = source.split("\n")
    return clip(lines[number - 1].strip(), 200) if number and number <= len(lines) else ""


def nodes_in(tree: ast.AST, *kinds: type[Node]) -> list[Node]:
    """List the nodes of these kinds, the outer ones first."""
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def functions(tree: ast.AST) -> list[ast.FunctionDef]:
    """List every function, method and inner function."""
    return nodes_in(tree, ast.FunctionDef)


def recursive(tree: ast.AST) -> list[ast.FunctionDef]:
    """List the functions that call themselves, and not an inner function of the same name."""
    found = (function for function in functions(tree) if calls(function, function.name))
    return [f for f in found if all(inner.name != f.name for inner in functions(f)[1:])]


def name_of(node: ast.AST) -> str:
    """Return the `name` in `name` or `thing.name`, and nothing for any other node."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def is_read(node: ast.AST) -> bool:
    """Is this a name, an attribute or an item whose value is taken?"""
    return isinstance(getattr(node, "ctx", None), ast.Load)


def callee(node: ast.AST | None) -> str:
    """Return the name of what a node calls, and nothing if it is no call."""
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def calls(tree: ast.AST, name: str) -> bool:
    """Is a function or method of this name called anywhere in the tree?"""
    return any(same_name(callee(call), name) for call in nodes_in(tree, ast.Call))


def dropped_calls(tree: ast.AST, name: str) -> list[ast.Expr]:
    """List the calls of a function that are whole statements, so that their results are lost."""
    return [step for step in nodes_in(tree, ast.Expr) if callee(step.value) == name]
