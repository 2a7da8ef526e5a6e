"""Explain an IndexError with the values that the crashed call left behind."""

import ast
from contextlib import suppress
from types import FrameType
from typing import Any

from nqueens_lib.engine.languages.syntax import name_of, nodes_in
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.wording import clip, plural

DIAGONALS = Finding(
    "diagonal-index",
    "Probably the list is too short for all the diagonals, or the index's offset is too large. "
    "Work it out for the four corners of the board.",
)
NO_ITEMS = Finding(
    "empty-list",
    "Probably it is read while still empty, or never filled: indexing does not add items.",
)
BOUNDS = Finding(
    "index-too-far",
    "Probably a loop, a scan or the recursion goes too far, or the list is made too short.",
)


def explain_index(tree: ast.Module, frame: FrameType, line: int) -> Finding | None:
    """Find the index on this line that is out of range, and say by how much."""
    lookups = [node for node in nodes_in(tree, ast.Subscript) if node.lineno == line]
    for lookup in sorted(lookups, key=lambda node: node.end_col_offset or 0):
        items, index = _value(lookup.value, frame), _value(lookup.slice, frame)
        if not isinstance(items, list | tuple | str | bytearray) or not isinstance(index, int):
            continue
        if not -len(items) <= index < len(items):
            flags = all(isinstance(item, int) for item in items) and bool(name_of(lookup.value))
            on_diagonal = flags and _mixes_coordinates(lookup.slice, tree)
            cause, why, *_ = DIAGONALS if on_diagonal else BOUNDS if items else NO_ITEMS
            owner = clip(ast.unparse(lookup.value), 40)
            facts = f"The index is {index}, but `{owner}` has {plural(len(items), 'item')}."
            return Finding(cause, f"{facts} {why}")
    return None


def _value(node: ast.expr, frame: FrameType) -> Any:
    """Evaluate an expression again, unless it calls something and so might not repeat."""
    if not nodes_in(node, ast.Call):
        with suppress(Exception):
            return eval(ast.unparse(node), frame.f_globals, dict(frame.f_locals))
    return None


def _mixes_coordinates(index: ast.expr, tree: ast.Module) -> bool:
    """Is the index, or the variable that holds it, made of two variables other than n?"""
    formulas = [index] + [
        formula
        for node in nodes_in(tree, ast.Assign)
        for target, formula in zip(_parts(node.targets[0]), _parts(node.value), strict=False)
        if isinstance(index, ast.Name) and name_of(target) == index.id
    ]
    return any(
        isinstance(formula, ast.BinOp)
        and len({name_of(part) for part in ast.walk(formula)} - {"", "n", "N", "self", "len"}) >= 2
        for formula in formulas
    )


def _parts(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]
