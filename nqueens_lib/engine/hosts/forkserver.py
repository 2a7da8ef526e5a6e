"""Import the engine once, and then fork a fresh child for each request. Windows cannot fork.

The server never runs a learner's code, so it is always free to guard the child that does. A
thread in the child would not be: one long step of the code can hold up all its threads.
The child's memory is capped, so that a huge allocation fails before the machine swaps.
"""

import gc
import json
import os
import pkgutil
import sys
import threading
import time
from contextlib import suppress
from itertools import takewhile
from typing import Any, NoReturn

from nqueens_lib.engine.hosts.protocol import TASKS, Message, Request, preload, serve
from nqueens_lib.engine.limits import MAX_MEMORY, offspring_seconds

GLANCE = 0.02  # seconds between looks at the memory, where it has to be watched
PULSE = 0.1  # seconds between signs of life


def main() -> None:
    """Serve the jobs on standard input, one to a line, until an empty line or the end."""
    for number, line in enumerate(takewhile(bytes.strip, sys.stdin.buffer)):
        job = json.loads(line)
        pkgutil.resolve_name(TASKS[job["request"]["task"]])
        if number == 1:  # A second job suggests that many will follow.
            preload()
        _launch(job)
        os.write(1, b'\n{"ended": true}\n')  # the child may have left a line half written


if sys.platform == "win32":
    import ctypes

    EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    LIMIT_PROCESS_MEMORY, KILL_ON_JOB_CLOSE = 0x100, 0x2000

    class JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the fields that we leave at 0 in arrays."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("classes", ctypes.c_uint32 * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def _launch(job: Message) -> None:
        """Join a job object with a memory limit. If Windows refuses, the time limit remains."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        group = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = JobLimits(flags=LIMIT_PROCESS_MEMORY | KILL_ON_JOB_CLOSE, memory=MAX_MEMORY)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(group, EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(group, ctypes.c_void_p(kernel.GetCurrentProcess()))
        _be_the_child(job)

else:
    import resource
    import select
    import signal

    CAN_CAP = sys.platform == "linux"  # macOS refuses the limit, or does not enforce it

    def _launch(job: Message) -> None:
        lifeline, held = os.pipe()  # which closes when the child ends, however it ends
        gc.freeze()  # or the child would copy every page that its collector looks at
        if not (pid := os.fork()):
            os.setsid()
            _cap_memory()
            _be_the_child(job)
        os.close(held)
        try:
            # Our input has a line when the parent gives up, and closes when it is killed.
            while not select.select([0, lifeline], [], [], None if CAN_CAP else GLANCE)[0]:
                if _memory_of_group(pid) > MAX_MEMORY:
                    break
        finally:
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(lifeline)

    def _cap_memory() -> None:
        """Limit what may be written to, since Java and Go reserve far more than they use."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        with suppress(ValueError):  # the system's limit is lower still
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY if CAN_CAP else hard, hard))

    def _memory_of_group(leader: int) -> int:
        """Add up the bytes that a child and its offspring hold."""
        with os.popen(f"ps -o rss= -g {leader} </dev/null") as listed:
            return 1024 * sum(int(word) for word in listed.read().split() if word.isdigit())


def _be_the_child(job: Message) -> NoReturn:
    channel = Channel()
    try:
        os.environ.clear()
        os.environ.update(job["environment"])
        os.chdir(os.environ["TMPDIR"])  # which the parent clears away, however we end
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
