"""What a program's text says about it: its statements, loops, recursive functions and masks."""

import ast
from collections.abc import Iterator
from functools import cached_property

from nqueens_lib.engine.languages.syntax import BITWISE, name_of, nodes_in, recursive

Loop = ast.For | ast.While
ADDERS = ("append", "add", "extend")


class Outline:
    """A parsed program, looked up by line."""

    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self.statements: dict[int, ast.stmt] = {}
        """The innermost statement that each line belongs to."""
        self.loops: dict[int, tuple[Loop, ...]] = {}
        """The loops of its own function that each line stands in, outermost first."""
        self.names = {node.id for node in nodes_in(tree, ast.Name)}
        self._augmented = [node.target for node in nodes_in(tree, ast.AugAssign)]
        self._visit(tree, ())

    def _visit(self, parent: ast.AST, loops: tuple[Loop, ...]) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.expr):
                continue
            inner = () if isinstance(node, ast.FunctionDef) else loops
            inner += (node,) if isinstance(node, Loop) else ()
            if isinstance(node, ast.stmt):
                for line in range(node.lineno, (node.end_lineno or 0) + 1):
                    self.statements[line], self.loops[line] = node, inner
            self._visit(node, inner)

    @cached_property
    def starts(self) -> dict[int, int]:
        """The first line of the statement that each later line continues."""
        return {
            line: node.lineno
            for line, node in self.statements.items()
            if node.lineno < line <= _last_own_line(node)
        }

    @cached_property
    def one_line_loops(self) -> set[int]:
        """The lines that hold a loop together with its body."""
        loops = (node for node in ast.walk(self._tree) if isinstance(node, Loop))
        return {loop.lineno for loop in loops if loop.body[0].lineno == loop.lineno}

    @cached_property
    def recursive(self) -> set[str]:
        """The names of the functions that call themselves."""
        return {function.name for function in recursive(self._tree)}

    @cached_property
    def stores(self) -> set[tuple[str, str]]:
        """The names in each assignment of the form `array[index] = ...`."""
        items = nodes_in(self._tree, ast.Subscript)
        stored = (item for item in items if isinstance(item.ctx, ast.Store))
        return {(ast.unparse(item.value), ast.unparse(item.slice)) for item in stored}

    @cached_property
    def adjusted(self) -> set[str]:
        """The arrays whose items are swapped or added to, and so depend on what they were."""
        tuples = (node for node in nodes_in(self._tree, ast.Tuple) if type(node.ctx) is ast.Store)
        targets = [*self._augmented, *(item for node in tuples for item in node.elts)]
        return {ast.unparse(item.value) for item in targets if isinstance(item, ast.Subscript)}

    @cached_property
    def grown(self) -> set[str]:
        """The variables that are added to, by `+=` or by a method."""
        owners = (node.value for node in nodes_in(self._tree, ast.Attribute) if node.attr in ADDERS)
        return set(map(ast.unparse, [*self._augmented, *owners]))

    def is_mask(self, variable: str) -> bool:
        """Does a variable, such as `cols` or `self.cols`, take part in bit operations?"""
        return variable.rpartition(".")[2] in self.masks

    @cached_property
    def masks(self) -> set[str]:
        """The names that take part in bit operations, other than as sizes or distances.

        >>> sorted(Outline(ast.parse("free = ~cols & (1 << n) - 1; half = n >> 1")).masks)
        ['cols', 'free']
        """
        nodes = list(ast.walk(self._tree))
        amounts = {name_of(part) for node in nodes for part in _amounts(node)}
        found = {name_of(operand) for node in nodes for operand in _bit_operands(node)} - amounts
        for node in nodes:
            if isinstance(node, ast.Assign) and _makes_bits(node.value, found):
                found |= set(map(name_of, node.targets))
        return found - amounts - {""}


def _last_own_line(node: ast.stmt) -> int:
    """A compound statement owns only its heading, and not an `except` or a `case` within it."""
    if isinstance(node, ast.If | ast.While):
        return node.test.end_lineno or 0
    if isinstance(node, ast.For):
        return node.iter.end_lineno or 0
    is_compound = hasattr(node, "body") or isinstance(node, ast.Match)
    return node.lineno if is_compound else node.end_lineno or 0


def _bit_operands(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, BITWISE):
        yield from (node.left, node.right)
    elif isinstance(node, ast.AugAssign) and isinstance(node.op, BITWISE):
        yield from (node.target, node.value)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Invert):
        yield node.operand


def _amounts(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.LShift | ast.RShift):
        yield from ast.walk(node.right)
    elif isinstance(node, ast.Call) and name_of(node.func) == "range":
        yield from node.args


def _makes_bits(node: ast.expr, masks: set[str]) -> bool:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):  # as in (1 << n) - 1
        node = node.left
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.RShift):
        return name_of(node.left) in masks
    return any(_bit_operands(node))
