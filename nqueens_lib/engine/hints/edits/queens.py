"""Edits for mistakes peculiar to N-Queens that leave too little trace in the results."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from nqueens_lib.engine.hints.places import Guesses, Place, text
from nqueens_lib.engine.languages.syntax import callee, is_read, name_of, nodes_in
from nqueens_lib.engine.verdict import Finding

FAMILIAR_SIZES = (4, 8)


def abs_diagonal(place: Place) -> Guesses:
    """Take `abs` away wherever it appears."""
    if callee(place.node) != "abs":
        return
    found = [call for call in nodes_in(place.program, ast.Call) if callee(call) == "abs"]
    if place.node is found[0]:
        said = (
            "`abs` probably gives two different diagonals the same name, one on each side of the "
            "main diagonal. A queen on one then blocks safe squares on the other."
        )
        yield (
            {call: text(part) for call in found for part in call.args},
            Finding("abs-diagonal", said),
        )


def reversed_queens(place: Place) -> Guesses:
    """Walk through the earlier queens from the other end."""
    node = place.node
    hint = Finding(
        "row-distance",
        f"The test on line {place.line} probably has the distance between rows wrong. It takes "
        "the earlier queens in the reverse of the order in which they are kept.",
    )
    match node:
        case ast.Call(ast.Name("enumerate" | "zip"), lists):
            yield from (({each: f"list({text(each)})[::-1]"}, hint) for each in lists)
        case ast.For(iter=ast.Name(name) as queens):
            yield {queens: f"list({name})[::-1]"}, hint
        case (
            ast.For(ast.Name(i), ast.Call(ast.Name("range"), [stop]))
            | ast.GeneratorExp(
                generators=[ast.comprehension(ast.Name(i), ast.Call(ast.Name("range"), [stop]))]
            )
        ) if f"[{i}]" in text(node):
            yield {node: text(node).replace(f"[{i}]", f"[{text(stop)} - 1 - {i}]")}, hint


def fixed_size(place: Place, *, entry: str) -> Guesses:
    """Put the n of the current call in the place of a familiar size, and of the names for it."""
    function, program = place.node, place.program
    if not isinstance(function, ast.FunctionDef) or function.name != entry:
        return
    for n in (argument.arg for argument in function.args.args[-1:]):
        # In a test such as `n < 4`, the number is a special case and not a size.
        tests = (set(ast.walk(node)) for node in nodes_in(program, ast.Compare))
        limits = {part for test in tests if n in map(name_of, test) for part in test}
        numbers = [node for node in nodes_in(program, ast.Constant) if node not in limits]
        for size in FAMILIAR_SIZES:
            if fixed := [number for number in numbers if number.value == size]:
                names, first = set(_names_for(fixed, program)) - {n}, function.body[0]
                uses = [node for node in nodes_in(program, ast.Name) if node.id in names]
                sized = re.sub(rf"\b({'|'.join([str(size), *names])})\b", n, text(first))
                changes: dict[ast.AST, str] = dict.fromkeys(
                    [*fixed, *filter(is_read, uses)], f"globals().get('_n', {size})"
                )
                changes[first] = f"globals()['_n'] = {n}\n{sized}"
                where = f"The {size} on line {min(number.lineno for number in fixed)}"
                said = f"{where} probably fixes the size of the board, where n should be used."
                yield changes, Finding("fixed-size", said)


def _names_for(numbers: list[ast.Constant], program: Any) -> Iterator[str]:
    """Yield the globals and the parameters that are given these numbers before any call."""
    for step in program.body:
        if isinstance(step, ast.Assign) and step.value in numbers:
            yield from map(name_of, step.targets)
    for given in nodes_in(program, ast.arguments):
        pairs = zip(reversed(given.args), reversed(given.defaults), strict=False)
        yield from (argument.arg for argument, default in pairs if default in numbers)
