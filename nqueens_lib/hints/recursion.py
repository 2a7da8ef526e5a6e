"""Edits to a recursive call: the two ways in which beginners most often get it wrong."""

import ast
from collections.abc import Iterator

from nqueens_lib.hints.edits import Edits, text
from nqueens_lib.running.source import name_of
from nqueens_lib.verdict import Hint


def dropped_result(node: ast.AST) -> Edits:
    """Add what a recursive call returns to a variable that starts at 0."""
    if not isinstance(node, ast.FunctionDef):
        return
    parts = list(ast.walk(node))
    totals = [
        text(p.targets[0]) for p in parts if isinstance(p, ast.Assign) and text(p.value) == "0"
    ]
    alone = [part.value for part in parts if isinstance(part, ast.Expr)]
    for call in (call for call in _recursive_calls(node) if call in alone):
        for total in totals:
            yield (
                text(node).replace(f"    {text(call)}", f"    {total} += {text(call)}", 1),
                Hint(
                    "dropped-result",
                    f"The call on line {call.lineno} returns a count, which is probably thrown "
                    "away.",
                ),
            )


def wrong_step(node: ast.AST) -> Edits:
    """Pass on one more than this call was given, in each place in turn."""
    if not isinstance(node, ast.FunctionDef):
        return
    parameters = [arg.arg for arg in node.args.args if arg.arg != "self"]
    for call in _recursive_calls(node):
        for at, name in enumerate(parameters[: len(call.args)]):
            args = [*call.args[:at], ast.Name(f"{name} + 1"), *call.args[at + 1 :]]
            if text(args[at]) != text(call.args[at]):
                stepped = text(ast.Call(call.func, args, call.keywords))
                head, colon, body = text(node).partition(":\n")
                yield (
                    head + colon + body.replace(text(call), stepped, 1),
                    Hint(
                        "wrong-step",
                        f"The call on line {call.lineno} probably does not move on by exactly one "
                        f"step. Look at what it passes as `{name}`.",
                    ),
                )


def _recursive_calls(function: ast.FunctionDef) -> Iterator[ast.Call]:
    inner = [part for part in function.body if not isinstance(part, ast.FunctionDef)]
    for node in (node for statement in inner for node in ast.walk(statement)):
        if isinstance(node, ast.Call) and name_of(node.func) == function.name:
            yield node
