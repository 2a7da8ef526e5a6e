"""A solver's text: the one thing from which both its listing and its run are made."""

import ast
from collections.abc import Callable, Iterator, Mapping
from types import CodeType
from typing import Any, NamedTuple

from nqueens_lib.engine.languages.syntax import FILENAME, functions

TRACED = ("is_valid", "extend")


class Cell(NamedTuple):
    """An item that a line of code names, such as `grid[1][2]`, and what it holds."""

    name: str
    indexes: tuple[int, ...]
    value: Any


class Source:
    """The text of a solver's module, with lines numbered from 1."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = dict(enumerate(text.splitlines(), start=1))
        self.tree = ast.parse(text)
        self._subscripts: dict[int, list[tuple[str, CodeType]]] = {}

    def load(self) -> Callable[[int], object]:
        """Compile `solve` afresh, since an imported module may be older than its file."""
        module: dict[str, Any] = {}
        exec(compile(self.tree, FILENAME, "exec"), module)
        solve: Callable[[int], object] = module["solve"]
        return solve

    def functions(self) -> list[list[int]]:
        """Return the line numbers of each traced function, without its docstring."""
        outermost = {
            node.name: node for node in self.tree.body if isinstance(node, ast.FunctionDef)
        }
        found = [*outermost.values(), *functions(outermost["solve"])]
        return [_code_lines(function) for function in found if function.name in TRACED]

    def find(self, fragment: str) -> list[int]:
        """Return the traced lines that hold `fragment`. There must be some."""
        traced = [line for function in self.functions() for line in function]
        found = [line for line in traced if fragment in self.lines[line]]
        if not found:
            raise LookupError(f"the solver has no line with {fragment!r}: update its narrator")
        return found

    def cells(self, line: int, values: Mapping[str, Any]) -> list[Cell]:
        """Work out the subscripts on a line from left to right, with the solver's own formulas."""
        if line not in self._subscripts:
            self._subscripts[line] = [_compile(node) for node in _subscripts(self.tree, line)]
        return [Cell(name, *eval(code, {}, values)) for name, code in self._subscripts[line]]


def _code_lines(function: ast.FunctionDef) -> list[int]:
    lines = range(function.lineno, (function.end_lineno or 0) + 1)
    first = function.body[0]
    docstring = range(first.lineno, (first.end_lineno or 0) + 1)
    return [line for line in lines if not (ast.get_docstring(function) and line in docstring)]


def _subscripts(node: ast.AST, line: int) -> Iterator[ast.Subscript]:
    if isinstance(node, ast.Subscript) and node.lineno == line:
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _subscripts(child, line)


def _compile(subscript: ast.Subscript) -> tuple[str, CodeType]:
    """Turn `grid[r][col]` into the name "grid" and code for `(r, col), grid[r][col]`."""
    indexes = ""
    node: ast.expr = subscript
    while isinstance(node, ast.Subscript):
        indexes = f"{ast.unparse(node.slice)}, {indexes}"
        node = node.value
    return ast.unparse(node), compile(f"({indexes}), {ast.unparse(subscript)}", "<cell>", "eval")
