"""Edits to where the next call takes up the choices."""

import ast

from nqueens_lib.engine.hints.places import Guesses, Place, assigned, text
from nqueens_lib.engine.languages.syntax import name_of
from nqueens_lib.engine.verdict import Finding

# Stands in for a start index: a loop over these begins where the loop of its caller stands.
ONWARD = """
def _onward(items, step, starts=[0]):
    for at, item in list(enumerate(items))[starts[-1]:]:
        starts.append(at + step)
        try:
            yield item
        finally:
            starts.pop()
"""


def wrong_step(place: Place) -> Guesses:
    """Go on from the choice that was just made, or by one from where this call began."""
    if not isinstance(call := place.node, ast.Call) or call not in place.recursive_calls:
        return
    numbers = place.variables(int)
    target = getattr(place.loop and place.loop.node, "target", None)
    counters = [name for name in assigned(target) if name in numbers] if target else []
    by_name = [(keyword.arg, keyword.value) for keyword in call.keywords]
    for name, passed in (*zip(place.parameters, call.args, strict=False), *by_name):
        if name not in numbers:
            continue
        said = f"The call on line {place.line} passes `{text(passed)}` as `{name}`"
        step = f"{said}, which probably does not move on by exactly one step."
        yield {passed: f"{name} + 1"}, Finding("wrong-step", step)
        for counter in counters:
            if counter in map(name_of, ast.walk(passed)):
                why = "so the next call probably begins one place too early or too late"
            else:
                why = f"but where the next call begins should follow the choice made, `{counter}`"
            for start in (f"{counter} + 1", counter):
                yield {passed: start}, Finding("wrong-start", f"{said}, {why}.")


def loop_from_the_start(place: Place) -> Guesses:
    """Begin the loop over the choices at this call's position, or after its caller's choice."""
    if not isinstance(loop := place.node, ast.For) or not place.recursive_calls:
        return
    if set(place.numeric_parameters) & set(map(name_of, ast.walk(loop.iter))):
        return
    hint = Finding(
        "no-start-index",
        f"The loop on line {place.line} starts from the beginning in every call, so it goes back "
        "to items that earlier calls have dealt with. It probably needs a start index.",
    )
    for name in place.numeric_parameters:
        yield {loop.iter: f"list({text(loop.iter)})[{name}:]"}, hint
    define = f"'_onward' in globals() or exec({ONWARD!r}, globals())"
    for step in (1, 0):
        yield {loop.iter: f"({define}, _onward({text(loop.iter)}, {step}))[1]"}, hint
