"""Tell a recursion that is too deep from one that is endless, by giving it more room."""

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from nqueens_lib.hints.failure import Failure
from nqueens_lib.running.confinement import Allowance
from nqueens_lib.verdict import Hint

ROOM = 10_000  # more could overflow the machine's own stack, in calls that pass through C
MAX_LINES = 1_000_000
TOO_DEEP = Hint(
    "deep-recursion",
    "The recursion does end, and with more room its result is right. Raise the limit with "
    "`sys.setrecursionlimit`, or turn the calls that only move on into a loop.",
)


def too_deep(failure: Failure) -> Hint | None:
    """Give a hint if the call that ran out of depth is right once it has more."""
    error = failure.outcome.error
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    in_generator = any(frame.f_code.co_flags & inspect.CO_GENERATOR for frame, _ in frames)
    if in_generator and sys.platform == "emscripten":
        return None  # more room would overflow the small stack of a browser's worker

    @contextmanager
    def with_room() -> Iterator[None]:
        sys.setrecursionlimit(ROOM)
        with Allowance(MAX_LINES).enforced():
            yield

    outcome = failure.submission.load(monitor=with_room).call(failure.args)
    return TOO_DEEP if failure.accepts(failure.args, outcome) else None
