"""Slips of a whole line: it is in the wrong place, is missing, or should not be there."""

import ast

from nqueens_lib.engine.hints.places import LOOPS, Guesses, Place, text, with_fields
from nqueens_lib.engine.verdict import Finding

BLOCKS = (*LOOPS, ast.If)
SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign)


def misplaced(place: Place) -> Guesses:
    """Move lines into a block or out of it, or past their neighbor."""
    node = place.node
    if isinstance(node, BLOCKS) and not node.orelse:
        yield from _across_the_edges(place)
    if isinstance(node, (*SIMPLE, ast.If)):
        for later in place.after[:3]:
            said = f"Lines {place.line} and {later.lineno} are probably in the wrong order."
            yield {node: "", later: f"{text(later)}\n{text(node)}"}, Finding("wrong-order", said)


def _across_the_edges(place: Place) -> Guesses:
    block, body = place.node, place.node.body
    name = f"the `{type(block).__name__.lower()}` of line {place.line}"
    for cut in range(1, len(body)):
        said = f"Line {body[cut].lineno} is inside {name}, and probably belongs after it."
        moved = "\n".join([with_fields(block, body=body[:cut]), *map(text, body[cut:])])
        yield {block: moved}, Finding("indentation", said)
        said = f"Line {body[cut].lineno} probably belongs before line {body[0].lineno}."
        yield (
            {block: with_fields(block, body=body[cut:] + body[:cut])},
            Finding("wrong-order", said),
        )
    if isinstance(body[0], SIMPLE):
        said = f"Line {body[0].lineno} probably comes too late: {name} needs it done first."
        moved = f"{text(body[0])}\n{with_fields(block, body=body[1:] or [ast.Pass()])}"
        yield {block: moved}, Finding("wrong-order", said)
    inner = [block, *(last for last in body[-1:] if isinstance(last, BLOCKS))]
    for count in range(1, len(place.after) + 1):
        steps = place.after[:count]
        said = f"Line {steps[0].lineno} comes after {name}, and probably belongs inside it."
        for target in inner:
            grown = {target: with_fields(target, body=[*target.body, *steps])}
            yield grown | dict.fromkeys(steps, ""), Finding("indentation", said)


def falls_through(place: Place) -> Guesses:
    """Leave after an `if`, or look at its `elif` in any case."""
    if not isinstance(node := place.node, ast.If):
        return
    if node.orelse:
        said = (
            f"When the test on line {place.line} holds, line {node.orelse[0].lineno} is skipped. "
            "Probably both are needed."
        )
        changes = {node: "\n".join([with_fields(node, orelse=[]), *map(text, node.orelse)])}
        yield changes, Finding("either-or", said)
    elif isinstance(last := node.body[-1], SIMPLE) and place.after:
        said = f"After line {last.lineno} the call goes on, where it should probably return."
        yield {last: f"{text(last)}\nreturn"}, Finding("missing-return", said)


def needless(place: Place) -> Guesses:
    node, outer = place.node, place.outer
    if isinstance(node, (*SIMPLE, ast.Return, ast.Break, ast.Continue)):
        said = f"Line {place.line} probably does harm where it stands: the code works without it."
        yield {node: ""}, Finding("needless", said)
    elif isinstance(outer, ast.BoolOp):
        said = f"{place.quoted} probably does harm: the code works without that test."
        yield {node: str(isinstance(outer.op, ast.And))}, Finding("needless", said)
