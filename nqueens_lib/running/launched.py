"""The parent's end of a launcher: start one, talk to it, keep it for a batch, and close it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import IO, Any, Self, TypeAlias

Message: TypeAlias = dict[str, Any]

START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); "
    "from nqueens_lib.running.launcher import main; main()"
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
            [sys.executable, "-P", "-c", START, str(Path(__file__).parents[2])],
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
