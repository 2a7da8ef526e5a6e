"""Keep a count's finished work in a file, so that it outlives the process.

docs/fast-counter.md describes the format.
"""

import json
import os
import time
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from nqueens_lib.fast.ledger import Ledger
from nqueens_lib.files import exclusive, write_whole

FORMAT = "nqueens-checkpoint"
VERSION = 1
SAVE_SECONDS = 0.5
MAX_BYTES = 50_000_000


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
            try:
                stack.enter_context(exclusive(self._path))
            except BlockingIOError:
                raise ValueError(f"{self._name} is in use by another count") from None
            except OSError as error:
                raise self._cannot_save(error) from error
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
