"""Keep a count's finished work in a file, so that it outlives the process.

docs/fast-counter.md describes the format.
"""

import errno
import json
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from nqueens_lib.system import write_whole

FORMAT = "nqueens-checkpoint"
VERSION = 1
SAVE_SECONDS = 0.5
MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Ledger:
    """Which jobs are finished, and what they add up to.

    It never changes in place, so Ctrl-C cannot land between marking a job and adding it in.
    """

    done_below: int = 0
    """Every job with a lower number is finished."""
    also_done: frozenset[int] = frozenset()
    """The jobs that finished ahead of their turn."""
    subtotal: int = 0

    @property
    def jobs_done(self) -> int:
        """How many jobs are finished."""
        return self.done_below + len(self.also_done)

    def plus(self, job: int, result: int) -> "Ledger":
        """Return the ledger with one more job finished."""
        done_below, also_done = self.done_below, {*self.also_done, job}
        while done_below in also_done:
            also_done.remove(done_below)
            done_below += 1
        return Ledger(done_below, frozenset(also_done), self.subtotal + result)

    def missing(self, jobs: int) -> Iterator[int]:
        """Yield the numbers below `jobs` that are still to do."""
        return (job for job in range(self.done_below, jobs) if job not in self.also_done)


class Checkpoint:
    """A context manager that locks and reads the file on entry, and saves a last time on exit."""

    def __init__(self, path: Path, n: int, jobs: int) -> None:
        self._name, self._n, self._jobs = path, n, jobs
        self._path = Path(os.path.realpath(path))  # or saving would replace a link with a file
        self._saved: Ledger | None = None
        self._saved_at = 0.0
        self.ledger = Ledger()

    def __enter__(self) -> Self:
        self._load()  # a file that is not ours is refused before anything is put beside it
        with ExitStack() as stack:
            self._lock(stack)
            self._load()  # another count may have saved just before it let go
            self._save()
            stack.callback(self._save)
            self._on_exit = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._on_exit.close()

    def update(self, ledger: Ledger) -> None:
        """Take note of the work so far, and save it if a save is due."""
        self.ledger = ledger
        if time.monotonic() - self._saved_at >= SAVE_SECONDS:
            self._save()

    def _lock(self, stack: ExitStack) -> None:
        """Lock a file beside the checkpoint, since every save replaces the checkpoint itself."""
        from filelock import FileLock, Timeout  # late: most counts have no checkpoint

        if not self._path.parent.is_dir():  # filelock would make the folder of a mistyped path
            raise self._cannot_save(OSError(errno.ENOENT, "No such folder"))
        lock = FileLock(self._path.with_name(f".{self._path.name}.nqueens-lock"), blocking=False)
        try:
            stack.enter_context(lock)
        except Timeout:
            raise ValueError(f"{self._name} is in use by another count") from None
        except OSError:
            pass  # A network drive may have no locks. If it cannot be written, saving will say so.

    def _load(self) -> None:
        if not self._path.exists():
            return
        try:
            self.ledger = self._saved = decode(_read(self._path), self._n, self._jobs)
        except ValueError as error:
            raise ValueError(f"{self._name} {error}; it was left as it is") from None

    def _save(self) -> None:
        if self.ledger == self._saved:
            return
        self._saved_at = time.monotonic()
        try:
            write_whole(self._path, encode(self.ledger, self._n, self._jobs))
        except OSError as error:
            raise self._cannot_save(error) from error
        self._saved = self.ledger

    def _cannot_save(self, error: OSError) -> OSError:
        return OSError(
            error.errno, f"cannot save the checkpoint: {error.strerror}", str(self._name)
        )


def encode(ledger: Ledger, n: int, jobs: int) -> bytes:
    """Return the contents of a checkpoint file."""
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "n": n,
        "jobs": jobs,
        "done_below": ledger.done_below,
        "also_done": sorted(ledger.also_done),
        "subtotal": ledger.subtotal,
    }
    return json.dumps({**fields, "crc32": _checksum(fields)}).encode() + b"\n"


def decode(data: bytes, n: int, jobs: int) -> Ledger:
    """Read a checkpoint file's contents. A `ValueError` completes the sentence "The file ..."."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ValueError("is damaged" if FORMAT.encode() in data else "is not a checkpoint")
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ValueError(f"has format version {version}, which needs a later nqueens-lib")
    if fields.pop("crc32", None) != _checksum(fields) or not _is_sound(fields):
        raise ValueError("is damaged")
    if fields["n"] != n:
        raise ValueError(f"is a checkpoint for n = {fields['n']}, not n = {n}")
    if fields["jobs"] != jobs:
        raise ValueError(f"is damaged: it has {fields['jobs']} jobs, and n = {n} has {jobs}")
    return Ledger(fields["done_below"], frozenset(fields["also_done"]), fields["subtotal"])


def _read(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise ValueError("is not a checkpoint")
    return path.read_bytes()


def _checksum(fields: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(fields, sort_keys=True).encode())


def _is_sound(fields: dict[str, Any]) -> bool:
    """Do the fields have the right types, with every job number in its range?"""
    match fields:
        case {
            "version": 1,
            "n": int(),
            "jobs": int(jobs),
            "done_below": int(done_below),
            "also_done": list(also_done),
            "subtotal": int(subtotal),
        }:
            ahead = all(isinstance(job, int) and done_below < job < jobs for job in also_done)
            return ahead and 0 <= done_below <= jobs and subtotal >= 0
    return False
