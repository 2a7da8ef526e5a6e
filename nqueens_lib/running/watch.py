"""Tell whoever can stop the learner's code what to say if they have to.

Python cannot end an endless loop from within. The parent process can, and so can the page that
owns the worker. So each step is announced with its verdicts for lateness and death ready-made,
and the watcher needs no logic of its own.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from nqueens_lib.verdict import Verdict

TIME_LIMIT = 5.0


@dataclass(frozen=True)
class Step:
    """A piece of work that is about to start."""

    label: str
    seconds: float
    if_late: Verdict
    if_dead: Verdict


class Watch:
    """Announces steps to a listener."""

    def __init__(self, listener: Callable[[Step], None], *, seconds: float = TIME_LIMIT) -> None:
        self.seconds = seconds
        self._listener = listener

    def begin(self, label: str, if_late: Verdict, if_dead: Verdict) -> None:
        """Start the clock afresh."""
        self._step, self._start = Step(label, self.seconds, if_late, if_dead), time.monotonic()
        self._listener(self._step)

    def settle_for(self, label: str, verdict: Verdict) -> None:
        """Begin work that can only add to a verdict, which stands if the work is cut short."""
        self.begin(label, verdict, verdict)

    def printed(self, output: str) -> None:
        """Announce the step again, with the output so far and the time that is left."""
        left = max(0.0, self.seconds - (time.monotonic() - self._start))
        if_late = replace(self._step.if_late, output=output)
        if_dead = replace(self._step.if_dead, output=output)
        self._listener(Step(self._step.label, left, if_late, if_dead))
