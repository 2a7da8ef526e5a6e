"""Edits for a value that is worked out, and then does not reach the caller."""

import ast
import builtins

from nqueens_lib.engine.hints.places import Guesses, Place, assigned, own_nodes, text
from nqueens_lib.engine.verdict import Finding


def idle_comparison(place: Place) -> Guesses:
    match place.node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            said = f"Line {place.line} only compares. It was probably meant to assign."
            yield {place.node: f"{text(left)} = {text(right)}"}, Finding("idle-comparison", said)


def lost_total(place: Place) -> Guesses:
    match place.node:
        case ast.Assign([target], ast.Call() | ast.UnaryOp(ast.UAdd()) | ast.Constant(1) as value):
            said = f"Line {place.line} probably overwrites the total, where it should add to it."
            yield (
                {place.node: f"{text(target)} += {text(value)}"},
                Finding("overwritten-total", said),
            )


def scope(place: Place) -> Guesses:
    """Share a variable with the code outside a function, or give each call one of its own."""
    if not isinstance(function := place.node, ast.FunctionDef):
        return
    first = function.body[0]
    for name in sorted(set(assigned(function)) & set(place.variables())):
        is_enclosed = any(name in assigned(outer.node) for outer in place.around(ast.FunctionDef))
        keyword = "nonlocal" if is_enclosed else "global"
        said = (
            f"Assigning to `{name}` makes it a new variable of `{function.name}`, apart from the "
            f"one outside. A `{keyword}` declaration is probably missing."
        )
        yield {first: f"{keyword} {name}\n{text(first)}"}, Finding("variable-scope", said)
        parts = own_nodes(function)
        shared = [p for p in parts if isinstance(p, ast.Nonlocal | ast.Global) and name in p.names]
        said = (
            f"Each call of `{function.name}` returns its own count, so it probably needs a "
            f"`{name}` of its own, which starts afresh in that call."
        )
        changes = {first: f"{name} = 0\n{text(first)}"} | dict.fromkeys(shared, f"{name} = 0")
        yield changes, Finding("own-total", said)


def wrong_return(place: Place) -> Guesses:
    """Return a variable, and not what a helper gives."""
    match place.node, place.function:
        case ast.Return(ast.Call(helper) as call), ast.FunctionDef() as function if (
            not hasattr(builtins, text(helper)) and not place.recursive_calls
        ):
            for name in _variables(function):
                said = f"The result is in `{name}`, but line {place.line} returns something else."
                yield {place.node: f"{text(call)}\nreturn {name}"}, Finding("missing-return", said)


def no_return(place: Place) -> Guesses:
    """End a function by returning one of its variables, or the value of its last line."""
    node, function = place.node, place.function
    if not function or node is not function.body[-1] or isinstance(node, ast.Return):
        return
    said = f"`{function.name}` can reach its end without a `return`, and then gives None."
    cause = "printed-not-returned" if text(node).startswith("print(") else "missing-return"
    endings = [f"{text(node)}\nreturn {name}" for name in (*_variables(function), True)]
    for ending in [f"return {text(node)}"] * isinstance(node, ast.Expr) + endings:
        yield {node: ending}, Finding(cause, said)


def _variables(function: ast.FunctionDef) -> list[str]:
    parts = (part for part in own_nodes(function) if isinstance(part, ast.Attribute))
    members = (text(part) for part in parts if isinstance(part.ctx, ast.Store))
    return list(dict.fromkeys([*assigned(function), *members]))
