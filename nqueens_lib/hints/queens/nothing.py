"""Explain a search that finds nothing for any n, not even for 1."""

import ast

from nqueens_lib.running.source import calls, functions, name_of
from nqueens_lib.verdict import Hint


def why_nothing(tree: ast.Module) -> Hint | None:
    """Look for a recursive helper that never starts, or that cannot pass on what it finds."""
    for helper in (f for f in functions(tree) if calls(f, f.name)):
        if _mentions(tree, helper.name) == _mentions(helper, helper.name):
            return Hint(
                "never-started", f"`{helper.name}` is probably never started: only it calls itself."
            )
        for node in ast.walk(helper):
            if isinstance(node, ast.If) and (hint := _lost_at_the_end(node.body, helper)):
                return hint
    return None


def _lost_at_the_end(block: list[ast.stmt], helper: ast.FunctionDef) -> Hint | None:
    match block:
        case [ast.AugAssign(ast.Name(name), ast.Add(), ast.Constant(1)), *_] if any(
            arg.arg == name for arg in helper.args.args
        ):
            return Hint(
                "count-as-argument",
                f"`{name}` is an argument, so adding to it changes only this call's own number. "
                "The total probably never gets back to the caller.",
            )
        case [*steps, ast.Return(None)] if steps and all(calls(step, "print") for step in steps):
            return Hint(
                "printed-not-returned",
                "The solutions are probably only printed. The judge sees just what is returned.",
            )
    return None


def _mentions(tree: ast.AST, name: str) -> int:
    return sum(name_of(node) == name for node in ast.walk(tree))
