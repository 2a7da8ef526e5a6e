"""Catch a recursive answer to an exercise that forbids one."""

from collections.abc import Sequence
from inspect import CO_GENERATOR
from traceback import walk_stack
from types import FrameType
from typing import Any

from nqueens_lib.engine.languages.line_budget import traced
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.engine.languages.syntax import FILENAME, line_of
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet
from nqueens_lib.exercises.compare import Args

OWN_STACK = Finding(
    "recursion-forbidden",
    "Keep what each waiting call would remember in a list of your own, and work on it in a loop.",
)


class Recursed(BaseException):
    """Holds the name of a function that was called while it was running, and the calling line."""


def recursion_fault(submission: Submission, cases: Sequence[Args]) -> Verdict | None:
    """Go by what runs, since a recursive function that is never called does no harm."""
    program = submission.load(monitor=lambda: traced(_on_call))
    for args in cases:
        if isinstance(error := program.call(args).error, Recursed):
            name, line = error.args
            fault = f"`{name}` is recursive, which is not allowed here"
            code = line_of(submission.runner.source, line)
            return not_yet(
                f"The results are right, but {fault}.", hint=OWN_STACK, line=line, code=code
            )
    return None


def _on_call(frame: FrameType, event: str, arg: Any) -> None:
    code = frame.f_code
    # Generators that a loop has chained together run inside each other, and that is no recursion.
    is_chained = (
        code.co_flags & CO_GENERATOR and code.co_name not in code.co_names + code.co_freevars
    )
    if code.co_filename == FILENAME and not is_chained:
        own = [(f.f_code, n) for f, n in walk_stack(frame) if f.f_code.co_filename == FILENAME][1:]
        if any(waiting is code for waiting, _ in own):
            raise Recursed(code.co_name, own[0][1])
