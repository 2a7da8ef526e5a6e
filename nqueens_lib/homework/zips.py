"""Unpack a zip within limits, into one temporary folder and nowhere else."""

import re
import shutil
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nqueens_lib.homework.files import (
    EMPTY_FOLDER,
    OTHER,
    ZIP,
    File,
    Parts,
    is_clutter,
    kind_of,
    listed,
)

MAX_NESTING = 3
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a zip's entry
DAMAGE = (BadZipFile, EOFError, zlib.error, NotImplementedError, ValueError, OverflowError)


@dataclass
class Room:
    """What one zip may still unpack, with all the zips inside it."""

    files: int
    megabytes: float

    def take(self, entries: list[ZipInfo]) -> bool:
        """Make room for these entries, if there is enough."""
        megabytes = sum(e.file_size for e in entries if kind_of(e.filename) != OTHER) / 10**6
        fits = len(entries) <= self.files and megabytes <= self.megabytes
        if fits:
            self.files, self.megabytes = self.files - len(entries), self.megabytes - megabytes
        return fits


FOR_A_CLASS = Room(files=20_000, megabytes=2000)
FOR_A_STUDENT = Room(files=1000, megabytes=200)


def unpacked(file: File, scratch: Path, room: Room) -> list[File]:
    """Return a file as it is, or all that is in it if it is a zip."""
    return list(_opened(file, scratch, [], room))


def _opened(file: File, scratch: Path, around: list[Room], room: Room) -> Iterator[File]:
    """`around` has the rooms of the zips that hold this file."""
    if not file.path or (file.parts and kind_of(file.name) != ZIP):
        yield file
    elif len(around) == MAX_NESTING:
        yield File(file.parts, problem=f"zips are opened only {MAX_NESTING} deep")
    else:
        rooms = [replace(room), *around]  # its own first, so that one cannot use up the class's
        for inner in _contents(file.path, file.parts, scratch, rooms):
            yield from _opened(inner, scratch, rooms, FOR_A_STUDENT)


def _contents(path: Path, name: Parts, scratch: Path, rooms: list[Room]) -> list[File]:
    try:
        with ZipFile(path) as archive:
            entries, others = _sorted_out(archive.infolist(), name)
            if not all(room.take([entry for _, entry in entries]) for room in rooms):
                return [File(name, problem="the zip is above the limits of size or of files")]
            found = [_extract(archive, entry, parts, scratch) for parts, entry in entries]
    except DAMAGE:
        return [File(name, problem="the file is not a zip, or is damaged")]
    except OSError as error:
        return [File(name, problem=str(error.strerror))]
    return found + others or [File(name, problem="the zip is empty")]


def _sorted_out(
    entries: list[ZipInfo], around: Parts
) -> tuple[list[tuple[Parts, ZipInfo]], list[File]]:
    """Return a zip's files with their names, and then its folders that are clutter or empty."""
    named = sorted(((_parts(e), e) for e in entries if _parts(e)), key=lambda pair: pair[0])
    environments = {parts[:-1] for parts, _ in named if parts[-1] == "pyvenv.cfg"}
    parents = {parts[:end] for parts, _ in named for end in range(len(parts))}
    files, others = [], {}
    for parts, entry in named:
        is_folder = entry.filename.endswith(("/", "\\"))
        depth = len(parts) if is_folder else len(parts) - 1
        folders = (parts[:end] for end in range(1, depth + 1))
        clutter = (f for f in folders if f in environments or is_clutter(f[-1], is_folder=True))
        if folder := next(clutter, None):
            others[folder] = File(around + folder, is_clutter=True)
        elif not is_folder:
            files.append((around + parts, entry))
        elif parts not in parents:
            others[parts] = File(around + parts, problem=EMPTY_FOLDER)
    return files, list(others.values())


def _parts(entry: ZipInfo) -> Parts:
    name = entry.filename
    if not entry.flag_bits & UTF8_NAME:  # macOS writes UTF-8, and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return tuple(part for part in parts if part not in ("", ".", ".."))


def _extract(archive: ZipFile, entry: ZipInfo, parts: Parts, scratch: Path) -> File:
    """Copy an entry out under a name of our own, so that its name cannot lead anywhere else."""
    file = listed(parts, None)
    if file.problem or file.is_clutter:
        return file
    if entry.flag_bits & ENCRYPTED:
        return File(parts, problem="the zip needs a password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        return File(parts, problem="the zip is compressed in an unusual way")
    try:
        with archive.open(entry) as source, NamedTemporaryFile(dir=scratch, delete=False) as copy:
            shutil.copyfileobj(source, copy)
    except DAMAGE:
        return File(parts, problem="this part of the zip is damaged")
    return File(parts, Path(copy.name))
