"""How many threads of the counter fit in the memory that is free.

psutil would tell part of this, but it knows nothing of a container's limit, which is the one that
counts on a JupyterHub.
"""

import ctypes
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from nqueens_lib.cores import usable_cores

THREAD_BYTES = 200 * 2**20
"""Room for a thread's tables. The largest jobs of n = 25 were measured at a little over half."""


def default_threads() -> int:
    """Return a thread for each core, or fewer if their tables would not fit."""
    return max(1, min(usable_cores(), free_bytes() // THREAD_BYTES))


def free_bytes() -> int:
    """Estimate the memory that this process can take without swapping or being killed."""
    if sys.platform == "win32":
        status = (ctypes.c_uint64 * 8)(64)  # MEMORYSTATUSEX, which begins with its own size
        ctypes.windll.kernel32.GlobalMemoryStatusEx(status)
        return int(status[2])
    with suppress(OSError, LookupError):
        return free_on_linux(Path("/"))
    # macOS counts its caches as used, and gives them up on demand.
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2


def free_on_linux(root: Path) -> int:
    """Take the least of what the machine has left, and what each control group around us has."""
    free = [_field(root / "proc/meminfo", "MemAvailable") * 1024]
    with suppress(OSError):
        own = Path((root / "proc/self/cgroup").read_text().rpartition(":/")[2].strip())
        for group in (root / "sys/fs/cgroup" / name for name in (own, *own.parents)):
            with suppress(OSError, ValueError, LookupError):  # a group with no limit
                limit = int((group / "memory.max").read_text())
                free.append(limit - _field(group / "memory.stat", "anon"))
    return min(free)


def _field(path: Path, name: str) -> int:
    return int(re.findall(rf"^{name}:? +(\d+)", path.read_text(), re.MULTILINE)[0])
