"""Carry out a task in a child process, which can be stopped whatever the code does."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import IO, Any, Self, TypeAlias

from nqueens_lib.engine import limits as timekeeper
from nqueens_lib.engine.languages.syntax import MAX_BYTES
from nqueens_lib.engine.verdict import from_data
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.exercise import Exercise

Message: TypeAlias = dict[str, Any]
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


START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); "
    "from nqueens_lib.engine.hosts.forkserver import main; main()"
)
# A fixed hash seed makes a verdict repeat. One thread keeps NumPy within the memory cap.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
GRACE = 2.0  # seconds for a launcher to clear its child away


class Launcher:
    """A running `launcher`. The last of its messages on each request has the key "ended"."""

    def __init__(self) -> None:
        self._messages: SimpleQueue[Message] = SimpleQueue()
        self.is_free = True
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", START, str(Path(__file__).parents[3])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env=os.environ | ENVIRONMENT,
            start_new_session=True,
        )
        Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()

    def send(self, request: Message) -> None:
        self.is_free = False
        with suppress(OSError):  # one that did not start is noticed by its silence
            if pipe := self._process.stdin:
                pipe.write(json.dumps(request).encode() + b"\n")
                pipe.flush()

    def receive(self, seconds: float) -> Message | None:
        """Return the next message, or None if it does not come in time."""
        with suppress(Empty):
            message = self._messages.get(timeout=seconds)
            self.is_free = message.get("ended", False)
            return message
        return None

    def close(self) -> None:
        """Leave nothing running. On Windows, the job object takes the code's offspring along."""
        with suppress(OSError, subprocess.TimeoutExpired):
            if self._process.stdin:
                self._process.stdin.close()
            self._process.wait(0 if sys.platform == "win32" else GRACE)
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in pipe:
                with suppress(ValueError):  # a line cut short, or a start-up script's greeting
                    if isinstance(message := json.loads(line), dict):
                        self._messages.put(message)
        self._messages.put({"ended": False})  # and it will serve no other request


class Batch(Event):
    """A signal to stop, for many runs that also share their launchers. Use it in a `with`."""

    def __init__(self) -> None:
        super().__init__()
        self.idle: list[Launcher] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.set()
        while self.idle:
            self.idle.pop().close()


@contextmanager
def launched(request: Message, stop: Event) -> Iterator[Launcher]:
    """Start a child in an empty folder, and see to it that the child is gone afterwards."""
    idle = stop.idle if isinstance(stop, Batch) else []
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            launcher = idle.pop()
        except IndexError:
            launcher = Launcher()
        try:
            launcher.send({**request, "folder": folder})
            yield launcher
        finally:
            if launcher.is_free and isinstance(stop, Batch) and not stop.is_set():
                idle.append(launcher)
            else:
                launcher.close()
