"""Write and lock a file in ways that are safe even if the process is killed.

The lock is not filelock's, because the counter has promised to run wherever Numba and tqdm are
installed, and one more package would stop it there.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_holders: dict[Path, object] = {}


def write_whole(path: Path, data: bytes) -> None:
    """Write a new file and then swap it in, so that the old or the new is always there in full."""
    draft = _beside(path, "new")
    draft.unlink(missing_ok=True)  # a killed process may have left one
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def exclusive(guarded: Path) -> Iterator[None]:
    """Have a file to ourselves within the block, or raise `BlockingIOError` if it is taken."""
    path = _beside(guarded, "lock")  # the file itself will not do, since every write replaces it
    with _among_threads(path), path.open("ab") as file:
        try:
            _lock(file)
        except PermissionError:
            raise _taken() from None
        except OSError as error:
            if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP):
                raise  # but a network drive that has no locks is better used without one
        # The last holder may have removed the file between our opening it and locking it.
        if not (path.exists() and os.path.samestat(os.fstat(file.fileno()), path.stat())):
            raise _taken()
        try:
            yield
        finally:
            if sys.platform == "win32":
                file.close()  # Windows cannot remove a file that is open
            with suppress(OSError):
                path.unlink()


def _beside(path: Path, purpose: str) -> Path:
    return path.with_name(f".{path.name}.nqueens-{purpose}")


def _replace(draft: Path, path: Path) -> None:
    """Keep trying for a second: Windows refuses while a virus scanner, say, has the file open."""
    for _ in range(20):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)


@contextmanager
def _among_threads(path: Path) -> Iterator[None]:
    """Keep out the rest of this process, which a POSIX lock would let in."""
    me = object()
    if _holders.setdefault(path, me) is not me:
        raise _taken()
    try:
        yield
    finally:
        del _holders[path]


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        # Forked workers would inherit a flock, and go on holding it if their parent were killed.
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _taken() -> BlockingIOError:
    return BlockingIOError(errno.EAGAIN, "the lock is taken")
