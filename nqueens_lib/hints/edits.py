"""Small edits that undo common mistakes.

Each looks at one node, and yields the statements or expressions to try in its place, with the
hint to give if the code then works. The learner hears where to look, and never sees the edit.
"""

import ast
from collections.abc import Iterator
from typing import TypeAlias

from nqueens_lib.verdict import Hint

Edits: TypeAlias = Iterator[tuple[str, Hint]]
"""Code to put in a node's place, and the hint."""

NEIGHBORS = {ast.Lt: "<=", ast.LtE: "<", ast.Gt: ">=", ast.GtE: ">"}
text = ast.unparse


def shared_rows(node: ast.AST) -> Edits:
    match node:
        case ast.BinOp(ast.List([row]), ast.Mult(), times) | ast.BinOp(
            times, ast.Mult(), ast.List([row])
        ) if not isinstance(row, ast.Constant):
            yield (
                f"[__import__('copy').copy({text(row)}) for _ in range({text(times)})]",
                Hint(
                    "shared-rows",
                    f"The rows made on line {node.lineno} are probably all the same list: `*` "
                    "repeats a reference and makes no copies, so a change to one row shows in "
                    "every row.",
                ),
            )


def shared_containers(node: ast.AST) -> Edits:
    match node:
        case ast.Assign([_, _, *_] as names, value) if not isinstance(value, ast.Constant):
            yield (
                "\n".join(f"{text(name)} = {text(value)}" for name in names),
                Hint(
                    "shared-containers",
                    f"The names on line {node.lineno} probably all share one object: `a = b = ...` "
                    "makes it only once. That is harmless for `True`, but not for a set or a list.",
                ),
            )


def saved_reference(node: ast.AST) -> Edits:
    match node:
        case ast.Call(ast.Attribute(results, "append"), [saved]):
            copy = f"{text(results)}.append(__import__('copy').deepcopy({text(saved)}))"
        case ast.Yield(ast.expr() as saved):
            copy = f"(yield __import__('copy').deepcopy({text(saved)}))"
        case _:
            return
    yield (
        copy,
        Hint(
            "saved-without-copy",
            f"Line {node.lineno} probably saves the very list that the search goes on changing, "
            "and not a copy of it. Backing up then wipes what was saved.",
        ),
    )


def early_return(node: ast.AST) -> Edits:
    if not isinstance(node, ast.For | ast.While):
        return
    *rest, last = node.body
    if isinstance(last, ast.If) and len(last.orelse) == 1:
        rest, last = [*rest, ast.If(last.test, last.body, [])], last.orelse[0]
    if rest and isinstance(last, ast.Return):
        head = text(node).split("\n")[0]
        yield (
            f"{head}\n{_indented(rest)}\n{text(last)}",
            Hint(
                "return-in-loop",
                f"The `return` on line {last.lineno} is inside the loop, so the loop probably ends "
                "in its first round and never looks at the rest.",
            ),
        )


def giving_up(node: ast.AST) -> Edits:
    match node:
        case ast.If(test, [ast.Break() | ast.Return(None | ast.Constant(0)) as leave], []):
            yield (
                f"if {text(test)}: continue",
                Hint(
                    "gives-up-early",
                    f"Line {leave.lineno} probably stops the search too early: it gives up on the "
                    "remaining choices, which may lead to more solutions.",
                ),
            )


def idle_comparison(node: ast.AST) -> Edits:
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            yield (
                f"{text(left)} = {text(right)}",
                Hint(
                    "idle-comparison",
                    f"Line {node.lineno} only compares. It was probably meant to assign.",
                ),
            )


def lost_total(node: ast.AST) -> Edits:
    match node:
        case ast.Assign([target], ast.Call() | ast.UnaryOp(ast.UAdd()) | ast.Constant(1) as value):
            yield (
                f"{text(target)} += {text(value)}",
                Hint(
                    "overwritten-total",
                    f"Line {node.lineno} probably overwrites the total, where it should add to it.",
                ),
            )


def missing_nonlocal(node: ast.AST) -> Edits:
    if not isinstance(node, ast.FunctionDef):
        return
    stored = {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    head = text(node).split("\n")[: len(node.decorator_list) + 1]
    for name in sorted(stored):
        yield (
            "\n".join([*head, f"    nonlocal {name}", _indented(node.body)]),
            Hint(
                "variable-scope",
                f"Assigning to `{name}` makes it a new variable of `{node.name}`, apart from the "
                "one outside. A `nonlocal` declaration is probably missing.",
            ),
        )


def off_by_one(node: ast.AST) -> Edits:
    hint = Hint(
        "off-by-one", f"A bound on line {getattr(node, 'lineno', 0)} is probably off by one."
    )
    match node:
        case ast.Compare(left, [sign], [right]) if type(sign) in NEIGHBORS:
            yield f"{text(left)} {NEIGHBORS[type(sign)]} {text(right)}", hint
        case ast.Call(ast.Name("range"), bounds):
            for at in range(min(2, len(bounds))):
                for nudge in ("+ 1", "- 1"):
                    moved = [f"({text(b)}) {nudge * (i == at)}" for i, b in enumerate(bounds)]
                    yield f"range({', '.join(moved)})", hint


def _indented(statements: list[ast.stmt]) -> str:
    return "\n".join(f"    {line}" for step in statements for line in text(step).split("\n"))
