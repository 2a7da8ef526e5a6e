"""Save a result so that the old file or the new one is always there in full."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from nqueens_lib.system import write_whole


def check_writable(path: Path) -> None:
    """Fail before the judging if a file could not be saved after it. Changes nothing."""
    with _blaming(path):
        if path.is_file() or path.is_dir():
            path.open("a").close()
        if not _is_stream(path):
            TemporaryFile(dir=path.resolve().parent).close()


def save(path: Path, data: bytes) -> None:
    """Replace a file's contents. A link stays a link, and a private file stays private."""
    with _blaming(path):
        if _is_stream(path):
            path.write_bytes(data)
            return
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
        write_whole(path.resolve(), data)
        if mode is not None:
            path.chmod(mode)


def _is_stream(path: Path) -> bool:
    return path.exists() and not path.is_file()  # such as /dev/stdout


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """A full disk names no file, and other errors name only our temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
