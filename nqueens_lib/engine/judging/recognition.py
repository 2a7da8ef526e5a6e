"""Tell from the names of its functions which LeetCode problem some code answers."""

import ast
import re

from nqueens_lib.engine.languages.compiled.outline import functions_in
from nqueens_lib.engine.languages.entries import defined, required
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, calls, functions, parse
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.code import same_name

QUEENS = {"n-queens": "solveNQueens", "n-queens-ii": "totalNQueens"}


def exercises_in(source: str, *, function: str | None = None) -> list[str]:
    """Name the exercises that the code answers, or that this one `function` of it does."""
    words = set(re.findall(r"\w+", function or source))
    # The queens come first and alone, which spares their answers the reading of the catalog.
    named = _among(words, QUEENS)
    if len(named) == 1:
        return named
    try:
        tree = parse(source)
    except PARSE_ERRORS:
        heads = set(re.findall(r"\bdef\s+(\w+)", source))
        sized = {each.name for each in functions_in(source) if each.takes_size}  # in Java, say
        found = _among(words & sized, QUEENS) or named or _among(words & heads, _numbered())
        return found[:1]
    if named:
        return _of_both(tree) or ["n-queens"]
    return _others(tree, words, about_queens="queen" in source.lower())


def _numbered() -> dict[str, str]:
    return {name: exercise.function for name, exercise in catalog().items() if exercise.leetcode}


def _among(words: set[str], wanted: dict[str, str]) -> list[str]:
    return [name for name, function in wanted.items() if any(same_name(w, function) for w in words)]


def _of_both(tree: ast.Module) -> list[str]:
    """One of 51 and 52 may be only a helper of the other, with arguments of its own."""
    own = {e: f for e, name in QUEENS.items() for f in functions(tree) if same_name(f.name, name)}
    return [
        exercise
        for exercise, node in own.items()
        if len([arg for arg in node.args.args if arg.arg != "self"]) == 1
        or not any(other is not node and calls(other, node.name) for other in own.values())
    ]


def _others(tree: ast.Module, words: set[str], *, about_queens: bool) -> list[str]:
    """Names such as `permute` are common for helpers too, so look at how they are used."""
    found: list[str] = []
    everything = list(defined(tree))
    for place, node in everything:
        in_solution = place is not None and place.name == "Solution"
        callers = [
            f for p, f in everything if f is not node and required(f, p) and calls(f, node.name)
        ]
        is_helper = any(not calls(node, caller.name) for caller in callers)
        if node.name in words and not is_helper and (in_solution or not about_queens):
            found += _among({node.name}, _numbered())
    return list(dict.fromkeys(found))
