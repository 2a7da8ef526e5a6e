"""A wrong step."""

from typing import NamedTuple

from nqueens_lib.board import Square
from nqueens_lib.tracing.run import Run


class WrongStep(NamedTuple):
    """A step that accounts for a failure. Steps count from 0."""

    step: int
    line: int
    why: str
    squares: tuple[Square, ...] = ()
    """The squares that `why` speaks of."""


def blame(run: Run, step: int, what: str, *squares: Square) -> WrongStep:
    """Blame a step's own line, in a sentence that goes on from "Line 12"."""
    line = run.events[step].line
    return WrongStep(step, line, f"Line {line} {what}.", squares)


def earliest(*found: WrongStep | None) -> WrongStep | None:
    """Of two at one step, the one that is named first says more."""
    return min(filter(None, found), key=lambda wrong: wrong.step, default=None)
