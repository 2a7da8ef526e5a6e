"""Edits to a loop that is left too soon."""

import ast

from nqueens_lib.engine.hints.places import LOOPS, Guesses, Place, text, with_fields
from nqueens_lib.engine.verdict import Finding


def early_return(place: Place) -> Guesses:
    if not isinstance(place.node, LOOPS):
        return
    *rest, last = place.node.body
    if isinstance(last, ast.If) and len(last.orelse) == 1:
        rest, last = [*rest, ast.If(last.test, last.body, [])], last.orelse[0]
    if rest and isinstance(last, ast.Return):
        said = (
            f"The `return` on line {last.lineno} is inside the loop, so the loop probably ends "
            "before it has looked at everything."
        )
        changes = {place.node: f"{with_fields(place.node, body=rest)}\n{text(last)}"}
        yield changes, Finding("return-in-loop", said)


def giving_up(place: Place) -> Guesses:
    """Go on with the next round. Only a loop that holds the recursive call is the search's."""
    if not isinstance(place.node, ast.Break | ast.Return) or not place.loop:
        return
    if place.recursive_calls:
        return
    if place.loop.recursive_calls:
        hint = Finding(
            "gives-up-early",
            f"Line {place.line} probably stops the search too early: it gives up on the "
            "remaining choices, which may lead to more solutions.",
        )
    else:
        hint = Finding(
            "leaves-loop",
            f"Line {place.line} leaves the loop of line {place.loop.line} altogether. Probably "
            "its remaining rounds are still needed.",
        )
    yield {place.node: "continue"}, hint
