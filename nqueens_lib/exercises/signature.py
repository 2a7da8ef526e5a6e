"""What a function takes and gives, as the Python starter declares it."""

import ast
from typing import NamedTuple


class Signature(NamedTuple):
    """Each type is an annotation as it is written, or empty if there is none."""

    function: str
    parameters: dict[str, str]
    result: str
    in_place: bool
    """Is the result the first argument as the call leaves it?"""


def signature_in(tree: ast.Module, function: str, *, in_place: bool) -> Signature | None:
    """Read the signature of a function or a method, if the code defines it.

    >>> signature_in(ast.parse("def f(self, n: int, k) -> list[str]: pass"), "f", in_place=False)
    Signature(function='f', parameters={'n': 'int', 'k': ''}, result='list[str]', in_place=False)
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and same_name(node.name, function):
            taken = {arg.arg: _text(arg.annotation) for arg in node.args.args if arg.arg != "self"}
            return Signature(function, taken, _text(node.returns), in_place)
    return None


def same_name(a: str, b: str) -> bool:
    """Are these one name, in camelCase or snake_case?"""
    return a.replace("_", "").lower() == b.replace("_", "").lower()


def _text(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation) if annotation else ""
