"""Tell a recursion that is too deep from one that is endless."""

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from nqueens_lib.engine.languages.line_budget import LineBudget
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.wording import clip

ROOM = 10_000  # more could overflow the machine's own stack, in calls that pass through C
REPEATS = 10
MAX_LINES = 1_000_000
TOO_DEEP = Finding(
    "deep-recursion",
    "The recursion does end, and with more room its result is right. Raise the limit with "
    "`sys.setrecursionlimit`, or turn the calls that only move on into a loop.",
)


def too_deep(failure: Failure) -> Finding | None:
    """Give a hint if the call that ran out of depth is right once it has more."""
    error = failure.outcome.error
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    in_generator = any(frame.f_code.co_flags & inspect.CO_GENERATOR for frame, _ in frames)
    if in_generator and sys.platform == "emscripten":
        return None  # more room would overflow the small stack of a browser's worker

    @contextmanager
    def with_room() -> Iterator[None]:
        sys.setrecursionlimit(ROOM)
        with LineBudget(MAX_LINES).enforced():
            yield

    outcome = failure.submission.load(monitor=with_room).call(failure.args)
    return TOO_DEEP if failure.problem.accepts(failure.args, outcome) else None


def standing_still(error: BaseException) -> Finding | None:
    """Say so if the inner calls of an endless recursion all have the same numbers."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-REPEATS:]
    calls = {(frame.f_code.co_name, _numbers(frame)) for frame in frames}
    name, numbers = calls.pop()
    if calls or not numbers:
        return None
    return Finding(
        "endless-recursion",
        f"`{name}` calls itself again and again with `{clip(numbers, 80)}`, so it never comes "
        "closer to its end condition. Look at how the values for the next call are made.",
    )


def _numbers(frame: FrameType) -> str:
    """Write a call's arguments out, if all are small integers."""
    names = [n for n in frame.f_code.co_varnames[: frame.f_code.co_argcount] if n != "self"]
    values = {name: frame.f_locals.get(name) for name in names}
    if all(type(value) is int and value.bit_length() < 64 for value in values.values()):
        return ", ".join(f"{name}={value}" for name, value in values.items())
    return ""
