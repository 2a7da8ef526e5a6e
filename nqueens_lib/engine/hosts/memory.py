"""Cap the memory of a child, so that a huge allocation fails before the machine swaps."""

import sys
from contextlib import suppress

from nqueens_lib.engine.limits import MAX_MEMORY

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

else:
    import resource

    def cap_memory() -> None:
        """Limit the address space where the system allows it, and write no core dumps."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _limit_address_space(MAX_MEMORY)

    def can_cap_memory() -> bool:
        """macOS refuses the limit, or does not enforce it. There the memory must be watched."""
        before, _ = resource.getrlimit(resource.RLIMIT_AS)
        is_taken = _limit_address_space(MAX_MEMORY)
        _limit_address_space(before)
        return is_taken and sys.platform == "linux"

    def memory_of_group(leader: int) -> int:
        """Add up the bytes that a child and its offspring hold."""
        import subprocess  # late, since it takes longer to import than most cases do to run

        with suppress(OSError):
            command = ["ps", "-o", "rss=", "-g", str(leader)]
            listed = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, check=False
            )
            return 1024 * sum(int(word) for word in listed.stdout.split() if word.isdigit())
        return 0

    def _limit_address_space(size: int) -> bool:
        # Only the soft limit, which a runner may lift for what reserves more than it uses.
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_AS, (size, resource.getrlimit(resource.RLIMIT_AS)[1])
            )
        return resource.getrlimit(resource.RLIMIT_AS)[0] == size
