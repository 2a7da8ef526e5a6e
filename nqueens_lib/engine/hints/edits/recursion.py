"""Edits to what is done with the result of a recursive call."""

import ast

from nqueens_lib.engine.hints.places import Guesses, Place, text
from nqueens_lib.engine.languages.syntax import calls, recursive
from nqueens_lib.engine.verdict import Finding

PASSED_UP = ("if _found := {}: return _found", "if (_found := {}) is not None: return _found")


def dropped_result(place: Place) -> Guesses:
    """Pass up what a recursive call returns, or add it to a total."""
    if not isinstance(place.node, ast.Expr) or place.node.value not in place.recursive_calls:
        return
    totals = [f"{name} += {{}}" for name in (*place.variables(int), *place.variables(list))]
    hint = Finding(
        "dropped-result",
        f"What the call on line {place.line} returns is thrown away, so its caller never learns "
        "what it has found.",
    )
    for use in (*PASSED_UP, "return {}", *totals):
        yield {place.node: use.format(text(place.node))}, hint


def first_choice_only(place: Place) -> Guesses:
    """Return from a loop only with a success, or not at all."""
    if not isinstance(place.node, ast.Return) or not place.node.value or not place.loop:
        return
    if any(calls(place.loop.node, search.name) for search in recursive(place.program)):
        how = "whatever one choice leads to, even a dead end"
        if isinstance(place.node.value, ast.Constant):
            how = "from inside the loop"
        hint = Finding(
            "gives-up-early",
            f"Line {place.line} returns {how}. The remaining choices are then never tried.",
        )
        totals = [f"{name} += {{}}" for name in place.variables(int)]
        for use in (*PASSED_UP, "{}", *totals):
            yield {place.node: use.format(text(place.node.value))}, hint


def no_dead_end(place: Place) -> Guesses:
    """Report a failure once the loop over the choices has run out."""
    if isinstance(place.node, ast.For) and place.loop and place.recursive_calls:
        said = (
            f"When the loop on line {place.line} has tried every choice, this call should return. "
            "It goes on to the next position, and leaves this one empty."
        )
        yield {place.node: f"{text(place.node)}\nreturn False"}, Finding("no-dead-end", said)
