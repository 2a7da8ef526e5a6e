"""Carry out a task in a child process, which can be stopped whatever the code does."""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.running import timekeeper
from nqueens_lib.running.launched import Batch, Message, launched
from nqueens_lib.running.source import MAX_BYTES
from nqueens_lib.verdict import from_data

START_LIMIT = 60.0
POLL = 0.05
MAX_TICK = 0.25  # a longer wait for one poll means that we were paused, or the machine slept
PATIENCE = 3  # a busy machine may stretch a time limit by this factor
STALL = 0.5  # code that has not worked for this many seconds is not just waiting its turn
WORK = 0.02  # processor seconds that show work, and not merely the child's pulse


@dataclass
class Deadline:
    """The time limit of a step. Time that is given to other programs, or slept, does not count."""

    seconds: float
    cpu_at_start: float
    elapsed: float = 0.0
    cpu_used: float = 0.0
    last_work: float = 0.0

    def tick(self, seconds: float) -> None:
        self.elapsed += min(seconds, MAX_TICK)

    def note(self, cpu: float) -> None:
        if cpu - self.cpu_at_start >= self.cpu_used + WORK:
            self.cpu_used, self.last_work = cpu - self.cpu_at_start, self.elapsed

    @property
    def passed(self) -> bool:
        held_up = self.cpu_used < self.seconds and self.elapsed - self.last_work < STALL
        return self.elapsed >= self.seconds * (PATIENCE if held_up else 1)


def run_in_child(
    task: str,
    source: str,
    exercise: str | Exercise | None,
    stop: Event,
    *,
    preload: Sequence[str] = (),
    **options: Any,
) -> Any:
    """Call `module:function` in a new process, with the source, the exercise and a timekeeper.

    Return its verdict or its JSON data, or the verdict that it has announced for a step that is
    late or dies. Setting `stop` acts like Ctrl-C, from another thread. A `Batch` imports the
    modules to `preload` once for all its runs.
    """
    if not isinstance(source, str):
        raise TypeError(f"source must be the code as a string, not {type(source).__name__}")
    if len(source[: MAX_BYTES + 1].encode(errors="replace")) > MAX_BYTES:
        raise ValueError("the code is above the limit of 10 MB")
    asked = exercise if isinstance(exercise, Exercise | None) else find(exercise)
    request = {
        "task": task,
        "source": source,
        "exercise": asked and asked.text,
        "options": options,
        "seconds": timekeeper.TIME_LIMIT,
        "preload": [task.partition(":")[0], *(preload if isinstance(stop, Batch) else ())],
    }
    return _await(request, stop)


def _await(request: Message, stop: Event) -> Any:
    deadline = Deadline(START_LIMIT, 0.0)
    known: Message = {}
    with launched(request, stop) as launcher:
        now = time.monotonic()
        while not stop.is_set():
            before, now = now, time.monotonic()
            deadline.tick(now - before)
            if (message := launcher.receive(POLL)) is None:
                if deadline.passed:
                    return _result(known, "if_late")
                continue
            if "ended" in message:
                return _result(known, "if_dead")
            known |= message
            if message.get("seconds"):
                deadline = Deadline(message["seconds"], message["cpu"])
            deadline.note(message["cpu"])
    raise KeyboardInterrupt


def _result(known: Message, ending: str) -> Any:
    if "data" in known:
        return known["data"]
    if verdict := known.get("verdict", known.get(ending)):
        return from_data(verdict)
    raise OSError(f"the judge could not start a child process with {sys.executable}")
