"""Import the engine once, and then fork a fresh child for each request. Windows cannot fork.

The server never runs a learner's code, so it is always free to guard the child that does. A
thread in the child would not be: one long step of the code can hold up all its threads.
"""

import gc
import json
import os
import pkgutil
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

from nqueens_lib.engine.hosts import memory
from nqueens_lib.engine.hosts.protocol import TASKS, Message, Request, serve
from nqueens_lib.engine.limits import MAX_MEMORY, offspring_seconds
from nqueens_lib.engine.problem import puzzles

GLANCE = 0.02  # seconds between looks at the memory, where it has to be watched
PULSE = 0.1  # seconds between signs of life


def main() -> None:
    """Serve the jobs on standard input, one to a line, until it is closed."""
    for number, line in enumerate(sys.stdin.buffer):
        job = json.loads(line)
        pkgutil.resolve_name(TASKS[job["request"]["task"]])
        if number == 1:  # Few answers need these, but a class has many answers.
            import_module("nqueens_lib.engine.hints.diagnosis")
            list(puzzles())
        _launch(job)
        os.write(1, b'\n{"ended": true}\n')  # the child may have left a line half written


if sys.platform == "win32":

    def _launch(job: Message) -> None:
        _be_the_child(job)

else:
    import select
    import signal

    def _launch(job: Message) -> None:
        is_capped = memory.can_cap_memory()
        lifeline, held = os.pipe()  # which closes when the child ends, however it ends
        gc.freeze()  # or the child would copy every page that its collector looks at
        if not (pid := os.fork()):
            os.setsid()
            _be_the_child(job)
        os.close(held)
        try:
            # Our input closes when the parent gives up, and also when it is killed.
            while not select.select([0, lifeline], [], [], None if is_capped else GLANCE)[0]:
                if memory.memory_of_group(pid) > MAX_MEMORY:
                    break
        finally:
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(lifeline)


def _be_the_child(job: Message) -> NoReturn:
    channel = Channel()
    try:
        os.chdir(job["folder"])
        os.environ["TMPDIR"] = job["folder"]  # which the parent clears away, however we end
        memory.cap_memory()
        threading.Thread(target=channel.pulse, daemon=True).start()
        request = Request.from_data(job["request"])
        channel.send(reply=serve(request, lambda step: channel.send(step=step)))
    except Exception as error:
        channel.send(error=str(error))
    finally:
        os._exit(0)  # without waiting for any thread that the code has started


class Channel:
    """The child's private line to the parent. The code's own standard streams lead nowhere."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "w", encoding="ascii")
        self._lock = threading.Lock()
        for descriptor in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

    def send(self, **message: Any) -> None:
        line = json.dumps({"cpu": time.process_time() + offspring_seconds(), **message}) + "\n"
        with self._lock:
            try:
                self._pipe.write(line)
                self._pipe.flush()
            except OSError:  # the parent is gone, and on Windows nobody else would stop us
                os._exit(1)

    def pulse(self) -> NoReturn:
        """Keep telling the parent how much CPU time we have had."""
        server = _parent()
        while _parent() == server:
            time.sleep(PULSE)
            self.send()
        os._exit(1)


def _parent() -> int | None:
    """On Windows an orphan keeps its parent's number, and asking for it holds up the code."""
    return None if sys.platform == "win32" else os.getppid()
