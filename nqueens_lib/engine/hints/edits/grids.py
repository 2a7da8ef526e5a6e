"""Edits to a walk over a grid."""

import ast
import re
from itertools import combinations
from textwrap import indent

from nqueens_lib.engine.hints.places import Guesses, Place, own_nodes, text, with_fields
from nqueens_lib.engine.languages.syntax import calls
from nqueens_lib.engine.verdict import Finding

UNVISITED = """
_path = globals().setdefault("_path_of_squares", [])
if {square} in _path:
    return False
_path.append({square})
try:
{rest}
finally:
    _path.pop()
"""
TURNED = {"+ 1": "- 1", "- 1": "+ 1", "-1": "1", "1": "-1"}


def no_near_edge(place: Place) -> Guesses:
    """Wherever a test compares a variable with the far edge, compare it with 0 too."""
    if not isinstance(place.node, ast.If | ast.While):
        return
    changes: dict[ast.AST, str] = {}
    for part in own_nodes(place.node.test):
        match part:
            case ast.Compare(ast.Name(name), [ast.Lt() | ast.LtE()]) | ast.Compare(
                _, [_, ast.Lt()], [ast.Name(name), _]
            ):
                changes[part] = f"{name} >= 0 and {text(part)}"
            case ast.Compare(ast.Name(name), [ast.Gt() | ast.GtE() | ast.Eq()]):
                changes[part] = f"{name} < 0 or {text(part)}"
    if changes:
        said = f"Line {place.line} lets an index of -1 through"
        yield changes, Finding("wraparound", f"{said}, and Python counts that from the other end.")


def revisits(place: Place) -> Guesses:
    """From this step on, turn back at a square on which a waiting call stands."""
    function = place.function
    if not function or place.node not in function.body or not calls(function, function.name):
        return
    steps = [place.node, *place.after]
    if any(calls(step, function.name) for step in place.before):
        return
    for square in (f"({a}, {b})" for a, b in combinations(place.numeric_parameters, 2)):
        code = UNVISITED.format(square=square, rest=indent("\n".join(map(text, steps)), "    "))
        said = (
            f"`{function.name}` can come back to a `{square}` that is already on its path, and use "
            "that square again. The mark is missing, or is not tested, or does not last."
        )
        yield dict.fromkeys(steps, "") | {place.node: code}, Finding("revisits", said)


def missing_direction(place: Place) -> Guesses:
    """To three steps, add the opposite of one of them."""
    field = "values" if isinstance(place.node, ast.BoolOp) else "elts"
    if len(steps := getattr(place.node, field, ())) != 3:
        return
    hint = Finding("missing-direction", f"Line {place.line} leaves out one of the four directions.")
    for step in (text(step) for step in steps if isinstance(step, ast.Tuple | ast.List | ast.Call)):
        for one in re.finditer(r"([+-] ?)?\b1\b", step):
            turned = step[: one.start()] + TURNED.get(one[0], "") + step[one.end() :]
            yield {place.node: with_fields(place.node, **{field: [*steps, ast.Name(turned)]})}, hint


def numbers_for_digits(place: Place) -> Guesses:
    match place.node:
        case ast.For(iter=ast.Call(ast.Name("range")) as numbers) if place.recursive_calls:
            said = f"Line {place.line} tries numbers where strings are needed, and `1 != '1'`."
            yield {numbers: f"map(str, {text(numbers)})"}, Finding("wrong-type", said)
