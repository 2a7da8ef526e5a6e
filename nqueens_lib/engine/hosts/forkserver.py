"""Import the judge once, and then fork a fresh child for each request. Windows cannot fork.

The launcher never runs a learner's code, so it is always free to guard the child that does. A
thread in the child would not be: one long step of the code can hold up all its threads.
"""

import gc
import json
import os
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from nqueens_lib.engine.hosts import memory as limits
from nqueens_lib.engine.limits import Step, Timekeeper
from nqueens_lib.engine.verdict import Verdict, to_data
from nqueens_lib.exercises.reader import parse

GLANCE = 0.02  # seconds between looks at the memory, where it has to be watched


def main() -> None:
    """Serve the requests on standard input, one to a line, until it is closed."""
    for line in sys.stdin.buffer:
        request = json.loads(line)
        for module in request["preload"]:
            import_module(module)
        _launch(request)
        os.write(1, b'\n{"ended": true}\n')  # the child may have left a line half written


if sys.platform == "win32":

    def _launch(request: dict[str, Any]) -> None:
        serve(request)

else:
    import select
    import signal

    def _launch(request: dict[str, Any]) -> None:
        is_capped = limits.can_cap_memory()
        lifeline, held = os.pipe()  # which closes when the child ends, however it ends
        gc.freeze()  # or the child would copy every page that its collector looks at
        if not (pid := os.fork()):
            os.setsid()
            serve(request)
        os.close(held)
        try:
            # Our input closes when the parent gives up, and also when it is killed.
            while not select.select([0, lifeline], [], [], None if is_capped else GLANCE)[0]:
                if limits.memory_of_group(pid) > limits.MAX_MEMORY:
                    break
        finally:
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(lifeline)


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
