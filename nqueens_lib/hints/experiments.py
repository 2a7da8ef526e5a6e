"""Test a guess at the cause: edit a copy of the code, and see whether it then works."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from nqueens_lib.hints import edits, recursion
from nqueens_lib.hints.failure import Failure
from nqueens_lib.hints.undo import missing_undo
from nqueens_lib.running.confinement import Allowance
from nqueens_lib.running.python import PythonRunner
from nqueens_lib.running.source import PARSE_ERRORS
from nqueens_lib.verdict import Hint

Edit: TypeAlias = Callable[[ast.AST], edits.Edits]
Guess: TypeAlias = tuple[str, Hint]
"""A whole program, edited, and the hint to give if it works."""

MAX_NODES = 3000  # several times the longest honest answer
LINES_FOR_ONE = 200_000
LINES_FOR_ALL = 600_000
COST_OF_LOADING = 4000  # in lines, so that guesses that fail at once are not free

COMMON: Sequence[Edit] = (
    edits.shared_rows,
    edits.shared_containers,
    edits.saved_reference,
    edits.early_return,
    missing_undo,
    edits.giving_up,
    edits.idle_comparison,
    edits.lost_total,
    edits.missing_nonlocal,
    recursion.dropped_result,
    recursion.wrong_step,
)


def guesses(tree: ast.Module, kinds: Sequence[Edit]) -> Iterator[Guess]:
    """Yield the program with one edit made, for every edit of these kinds that fits."""
    places = [
        (parent, field, node)
        for parent in ast.walk(tree)
        for field, value in ast.iter_fields(parent)
        for node in (value if isinstance(value, list) else [value])
        if isinstance(node, ast.expr | ast.stmt)
    ]
    for kind in kinds if len(places) <= MAX_NODES else ():
        for parent, field, node in places:
            for code, hint in kind(node):
                with suppress(SyntaxError):
                    yield _edited(tree, parent, field, node, code), hint


def confirmed(candidates: Iterable[Guess], failure: Failure) -> Hint | None:
    """Return the hint of the first guess that gets the failure's cases right, if one does."""
    left = LINES_FOR_ALL
    for source, hint in candidates:
        allowance = Allowance(LINES_FOR_ONE)
        if _works(source, failure, allowance):
            return hint
        left -= COST_OF_LOADING + LINES_FOR_ONE - allowance.lines
        if left < 0:
            break
    return None


def _works(source: str, failure: Failure, allowance: Allowance) -> bool:
    try:
        edited = failure.submission.with_runner(PythonRunner.of(source))
    except PARSE_ERRORS:
        return False
    program = edited.load(monitor=allowance.enforced)
    return all(failure.accepts(args, program.call(args)) for args in failure.cases)


def _edited(tree: ast.Module, parent: ast.AST, field: str, node: ast.AST, code: str) -> str:
    """Write the program out with `code` in the place of `node`, and leave the tree as it was."""
    is_statement = isinstance(node, ast.stmt)
    new: list[ast.AST] = (
        [*ast.parse(code).body] if is_statement else [ast.parse(code, mode="eval").body]
    )
    old = getattr(parent, field)
    if isinstance(old, list):
        setattr(parent, field, [part for item in old for part in (new if item is node else [item])])
    else:
        setattr(parent, field, new[0])
    try:
        return ast.unparse(tree)
    finally:
        setattr(parent, field, old)
