"""Blame a step, and choose among several."""

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run


def blame(run: Run, step: int, what: str, *squares: Square) -> WrongStep:
    """Blame a step's own line, in a sentence that goes on from "Line 12"."""
    line = run.events[step].line
    return WrongStep(step, line, f"Line {line} {what}.", squares)


def earliest(*found: WrongStep | None) -> WrongStep | None:
    """Of two at one step, the one that is named first says more."""
    return min(filter(None, found), key=lambda wrong: wrong.step, default=None)
