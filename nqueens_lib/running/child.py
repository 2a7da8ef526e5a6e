"""The child process: carry out one task, and report in lines of JSON."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from nqueens_lib.exercises.reader import parse
from nqueens_lib.running import limits
from nqueens_lib.running.timekeeper import Step, Timekeeper
from nqueens_lib.verdict import Verdict, to_data

PULSE = 0.1  # seconds between signs of life
TICKS = 100  # in a second, as /proc counts them


class Channel:
    """A private line to the parent. The code's own standard streams lead nowhere."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "w", encoding="ascii")
        self._lock = threading.Lock()
        for descriptor in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

    def send(self, **message: Any) -> None:
        line = json.dumps({"cpu": time.process_time() + _offspring_seconds(), **message}) + "\n"
        with self._lock:
            try:
                self._pipe.write(line)
                self._pipe.flush()
            except OSError:  # the parent is gone, and on Windows nobody else would stop us
                os._exit(1)

    def announce(self, step: Step) -> None:
        self.send(
            seconds=step.seconds, if_late=to_data(step.if_late), if_dead=to_data(step.if_dead)
        )

    def pulse(self) -> NoReturn:
        """Keep telling the parent how much processor time we have had."""
        launcher = _parent()
        while _parent() == launcher:
            time.sleep(PULSE)
            self.send()
        os._exit(1)


def _parent() -> int | None:
    """On Windows an orphan keeps its parent's number, and asking for it holds up the code."""
    return None if sys.platform == "win32" else os.getppid()


def _offspring_seconds() -> float:
    """Add up the processor time of programs that we started. Only Linux tells of running ones."""
    seconds = sum(os.times()[2:4])
    with suppress(OSError):
        for pid in Path(f"/proc/self/task/{os.getpid()}/children").read_bytes().split():
            fields = Path(f"/proc/{int(pid)}/stat").read_bytes().rpartition(b")")[2].split()
            seconds += sum(map(int, fields[11:15])) / TICKS
    return seconds


def serve(request: dict[str, Any]) -> NoReturn:
    """Carry out a request, and end this process."""
    try:
        os.chdir(request["folder"])
        os.environ["TMPDIR"] = request["folder"]  # which the parent clears away, however we end
        channel = Channel()
        limits.cap_memory()
        threading.Thread(target=channel.pulse, daemon=True).start()
        module, _, name = request["task"].partition(":")
        function, text = getattr(import_module(module), name), request["exercise"]
        timekeeper = Timekeeper(channel.announce, seconds=request["seconds"])
        result = function(request["source"], text and parse(text), timekeeper, **request["options"])
        if isinstance(result, Verdict):
            channel.send(verdict=to_data(result))
        else:
            channel.send(data=result)
    finally:
        os._exit(0)  # without waiting for any thread that the code has started
