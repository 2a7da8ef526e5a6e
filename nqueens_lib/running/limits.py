"""Cap the memory of this process, so that a huge allocation fails before the machine swaps."""

import ctypes
import sys
from contextlib import suppress

MAX_MEMORY = 2**30
MAX_CPU_SECONDS = 600  # ends a child that cannot notice that its parent has been killed

if sys.platform == "win32":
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

    def cap_memory() -> None:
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

    def over_the_cap() -> bool:
        """Windows enforces the cap by itself."""
        return False

else:
    import resource

    def cap_memory() -> None:
        """Limit the address space where the system allows it, and write no core dumps."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))

    def over_the_cap() -> bool:
        """macOS does not enforce the limit, so there it has to be watched."""
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return sys.platform == "darwin" and peak > MAX_MEMORY
