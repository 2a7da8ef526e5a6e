"""Edits to bit masks."""

import ast
from collections.abc import Iterator
from itertools import combinations, permutations

from nqueens_lib.engine.hints.places import Guesses, Place, own_nodes, text
from nqueens_lib.engine.languages.syntax import BITWISE
from nqueens_lib.engine.verdict import Finding

MAX_WORDS = 11


def precedence(place: Place) -> Guesses:
    """Add a pair of parentheses to a formula, or the same pair to all of its shape."""
    if not _is_formula(place.node) or _is_formula(place.outer):
        return
    words = _words(place.node)
    parts = own_nodes(place.function or place.node)
    alike = [part for part in parts if _is_formula(part) and _shape(part) == _shape(place.node)]
    hint = Finding(
        "precedence",
        f"Python probably groups {place.quoted} otherwise than was meant. It does `~` first, then "
        "`*`, then `+` and `-`, then shifts, then `&`, `^` and `|`, in that order.",
    )
    for start, end in combinations(range(len(words)), 2) if len(words) <= MAX_WORDS else ():
        # To shift by a whole mask could fill the memory.
        if words[start - 1] != "<<" and _differs(_grouped(words, start, end), place.node):
            for nodes in dict.fromkeys([(place.node,), tuple(alike)]):
                yield {node: _grouped(_words(node), start, end) for node in nodes}, hint


def _differs(code: str, formula: ast.AST) -> bool:
    try:
        return ast.dump(ast.parse(code, mode="eval").body) != ast.dump(formula)
    except SyntaxError:
        return False


def _is_formula(node: ast.AST) -> bool:
    """Does it work on bits, or repeat a list, as in `[False] * 2 * n - 1`?"""
    return isinstance(node, ast.BinOp) and (isinstance(node.op, BITWISE) or _is_list(node.left))


def _is_list(node: ast.AST) -> bool:
    return _is_list(node.left) if isinstance(node, ast.BinOp) else isinstance(node, ast.List)


def _words(node: ast.AST) -> list[str]:
    return text(node).replace("~", "~ ").split()


def _shape(node: ast.AST) -> list[bool]:
    return [word in ("<<", ">>") for word in _words(node)]


def _grouped(words: list[str], start: int, end: int) -> str:
    return " ".join([*words[:start], "(", *words[start : end + 1], ")", *words[end + 1 :]])


def words_for_signs(place: Place) -> Guesses:
    if isinstance(node := place.node, ast.BoolOp):
        word, sign = ("and", "&") if isinstance(node.op, ast.And) else ("or", "|")
        said = (
            f"`{word}` on line {place.line} picks one of its operands whole. To combine them bit "
            f"by bit, Python has `{sign}`."
        )
        yield (
            {node: sign.join(f"({text(part)})" for part in node.values)},
            Finding("operator", said),
        )


def caret_for_power(place: Place) -> Guesses:
    match place.node:
        case ast.BinOp(ast.Constant(2), ast.BitXor()):
            said = f"`^` on line {place.line} is exclusive or. A power is written `**`."
            yield {place.node: text(place.node).replace("^", "**", 1)}, Finding("operator", said)


def unmasked(place: Place) -> Guesses:
    match place.node:
        case ast.UnaryOp(ast.Invert()):
            hint = Finding(
                "unmasked",
                f"`~` on line {place.line} also turns on all the bits beyond the board, without "
                "end. They probably count as free columns, since nothing cuts them off.",
            )
            for name in place.variables(int):
                # Cut to a width that any board fits in, since `name` may be no size at all.
                yield {place.node: f"{text(place.node)} & (1 << min({name}, 64)) - 1"}, hint


def unshifted(place: Place) -> Guesses:
    """Slide one mask, or two in opposite directions, as a queen is added to them."""
    if not isinstance(place.node, ast.FunctionDef):
        return
    for shifts in ((">>",), ("<<",), ("<<", ">>")):
        for masks in permutations(_grown_masks(place.node), len(shifts)):
            said = (
                "An attack along a diagonal moves one column with every row, but a mask that line "
                f"{min(mask.lineno for mask in masks)} makes for one stands still."
            )
            changes = {
                mask: _shifted(mask, shift) for mask, shift in zip(masks, shifts, strict=True)
            }
            yield changes, Finding("unshifted", said)


def _grown_masks(function: ast.FunctionDef) -> Iterator[ast.BinOp | ast.AugAssign]:
    parts = [part for part in own_nodes(function) if isinstance(part, ast.BinOp | ast.AugAssign)]
    operands = {child for part in parts for child in ast.iter_child_nodes(part)}
    unions = (part for part in parts if isinstance(part.op, ast.BitOr) and part not in operands)
    return (union for union in unions if text(union).count("|") == 1)


def _shifted(mask: ast.BinOp | ast.AugAssign, shift: str) -> str:
    if isinstance(mask, ast.AugAssign):
        return f"{text(mask)}\n{text(mask.target)} {shift}= 1"
    return f"({text(mask)}) {shift} 1"
