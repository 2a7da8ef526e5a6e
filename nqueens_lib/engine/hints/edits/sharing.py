"""Edits for one object that is used where several were meant."""

import ast

from nqueens_lib.engine.hints.places import Changes, Guesses, Place, text
from nqueens_lib.engine.verdict import Finding

COPY = "__import__('copy').deepcopy"


def shared_rows(place: Place) -> Guesses:
    change: Changes
    match place.node:
        case ast.BinOp(ast.List([row]), ast.Mult(), times) | ast.BinOp(
            times, ast.Mult(), ast.List([row])
        ) if not isinstance(row, ast.Constant):
            change = {place.node: f"[{COPY}({text(row)}) for _ in range({text(times)})]"}
            why = "`*` repeats a reference and makes no copies"
        case ast.ListComp(ast.Name() | ast.Attribute() as row):
            change, why = {row: f"{COPY}({text(row)})"}, f"`{text(row)}` is made only once"
        case ast.Call(ast.Attribute(_, "append"), [row]) if _builds_a_grid(place):
            change, why = {row: f"{COPY}({text(row)})"}, f"`{text(row)}` is made only once"
        case _:
            return
    said = f"The rows made on line {place.line} are probably all the same list: {why}"
    yield change, Finding("shared-rows", f"{said}, so a change to one row shows in every row.")


def _builds_a_grid(append: Place) -> bool:
    """Is this done in every round of a `for` loop, which takes no part in the search?"""
    loop = append.loop
    if not loop or not isinstance(loop.node, ast.For) or loop.recursive_calls:
        return False
    steps = [step.value for step in loop.node.body if isinstance(step, ast.Expr)]
    return append.node in steps and not isinstance(append.node.args[0], ast.Call)


def shared_containers(place: Place) -> Guesses:
    match place.node:
        case ast.Assign([_, _, *_] as names, value) if not isinstance(value, ast.Constant):
            said = (
                f"The names on line {place.line} probably all share one object: `a = b = ...` "
                "makes it only once. That is harmless for `True`, but not for a set or a list."
            )
            changes = {place.node: "\n".join(f"{text(name)} = {text(value)}" for name in names)}
            yield changes, Finding("shared-containers", said)


def saved_reference(place: Place) -> Guesses:
    match place.node:
        case (
            ast.Call(ast.Attribute(_, "append"), [saved])
            | ast.Yield(ast.expr() as saved)
            | ast.AugAssign(op=ast.Add(), value=ast.List() as saved)
            | ast.Return(ast.List([ast.Name()]) as saved)
        ):
            said = (
                f"Line {place.line} probably saves a list that the search goes on changing, and "
                "not a copy of it. Later steps then change what was saved."
            )
            yield {saved: f"{COPY}({text(saved)})"}, Finding("saved-without-copy", said)
