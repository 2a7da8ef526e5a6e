"""Judge in a child process, which can be stopped whatever the code does."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory, TemporaryFile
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
POLL = 0.05
PATIENCE = 3  # a busy machine may stretch a time limit by this factor
STALL = 0.5  # code that has not worked for this many seconds is not just waiting its turn
WORK = 0.02  # processor seconds that show work, and not merely the child's pulse


@dataclass
class Deadline:
    """The time limit of a step, which does not count time that a busy machine gives to others."""

    seconds: float
    cpu_at_start: float
    start: float = field(default_factory=time.monotonic)
    cpu_used: float = 0.0
    last_work: float = field(default_factory=time.monotonic)

    def note(self, cpu: float) -> None:
        if cpu - self.cpu_at_start >= self.cpu_used + WORK:
            self.cpu_used, self.last_work = cpu - self.cpu_at_start, time.monotonic()

    def passed(self, now: float) -> bool:
        held_up = self.cpu_used < self.seconds and now - self.last_work < STALL
        return now - self.start >= self.seconds * (PATIENCE if held_up else 1)


def judge_in_child(source: str, exercise: str | None, seconds: float, stop: Event) -> Verdict:
    """Run the referee in a new process. Setting `stop` acts like Ctrl-C, from another thread."""
    deadline, step = Deadline(START_LIMIT, 0.0), None
    with _child({"source": source, "exercise": exercise, "seconds": seconds}) as messages:
        while not stop.is_set():
            try:
                message = messages.get(timeout=POLL)
            except Empty:
                if deadline.passed(time.monotonic()):
                    return _prepared(step, "if_late")
                continue
            if message is None:
                return _prepared(step, "if_dead")
            if "verdict" in message:
                return from_data(message["verdict"])
            if "seconds" in message:
                deadline, step = Deadline(message["seconds"], message["cpu"]), message
            deadline.note(message["cpu"])
    raise KeyboardInterrupt


def _prepared(step: Message | None, ending: str) -> Verdict:
    if step is None:
        raise OSError(f"the judge could not start a child process with {sys.executable}")
    return from_data(step[ending])


@contextmanager
def _child(request: Message) -> Iterator[SimpleQueue[Message | None]]:
    """Start a child in an empty folder, yield its messages, and leave nothing running."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, TemporaryFile() as stdin:
        stdin.write(json.dumps(request).encode())
        stdin.seek(0)
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", START, str(Path(nqueens_lib.__file__).parents[1])],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | ENVIRONMENT,
            start_new_session=True,
        )
        try:
            messages: SimpleQueue[Message | None] = SimpleQueue()
            Thread(target=_listen, args=(process.stdout, messages), daemon=True).start()
            yield messages
        finally:
            _kill(process)


def _listen(pipe: IO[bytes], messages: SimpleQueue[Message | None]) -> None:
    with pipe:
        for line in pipe:
            with suppress(ValueError):  # a line cut short, or a greeting from a start-up script
                messages.put(json.loads(line))
    messages.put(None)


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":  # on Windows, the child's job object takes its offspring along
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
