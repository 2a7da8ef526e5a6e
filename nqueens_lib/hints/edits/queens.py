"""Edits for mistakes peculiar to N-Queens that leave too little trace in the results."""

import ast
import re

from nqueens_lib.hints.places import Guesses, Place, text
from nqueens_lib.running.source import name_of
from nqueens_lib.verdict import Hint

FAMILIAR_SIZES = (4, 8)


def abs_diagonal(place: Place) -> Guesses:
    """Take `abs` away wherever it appears."""
    if not isinstance(place.node, ast.Call) or name_of(place.node.func) != "abs":
        return
    nodes = ast.walk(place.program)
    found = [node for node in nodes if isinstance(node, ast.Call) and name_of(node.func) == "abs"]
    if place.node is found[0]:
        yield (
            {call: text(part) for call in found for part in call.args},
            Hint(
                "abs-diagonal",
                "`abs` probably gives two different diagonals the same name, one on each side of "
                "the main diagonal. A queen on one then blocks safe squares on the other.",
            ),
        )


def reversed_queens(place: Place) -> Guesses:
    """Walk through the earlier queens from the other end."""
    node = place.node
    hint = Hint(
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
    """Put the n of the current call in the place of a familiar size."""
    function = place.node
    if not isinstance(function, ast.FunctionDef) or function.name != entry:
        return
    nodes = list(ast.walk(place.program))
    for n in (argument.arg for argument in function.args.args[-1:]):
        # In a test such as `n < 4`, the number is a special case and not a size.
        tests = (set(ast.walk(node)) for node in nodes if isinstance(node, ast.Compare))
        limits = {part for test in tests if n in map(name_of, test) for part in test}
        numbers = [node for node in nodes if isinstance(node, ast.Constant) and node not in limits]
        for size in FAMILIAR_SIZES:
            if fixed := [number for number in numbers if number.value == size]:
                first = function.body[0]
                sized = re.sub(rf"\b{size}\b", n, text(first))
                yield (
                    dict.fromkeys(fixed, f"globals().get('_n', {size})")
                    | {first: f"globals()['_n'] = {n}\n{sized}"},
                    Hint(
                        "fixed-size",
                        f"The {size} on line {min(number.lineno for number in fixed)} probably "
                        "fixes the size of the board, where n should be used.",
                    ),
                )
