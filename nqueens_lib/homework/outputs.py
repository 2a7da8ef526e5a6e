"""Write results into the teacher's folder, and never over a file that the teacher has changed."""

from hashlib import sha256
from itertools import count
from pathlib import Path

from nqueens_lib.homework.saving import save

LOG = ".written"
HEADER = b"Format 1. The SHA-256 of each file that nqueens wrote here, and so may replace.\n"


class Outputs:
    """Knows our own files by their contents."""

    def __init__(self, folder: Path) -> None:
        self._log = folder / LOG
        self._ours = set(self._log.read_bytes().split()) if self._log.exists() else set()
        self.kept: list[tuple[Path, Path]] = []
        """Each edited file, with the one that was written in its stead."""

    def write(self, path: Path, data: bytes) -> Path:
        """Write to `path`, or beside it if it has been edited. Return where."""
        self._remember(data)  # first, so that Ctrl-C cannot leave a file that looks edited
        path.parent.mkdir(exist_ok=True)
        target, numbers = path, count(1)
        while target.exists() and _digest(target.read_bytes()) not in self._ours:
            target = path.with_stem(f"{path.stem}.new-{next(numbers)}")
        save(target, data)
        if target != path:
            self.kept.append((path, target))
        return target

    def _remember(self, data: bytes) -> None:
        if (digest := _digest(data)) not in self._ours:
            with self._log.open("ab") as log:
                log.write(digest + b"\n" if log.tell() else HEADER + digest + b"\n")
            self._ours.add(digest)


def _digest(data: bytes) -> bytes:
    return sha256(data).hexdigest().encode()
