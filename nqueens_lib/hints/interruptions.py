"""Explain a call that never came back."""

import ast
from collections.abc import Sequence

from nqueens_lib.running.source import name_of
from nqueens_lib.verdict import Verdict, not_yet

LEAP = 500  # no search grows by this factor from one case to the next
BY_CHANCE = {"random", "shuffle", "randrange", "randint"}

DIED = not_yet(
    "The code brought Python itself to a stop.",
    hint="That can happen when it uses up the memory or the stack, or ends its own process.",
)


def too_late(limit: float, hint: str) -> Verdict:
    """Return the verdict on code that has run out of time."""
    return not_yet(f"The code was stopped at the time limit of {limit:g} s.", hint=hint)


def why_endless(tree: ast.Module, limit: float, earlier: Sequence[float]) -> str:
    """Suspect a `while` loop, if there is one and the earlier cases took no time to speak of."""
    has_loop = any(isinstance(node, ast.While) for node in ast.walk(tree))
    if not has_loop or max(earlier, default=0) * LEAP > limit:
        return ""
    if any(name_of(node) in BY_CHANCE for node in ast.walk(tree)):
        return (
            "A search that makes random moves can get stuck where no move helps. Probably it needs "
            "to restart after a while, or to try more moves before it does."
        )
    return (
        "Probably a loop never ends. Check that every path through each `while` loop changes "
        "what its condition tests."
    )
