"""Cap this process's memory, and see to it that it does not outlive its parent."""

import os
import sys
from contextlib import suppress
from typing import NoReturn

MAX_MEMORY = 2**30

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
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def impose() -> None:
        """Join a job object with a memory limit. If Windows refuses, the time limit remains."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = JobLimits(
            flags=LIMIT_PROCESS_MEMORY | KILL_ON_JOB_CLOSE, process_memory=MAX_MEMORY
        )
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

else:
    import resource
    import select
    import signal

    GLANCE = 0.02  # seconds between looks at the memory, where it has to be watched

    def impose() -> None:
        """Split in two. One process returns and does the work, and the other guards it.

        A thread could not be the guard, since one long step of the code can hold up all threads.
        """
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        is_capped = _cap_address_space()
        if worker := os.fork():
            _guard(worker, watch_memory=not is_capped)

    def _cap_address_space() -> bool:
        """Make a huge allocation fail at once. macOS refuses the limit, or does not enforce it."""
        with suppress(ValueError, OSError):
            _, hard = resource.getrlimit(resource.RLIMIT_AS)
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, hard))
        return sys.platform == "linux" and resource.getrlimit(resource.RLIMIT_AS)[0] == MAX_MEMORY

    def _guard(worker: int, *, watch_memory: bool) -> NoReturn:
        """Wait until the parent closes our input, as it does however it ends. Then end it all."""
        try:
            os.close(1)  # so that the parent notices the worker's death
            while not select.select([0], [], [], GLANCE if watch_memory else None)[0]:
                if _memory_in_use() > MAX_MEMORY:
                    break
        finally:
            os.kill(worker, signal.SIGKILL)
            os.waitpid(worker, 0)
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)

    def _memory_in_use() -> int:
        """Add up what the processes of our group hold, in bytes."""
        import subprocess  # late, since it takes longer to import than most cases do to run

        with suppress(OSError):
            listed = subprocess.run(
                ["ps", "-o", "rss=", "-g", str(os.getpid())], capture_output=True, check=False
            )
            return 1024 * sum(int(word) for word in listed.stdout.split() if word.isdigit())
        return 0
