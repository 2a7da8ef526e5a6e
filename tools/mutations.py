"""The small slips that can be made in a piece of Python, each as a change to its text."""

import ast
from collections.abc import Iterator
from typing import Any

from nqueens_lib.engine.hints.places import with_fields
from nqueens_lib.engine.hints.slips import other_signs

OPPOSITES = {"all": "any", "any": "all", "min": "max", "max": "min"}
SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Continue, ast.Break)


def mutants(source: str, *, variables: bool) -> Iterator[str]:
    """Yield the source with one slip in it. With `variables`, one may be taken for another too."""
    tree, seen = ast.parse(source), {source}
    names = sorted(set(_variables(tree))) if variables else []
    # A wrong variable here could ask for an integer of a billion bits.
    shifts = [n.right for n in ast.walk(tree) if isinstance(n, ast.BinOp) and _is_shift(n)]
    spared = {node for shift in shifts for node in ast.walk(shift)}
    for node in ast.walk(tree):
        for text in (*_slips(node), *_mix_ups(node, [] if node in spared else names)):
            if (mutant := _replaced(source, node, text)) not in seen:
                seen.add(mutant)
                yield mutant


def _slips(node: ast.AST) -> Iterator[str]:
    if isinstance(node, SIMPLE):
        yield "pass"
    match node:
        case ast.Continue() | ast.Break():
            yield from ("continue", "break")
        case ast.Constant(value=bool(value)):
            yield repr(not value)
        case ast.Constant(value=int(value)):
            yield from (repr(value - 1), repr(value + 1))
        case ast.Constant(value=str(value)):
            yield from (repr(value[1:]), repr(value[:-1]), repr(value + "x"))
        case ast.Compare(ops=ops):
            yield from ("True", "False")
            for index, op in enumerate(ops):
                for other in other_signs(op):
                    yield with_fields(node, ops=[*ops[:index], other, *ops[index + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (with_fields(node, op=other) for other in other_signs(op))
        case ast.Name(id=name) if name in OPPOSITES:
            yield OPPOSITES[name]
    yield from _omissions(node)


def _omissions(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.BinOp(left=left, right=right):
            yield from (ast.unparse(left), ast.unparse(right))
        case ast.UnaryOp(operand=part) | ast.Call(func=ast.Name(), args=[part]):
            yield ast.unparse(part)
        case ast.Call(func=ast.Attribute(value=part), args=[]):
            yield ast.unparse(part)
        case ast.BoolOp(values=parts):
            yield from (with_fields(node, values=rest) for rest in _less_one(parts))
        case ast.Tuple(elts=parts, ctx=ast.Load()) | ast.List(elts=parts, ctx=ast.Load()):
            yield from (with_fields(node, elts=rest) for rest in _less_one(parts))
        case ast.AugAssign(target=target, value=value):
            yield f"{ast.unparse(target)} = {ast.unparse(value)}"
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("range", "enumerate"):
        yield from (f"[*{ast.unparse(node)}]{cut}" for cut in ("[1:]", "[:-1]"))


def _mix_ups(node: ast.AST, names: list[str]) -> Iterator[str]:
    is_read = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in names
    if names and (is_read or isinstance(node, ast.BinOp)):
        yield from names
        yield from (f"({ast.unparse(node)}) {sign} 1" for sign in "+-")


def _variables(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.arg != "self":
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def _is_shift(node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.LShift)


def _less_one(parts: list[ast.expr]) -> Iterator[list[ast.expr]]:
    return (parts[:index] + parts[index + 1 :] for index in range(len(parts)))


def _replaced(source: str, node: Any, text: str) -> str:
    lines = source.encode().split(b"\n")  # a node's columns count bytes
    before = [*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]]
    after = [lines[node.end_lineno - 1][node.end_col_offset :], *lines[node.end_lineno :]]
    wrapped = f"({text})" if isinstance(node, ast.expr) else text
    return b"\n".join(before).decode() + wrapped + b"\n".join(after).decode()
