"""The edit that supplies a forgotten "unchoose"."""

import ast
from collections.abc import Iterator

from nqueens_lib.hints.edits import Edits, text
from nqueens_lib.running.source import calls, functions, name_of
from nqueens_lib.verdict import Hint

BLOCKS = ("body", "orelse")


def missing_undo(node: ast.AST) -> Edits:
    if not isinstance(node, ast.FunctionDef):
        return
    for block in (getattr(part, field, []) for part in ast.walk(node) for field in BLOCKS):
        steps = block if isinstance(block, list) else []
        for at, explore in enumerate(steps):
            if calls(explore, node.name) and not any(functions(explore)):
                yield from _with_undo(node, steps, at)


def _with_undo(function: ast.FunctionDef, steps: list[ast.stmt], at: int) -> Edits:
    """Take back, after the recursive call at `steps[at]`, what no later step takes back."""
    undone = {place for step in steps[at + 1 :] for place, _, _ in _changes(step)}
    left = [(s, *change) for s in steps[:at] for change in _changes(s) if change[0] not in undone]
    if not left:
        return
    original = steps[:]
    first = steps.index(left[0][0])
    for step, _, save, undo in left:
        steps.insert(steps.index(step), ast.parse(save).body[0])
        steps.insert(steps.index(original[at]) + 1, ast.parse(undo).body[0])
    edited = text(function)
    steps[:] = original
    yield (
        edited,
        Hint(
            "missing-undo",
            f"What line {original[first].lineno} chooses is probably never unchosen. It is still "
            "there after the search backs up.",
        ),
    )


def _changes(step: ast.stmt) -> Iterator[tuple[str, str, str]]:
    """Yield each place that a step changes, with code to run before it and code to undo it."""
    match step:
        case ast.Expr(ast.Call(ast.Attribute(place, method), args)):
            undo = {"append": "pop()", "add": f"discard({', '.join(map(text, args))})"}
            if method in (*undo, "pop", "remove", "discard"):
                yield text(place), "pass", f"{text(place)}.{undo.get(method, 'copy()')}"
        case ast.Assign() | ast.AugAssign():
            targets = step.targets if isinstance(step, ast.Assign) else [step.target]
            for place in (p for target in targets for p in getattr(target, "elts", [target])):
                if isinstance(step, ast.AugAssign) or not name_of(place):
                    old = f"_old_{place.lineno}_{place.col_offset}"
                    yield text(place), f"{old} = {text(place)}", f"{text(place)} = {old}"
