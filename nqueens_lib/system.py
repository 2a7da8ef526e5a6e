"""What we ask of the operating system: cores, memory, standard error, and safe writes."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO


def usable_cores() -> int:
    """Count the cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def free_bytes() -> int:
    """Estimate the memory that this process can take without swapping or being killed.

    psutil knows nothing of a container's limit, which is the one that counts on a JupyterHub.
    """
    if sys.platform == "win32":
        import ctypes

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


def say(line: str) -> None:
    """Tell the user something, if there is any way to."""
    Stderr().write(line + "\n")


class Stderr:
    """For news that is not worth losing work over: it goes nowhere if `sys.stderr` is broken."""

    def __init__(self) -> None:
        self.encoding = getattr(sys.stderr, "encoding", None) or "ascii"

    def write(self, text: str) -> None:
        with suppress(AttributeError, OSError, ValueError):
            try:
                sys.stderr.write(text)
                sys.stderr.flush()
            except OSError:  # A closed pipe is EPIPE, but EINVAL on Windows.
                discard(sys.stderr)

    def flush(self) -> None:
        """Do nothing, since every write is flushed."""

    def isatty(self) -> bool:
        with suppress(AttributeError, ValueError):
            return sys.stderr.isatty()
        return False


def discard(stream: TextIO) -> None:
    """Lead a broken stream nowhere, or Python would fail on its buffer again as it exits."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def write_whole(path: Path, data: bytes) -> None:
    """Write a new file and then swap it in, so that the old or the new is always there in full."""
    draft = path.with_name(f".{path.name}.nqueens-new")
    draft.unlink(missing_ok=True)  # a killed process may have left one
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Keep trying for a second: Windows refuses while a virus scanner, say, has the file open."""
    for _ in range(20):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)
