"""Carry out a task in a child process, which can be stopped whatever the code does."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import IO, Any, TypeAlias

import nqueens_lib
from nqueens_lib.verdict import Verdict, from_data

Message: TypeAlias = dict[str, Any]

START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); "
    "from nqueens_lib.running.child import main; main()"
)
# A fixed hash seed makes a verdict repeat. One thread keeps NumPy within the memory cap.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
START_LIMIT = 60.0
GRACE = 1.0  # seconds for the child's guard to tidy up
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


def run_in_child(task: str, arguments: Message, seconds: float, stop: Event) -> Any:
    """Call `module:function` in a new process, with these arguments and a `timekeeper`.

    Return its verdict or its JSON data, or the verdict that it has announced for a step that is
    late or dies. Setting `stop` acts like Ctrl-C, from another thread.
    """
    deadline, step = Deadline(START_LIMIT, 0.0), None
    with _child({"task": task, "arguments": arguments, "seconds": seconds}) as messages:
        now = time.monotonic()
        while not stop.is_set():
            before, now = now, time.monotonic()
            deadline.tick(now - before)
            try:
                message = messages.get(timeout=POLL)
            except Empty:
                if deadline.passed:
                    return _prepared(step, "if_late")
                continue
            if message is None:
                return _prepared(step, "if_dead")
            if "verdict" in message:
                return from_data(message["verdict"])
            if "data" in message:
                return message["data"]
            if "if_late" in message:
                step = message
            if message.get("seconds"):
                deadline = Deadline(message["seconds"], message["cpu"])
            deadline.note(message["cpu"])
    raise KeyboardInterrupt


def _prepared(step: Message | None, ending: str) -> Verdict:
    if step is None:
        raise OSError(f"the judge could not start a child process with {sys.executable}")
    return from_data(step[ending])


@contextmanager
def _child(request: Message) -> Iterator[SimpleQueue[Message | None]]:
    """Start a child in an empty folder, yield its messages, and leave nothing running."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", START, str(Path(nqueens_lib.__file__).parents[1])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | ENVIRONMENT,
            start_new_session=True,
        )
        try:
            messages: SimpleQueue[Message | None] = SimpleQueue()
            Thread(target=_listen, args=(process.stdout, messages), daemon=True).start()
            _send(process.stdin, request)
            yield messages
        finally:
            _kill(process)


def _send(pipe: IO[bytes] | None, request: Message) -> None:
    with suppress(OSError):  # a child that did not start is noticed by its silence
        if pipe:
            pipe.write(json.dumps(request).encode() + b"\n")
            pipe.flush()


def _listen(pipe: IO[bytes], messages: SimpleQueue[Message | None]) -> None:
    with pipe:
        for line in pipe:
            with suppress(ValueError):  # a line cut short, or a greeting from a start-up script
                messages.put(json.loads(line))
    messages.put(None)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        if process.stdin:
            process.stdin.close()  # on which the guard ends the worker, and clears it away
    if sys.platform != "win32":  # on Windows, the child's job object takes its offspring along
        with suppress(subprocess.TimeoutExpired):
            process.wait(GRACE)
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
