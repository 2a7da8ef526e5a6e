"""Faults that show in the code itself: a search that never starts, or cannot tell what it finds."""

import ast
from collections.abc import Iterator

from nqueens_lib.hints.places import own_nodes, text
from nqueens_lib.running.runner import Entry, Outcome
from nqueens_lib.running.source import calls, functions, name_of
from nqueens_lib.verdict import Hint


def why_nothing(tree: ast.Module, entry: Entry, outcome: Outcome) -> Hint | None:
    """Explain a result that is empty, 0, False or None."""
    helpers = [function for function in functions(tree) if calls(function, function.name)]
    faults = (hint for helper in helpers for hint in _faults(helper, tree, entry.function))
    return next(faults, None) or _no_return(tree, entry, outcome)


def _no_return(tree: ast.Module, entry: Entry, outcome: Outcome) -> Hint | None:
    if outcome.result is not None or entry.guessed:
        return None
    parts = (part for f in functions(tree) if f.name == entry.function for part in own_nodes(f))
    if any(isinstance(part, ast.Return) and not _is_failure(part.value) for part in parts):
        return None
    if outcome.output:
        said = "The code prints, but the judge sees only what it returns. A `return` is missing."
        return Hint("printed-not-returned", said)
    return Hint("missing-return", f"`{entry.function}` has no `return` that gives its result.")


def _faults(helper: ast.FunctionDef, tree: ast.Module, entry: str) -> Iterator[Hint]:
    name, parts = helper.name, list(own_nodes(helper))
    if name != entry and _mentions(tree, name) == _mentions(helper, name):
        yield Hint("never-started", f"`{name}` is never started: only it calls itself.")
    if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in parts):
        for step in (node for node in ast.walk(tree) if isinstance(node, ast.Expr)):
            if isinstance(step.value, ast.Call) and name_of(step.value.func) == name:
                yield Hint(
                    "idle-generator",
                    f"`yield` makes `{name}` a generator, which runs only when something loops "
                    f"over it. The call on line {step.lineno} makes one and throws it away.",
                )
    elif _never_succeeds(helper):
        yield Hint(
            "no-end-condition",
            f"No call of `{name}` can report a success: it only passes on what the calls below "
            "it give. The end condition, which returns something of its own, is missing.",
        )
    for part in parts:
        if isinstance(part, ast.If):
            yield from _lost_at_the_end(part.body, helper)


def _never_succeeds(helper: ast.FunctionDef) -> bool:
    """Does it return nothing but failures, and what depends on a success of a deeper call?"""
    parts = list(own_nodes(helper))
    given = [p for p in parts if isinstance(p, ast.Assign | ast.AugAssign | ast.NamedExpr)]

    def is_relayed(value: ast.expr | None) -> bool:
        if isinstance(value, ast.Name) and value.id not in [a.arg for a in helper.args.args]:
            sources = [step.value for step in given if value.id in map(name_of, _targets(step))]
            return bool(sources) and all(_is_failure(s) or _recurses(s, helper) for s in sources)
        return _is_failure(value) or _recurses(value, helper)

    tests = (p for p in parts if isinstance(p, ast.If) and _recurses(p.test, helper))
    guarded = {step for test in tests for step in test.body}
    returns = [part for part in parts if isinstance(part, ast.Return)]
    has_result = not all(_is_failure(step.value) for step in returns)
    return has_result and all(step in guarded or is_relayed(step.value) for step in returns)


def _targets(step: ast.Assign | ast.AugAssign | ast.NamedExpr) -> list[ast.expr]:
    return step.targets if isinstance(step, ast.Assign) else [step.target]


def _is_failure(value: ast.expr | None) -> bool:
    return value is None or text(value) in ("None", "False", "0")


def _recurses(value: ast.expr | None, helper: ast.FunctionDef) -> bool:
    return isinstance(value, ast.Call) and name_of(value.func) == helper.name


def _lost_at_the_end(block: list[ast.stmt], helper: ast.FunctionDef) -> Iterator[Hint]:
    match block:
        case [ast.AugAssign(ast.Name(name), ast.Add(), ast.Constant(1)), *_] if any(
            arg.arg == name for arg in helper.args.args
        ):
            yield Hint(
                "count-as-argument",
                f"`{name}` is an argument, so adding to it changes only this call's own number. "
                "The total probably never gets back to the caller.",
            )
        case [*steps, ast.Return(None)] if _only_print(steps):
            yield Hint(
                "printed-not-returned",
                "The solutions are probably only printed. The judge sees just what is returned.",
            )


def _only_print(steps: list[ast.stmt]) -> bool:
    """Do these print, and do nothing else but name what is to be printed?"""
    names = [s for s in steps if isinstance(s, ast.Assign) and isinstance(s.targets[0], ast.Name)]
    rest = [step for step in steps if step not in names]
    return bool(rest) and all(calls(step, "print") for step in rest)


def _mentions(tree: ast.AST, name: str) -> int:
    return sum(name_of(node) == name for node in ast.walk(tree))
