"""Tell whoever can stop the learner's code what to say if they have to.

Python cannot end an endless loop from within. The parent process can, and so can the page that
owns the worker. So each step is announced with its verdicts for lateness and death ready-made,
and the listener needs no logic of its own.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from nqueens_lib.engine.verdict import Verdict

TIME_LIMIT = 5.0


class Step(NamedTuple):
    """A piece of work that is about to start."""

    label: str
    seconds: float | None
    """The time allowed, or None if the step is under way and only its verdicts are new."""
    if_late: Verdict
    if_dead: Verdict


class Timekeeper:
    """Announces steps to a listener."""

    def __init__(self, listener: Callable[[Step], None], *, seconds: float = TIME_LIMIT) -> None:
        self.seconds = seconds
        self._listener = listener

    def begin(self, label: str, if_late: Verdict, if_dead: Verdict, *, seconds: float = 0) -> None:
        """Start the clock afresh, for the usual time unless `seconds` are given."""
        self._step = Step(label, seconds or self.seconds, if_late, if_dead)
        self._listener(self._step)

    def stretched(self, factor: float) -> "Timekeeper":
        """Return one for work that a count bounds, so that a slow phone gets the same result."""
        return Timekeeper(self._listener, seconds=factor * self.seconds)

    def settle_for(self, label: str, verdict: Verdict) -> None:
        """Begin work that can only add to a verdict, which stands if the work is cut short."""
        self.begin(label, verdict, verdict)

    def printed(self, output: str) -> None:
        """Announce the step again, with the output so far."""
        label, _, *endings = self._step
        self._listener(Step(label, None, *(replace(end, output=output) for end in endings)))
