"""Edits that know no mistake by name: one sign, number, variable or line is made another.

Several may fix the same program, so `summary` says only what holds for all that do.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import combinations

from nqueens_lib.engine.hints.edits import lines
from nqueens_lib.engine.hints.places import Guesses, Place, text, with_fields
from nqueens_lib.engine.languages.syntax import name_of, nodes_in
from nqueens_lib.engine.verdict import Finding

CONFUSED = [
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv, ast.Mod),
    (ast.BitAnd, ast.BitOr, ast.BitXor),
    (ast.LShift, ast.RShift),
]
NEIGHBORS = ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})
GROWING = (ast.Mult, ast.Pow, ast.LShift)
MAX_LINES_NAMED = 3


def other_signs(sign: ast.AST) -> list[ast.AST]:
    """List the operators for which this one is mistaken."""
    groups = [group for group in CONFUSED if type(sign) in group]
    return [kind() for group in groups for kind in group if kind is not type(sign)]


def off_by_one(place: Place) -> Guesses:
    node, outer = place.node, place.outer
    hint = Finding("off-by-one", f"Something on line {place.line} is probably off by one.")
    if isinstance(node, ast.Compare):
        for at, sign in enumerate(node.ops):
            for other in (o for o in other_signs(sign) if {type(o), type(sign)} in NEIGHBORS):
                yield {node: _with_sign(node, at, other)}, hint
    is_whole = not isinstance(outer, ast.BinOp | ast.UnaryOp) or isinstance(outer.op, GROWING)
    if is_whole and _is_number(place):
        for nudge in ("+ 1", "- 1"):
            yield {node: f"({text(node)}) {nudge}"}, hint


def wrong_sign(place: Place) -> Guesses:
    for code in _with_other_signs(place.node):
        said = f"An operator in {place.quoted} is probably wrong, or missing."
        yield {place.node: code}, Finding("wrong-operator", said)


def _with_other_signs(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Compare(ops=signs):
            for at, sign in enumerate(signs):
                others = (o for o in other_signs(sign) if {type(o), type(sign)} not in NEIGHBORS)
                yield from (_with_sign(node, at, other) for other in others)
        case ast.BinOp(op=sign) | ast.AugAssign(op=sign):
            usual = other_signs(sign) or [ast.FloorDiv()]
            yield from (with_fields(node, op=o) for o in usual if not _may_explode(node, o))
            if isinstance(node, ast.BinOp) and isinstance(sign, ast.Sub):
                yield f"abs({text(node)})"
        case ast.BoolOp(sign):
            yield with_fields(node, op=other_signs(sign)[0])
        case ast.UnaryOp(_, part):
            yield from (f"{sign}({text(part)})" for sign in ("", "-", "~"))
        case ast.Call(ast.Name("any" | "all" as name)):
            yield with_fields(node, func=ast.Name("all" if name == "any" else "any"))


def _may_explode(node: ast.BinOp | ast.AugAssign, sign: ast.AST) -> bool:
    """No count of lines stops a number that is squared again and again."""
    amount = node.right if isinstance(node, ast.BinOp) else node.value
    return isinstance(sign, GROWING) and not isinstance(amount, ast.Constant)


def _with_sign(node: ast.Compare, at: int, sign: ast.AST) -> str:
    return with_fields(node, ops=[*node.ops[:at], sign, *node.ops[at + 1 :]])


def reversed_truth(place: Place) -> Guesses:
    node, outer = place.node, place.outer
    is_test = node is getattr(outer, "test", None) or isinstance(outer, ast.BoolOp)
    is_truth = isinstance(node, ast.Constant) and isinstance(node.value, bool)
    if is_truth or (is_test and not isinstance(node, ast.Compare | ast.UnaryOp)):
        said = f"{place.quoted} is probably the wrong way around."
        yield {node: f"not ({text(node)})"}, Finding("reversed-test", said)


def wrong_value(place: Place) -> Guesses:
    """Put another variable of the same type in the place of a variable or a number."""
    formulas = (around.node for around in place.around(ast.BinOp, ast.AugAssign))
    if any(_may_explode(formula, formula.op) for formula in formulas) or not (kind := _kind(place)):
        return
    is_looked_into = isinstance(place.outer, ast.Subscript | ast.Attribute | ast.Compare)
    if kind is not int and not is_looked_into:  # elsewhere a list could be added to itself
        return
    # A variable on both sides of a comparison cancels out, and can only work by accident.
    is_bound = isinstance(place.node, ast.Constant) and isinstance(place.outer, ast.Compare)
    compared = nodes_in(place.outer, ast.Name) if is_bound else []
    said = f"{place.quoted} is probably not the value that was meant there."
    for name in place.variables(kind):
        if name not in map(name_of, compared):
            yield {place.node: name}, Finding("wrong-value", said)


def _kind(place: Place) -> type | None:
    """Return the type of a variable, or of a number that a variable could stand in for."""
    match place.node:
        case ast.Name(name, ast.Load()) if name in place.variables():
            return place.types.get(name, int)
        case ast.Constant(value) if type(value) is int:
            return None if isinstance(getattr(place.outer, "op", None), GROWING) else int
    return None


def swapped(place: Place) -> Guesses:
    match place.node:
        case ast.Call(args=parts) | ast.Tuple(parts, ast.Load()):
            pairs = list(combinations(parts, 2))
        case ast.Subscript(ast.Subscript(slice=a), b) | ast.BinOp(a, ast.Sub(), b):
            pairs = [(a, b)]
        case _:
            return
    for a, b in pairs if len(pairs) <= 10 else ():
        both = f"`{text(a)}` and `{text(b)}`"
        said = f"{both} on line {place.line} are probably in each other's place."
        yield {a: text(b), b: text(a)}, Finding("swapped", said)


def backward(place: Place) -> Guesses:
    match place.node:
        case ast.Call(ast.Name("enumerate"), [items]) | ast.Return(
            ast.Name() | ast.ListComp() as items
        ):
            said = f"Line {place.line} probably has its items in the reverse of the order needed."
            yield {items: f"({text(items)})[::-1]"}, Finding("wrong-order", said)


def _is_number(place: Place) -> bool:
    match place.node:
        case ast.Constant(value):
            return type(value) is int
        case ast.Name(name, ast.Load()):
            return name in place.variables(int)
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.LShift()) | ast.UnaryOp(ast.USub()):
            return True
        case ast.Call(ast.Name("len") | ast.Attribute(attr="bit_length" | "index")):
            return True
    return False


SLIPS = (
    lines.misplaced,
    lines.falls_through,
    off_by_one,
    wrong_sign,
    reversed_truth,
    swapped,
    backward,
    wrong_value,
    lines.needless,
)


def summary(fixes: Iterable[Finding]) -> Finding | None:
    """Name the slip if the fixes agree on it, or else only the lines on which they were made."""
    hints = set(fixes)
    if len(hints) <= 1:
        return next(iter(hints), None)
    numbers = sorted({number for hint in hints for number in _lines_named(hint)})
    if len(numbers) > MAX_LINES_NAMED:
        return None
    where = " or ".join(f"line {number}" for number in numbers)
    if {hint.cause for hint in hints} == {"off-by-one"}:
        return Finding("off-by-one", f"Something on {where} is probably off by one.")
    return Finding("small-slip", f"Look at {where}: one small change there makes the code work.")


def _lines_named(hint: Finding) -> list[int]:
    """Each of these hints first names the line that it edits."""
    return [int(number) for number in re.findall(r"[Ll]ines? (\d+)", hint.text)[:1]]
