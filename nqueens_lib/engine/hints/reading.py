"""Faults that show in the code itself: a search that never starts, or cannot tell what it finds."""

import ast
from collections.abc import Iterator

from nqueens_lib.engine.hints.places import own_nodes, targets_of, text
from nqueens_lib.engine.languages.program import Entry, Outcome
from nqueens_lib.engine.languages.syntax import (
    callee,
    calls,
    dropped_calls,
    functions,
    name_of,
    parse,
    recursive,
)
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.exercises.signature import same_name


def why_nothing(tree: ast.Module, entry: Entry, outcome: Outcome) -> Finding | None:
    """Explain a result that is empty, 0, False or None."""
    faults = (hint for helper in recursive(tree) for hint in _faults(helper, tree, entry.function))
    return next(faults, None) or _no_return(tree, entry, outcome)


def unwritten(task: Attempt) -> str | None:
    """Name a function of the starter that holds nothing but `pass`, `...` or a docstring."""
    exercise, own = task.exercise, functions(task.tree) if task.tree else []
    for name in (exercise.function, *(f.name for f in functions(parse(exercise.starter)))):
        steps = [step for f in own if same_name(f.name, name) for step in f.body]
        if steps and all(map(_is_filler, steps)):
            return name
    return None


def _is_filler(step: ast.stmt) -> bool:
    is_constant = isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant)
    return is_constant or isinstance(step, ast.Pass)


def _no_return(tree: ast.Module, entry: Entry, outcome: Outcome) -> Finding | None:
    if outcome.result is not None or entry.guessed:
        return None
    parts = (part for f in functions(tree) if f.name == entry.function for part in own_nodes(f))
    if any(isinstance(part, ast.Return) and not _is_failure(part.value) for part in parts):
        return None
    if outcome.output:
        said = "The code prints, but the judge sees only what it returns. A `return` is missing."
        return Finding("printed-not-returned", said)
    return Finding("missing-return", f"`{entry.function}` has no `return` that gives its result.")


def _faults(helper: ast.FunctionDef, tree: ast.Module, entry: str) -> Iterator[Finding]:
    name, parts = helper.name, list(own_nodes(helper))
    if name != entry and _mentions(tree, name) == _mentions(helper, name):
        yield Finding("never-started", f"`{name}` is never started: only it calls itself.")
    if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in parts):
        for step in dropped_calls(tree, name):
            yield Finding(
                "idle-generator",
                f"`yield` makes `{name}` a generator, which runs only when something loops over "
                f"it. The call on line {step.lineno} makes one and throws it away.",
            )
    elif _never_succeeds(helper):
        yield Finding(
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
            sources = [step.value for step in given if value.id in map(name_of, targets_of(step))]
            return bool(sources) and all(
                _is_failure(s) or callee(s) == helper.name for s in sources
            )
        return _is_failure(value) or callee(value) == helper.name

    tests = (p for p in parts if isinstance(p, ast.If) and callee(p.test) == helper.name)
    guarded = {step for test in tests for step in test.body}
    returns = [part for part in parts if isinstance(part, ast.Return)]
    has_result = not all(_is_failure(step.value) for step in returns)
    return has_result and all(step in guarded or is_relayed(step.value) for step in returns)


def _is_failure(value: ast.expr | None) -> bool:
    return value is None or text(value) in ("None", "False", "0")


def _lost_at_the_end(block: list[ast.stmt], helper: ast.FunctionDef) -> Iterator[Finding]:
    match block:
        case [ast.AugAssign(ast.Name(name), ast.Add(), ast.Constant(1)), *_] if any(
            arg.arg == name for arg in helper.args.args
        ):
            yield Finding(
                "count-as-argument",
                f"`{name}` is an argument, so adding to it changes only this call's own number. "
                "The total probably never gets back to the caller.",
            )
        case [*steps, ast.Return(None)] if _only_print(steps):
            yield Finding(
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
