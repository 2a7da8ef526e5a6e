"""Edits that supply the "unchoose" after a recursive call, where it is forgotten or wrong."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from nqueens_lib.engine.hints.places import Guesses, Place, own_nodes, targets_of, text
from nqueens_lib.engine.languages.syntax import calls, name_of
from nqueens_lib.engine.verdict import Finding

TAKE_OUT = ("pop", "remove", "discard", "clear")


class Change(NamedTuple):
    """What a statement changes, with code to run before it and code that undoes it."""

    step: ast.stmt
    target: ast.expr
    save: str
    undo: str

    @property
    def owner(self) -> str:
        """The variable that holds the target, such as `grid` for `grid[row][col]`."""
        return text(self.target).partition("[")[0]


def missing_undo(place: Place) -> Guesses:
    """Take back what no later step touches."""
    made, later = _around_the_call(place)
    left = [change for change in made if change.owner not in {undo.owner for undo in later}]
    for some in _selections(left):
        step, target = some[0][:2]
        if name_of(target) in place.parameters and some[0].save:
            hint = Finding(
                "changed-in-place",
                f"Line {step.lineno} changes `{text(target)}` itself, and it stays changed when "
                "the search backs up, so the next choice builds on this one. Pass a new value "
                "down.",
            )
        else:
            hint = Finding(
                "missing-undo",
                f"What line {step.lineno} does to `{some[0].owner}` is not undone after the call "
                f"on line {place.line}. It is still there when the search tries the next choice.",
            )
        yield _undone(place, some), hint


def wrong_undo(place: Place) -> Guesses:
    """Put an exact undo in the place of the steps that were meant as one."""
    made, later = _around_the_call(place)
    for some in _selections([c for c in made if c.owner in {undo.owner for undo in later}]):
        owners = {change.owner for change in some}
        steps = [undo.step for undo in later if undo.owner in owners]
        if all(undo.owner in owners for undo in later if undo.step in steps):
            hint = _late(place, steps) or Finding(
                "wrong-undo",
                f"The undo {_lines(steps)} does not put back exactly what was changed "
                f"{_lines([change.step for change in some])}, no more and no less.",
            )
            yield _undone(place, some) | dict.fromkeys(steps, ""), hint


def _late(call: Place, undos: list[ast.stmt]) -> Finding | None:
    """Does a second recursive call stand between the first and the undo?"""
    for step in call.after[: call.after.index(undos[0])]:
        if call.function and calls(step, call.function.name):
            said = f"The call on line {step.lineno} still sees what was chosen for line {call.line}"
            return Finding("wrong-order", f"{said}: the undo {_lines(undos)} comes too late.")
    return None


def _lines(steps: list[ast.stmt]) -> str:
    first, last = steps[0].lineno, steps[-1].lineno
    return f"on line {first}" if first == last else f"on lines {first} to {last}"


def _around_the_call(place: Place) -> tuple[list[Change], list[Change]]:
    """If this step recurses, list the changes before it and after it in its block."""
    if isinstance(place.node, ast.FunctionDef) or not isinstance(place.node, ast.stmt):
        return [], []
    if not place.recursive_calls:
        return [], []
    before = [change for step in place.before for change in _changes(step)]
    after = [change for step in place.after for change in _changes(step)]
    # A plain `name = ...` before the call only names a value, unless it builds on the old one.
    return [change for change in before if change.undo], after


def _selections(changes: list[Change]) -> Iterator[list[Change]]:
    """Yield the changes to each variable, to all of them, and to all but one."""
    owners = list(dict.fromkeys(change.owner for change in changes))
    groups = [{owner} for owner in owners]
    groups += [set(owners), *(set(owners) - {owner} for owner in owners)]
    for group in filter(None, dict.fromkeys(map(frozenset, groups))):
        yield [change for change in changes if change.owner in group]


def _undone(call: Place, changes: list[Change]) -> dict[ast.AST, str]:
    saves = {c.step: [d.save for d in changes if d.step is c.step] for c in changes}
    undos = [change.undo for change in reversed(changes)]
    code: dict[ast.AST, list[str]] = {step: [*save, text(step)] for step, save in saves.items()}
    code[call.node] = [text(call.node), *undos]
    if isinstance(call.node, ast.Return) and call.node.value:
        code[call.node] = [f"_found = {text(call.node.value)}", *undos, "return _found"]
    return {node: "\n".join(lines) for node, lines in code.items()}


def _changes(step: ast.stmt) -> Iterator[Change]:
    match step:
        case ast.Expr(value):
            for part in getattr(value, "elts", [value]):
                match part:
                    case ast.Call(ast.Attribute(target, "append"), _):
                        yield Change(step, target, "", f"{text(target)}.pop()")
                    case ast.Call(ast.Attribute(target, "add"), [item]):
                        yield Change(step, target, "", f"{text(target)}.discard({text(item)})")
                    case ast.Call(ast.Attribute(target, method), _) if method in TAKE_OUT:
                        yield Change(step, target, "", "")
        case ast.Delete(targets):
            yield from (Change(step, target, "", "") for target in targets)
        case ast.Assign() | ast.AugAssign():
            read = {text(part) for part in own_nodes(step.value) if isinstance(part, ast.Name)}
            for target in (t for each in targets_of(step) for t in getattr(each, "elts", [each])):
                name, old = text(target), f"_old_{target.lineno}_{target.col_offset}"
                is_new = isinstance(step, ast.Assign) and name.isidentifier() and name not in read
                save = f"{old} = __import__('copy').copy({name})"
                yield Change(step, target, save, "" if is_new else f"{name} = {old}")
