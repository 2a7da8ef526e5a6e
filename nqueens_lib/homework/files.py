"""List what a folder or a zip holds, at any depth. Nothing is ever unpacked to the disk."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nqueens_lib.engine.languages.source import ENDINGS

Parts: TypeAlias = tuple[str, ...]

NOTEBOOK, TEXT_ENTRY, ZIP, OTHER = "notebook", "text entry", "zip", "other"
KINDS = ENDINGS | {".ipynb": NOTEBOOK, ".zip": ZIP}
# With what browsers and Notepad add, as in `sam.py (1).txt`.
ENDING = re.compile(rf"(?ai)({'|'.join(map(re.escape, KINDS))})( ?\(\d+\))?(\.txt|\.json)?\s*$")
TYPED_IN = ("_text.html", "onlinetext.html")  # text that was typed into Canvas or Moodle

NOT_CODE = "this is not a program, a notebook or a zip"
EMPTY, LINK = "the folder is empty", "this is a link to a folder"
CLUTTER = "left by a system or a tool"

MAX_BYTES, MAX_NESTING = 100_000_000, 3
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a zip's entry
DAMAGE = (BadZipFile, EOFError, zlib.error, NotImplementedError, ValueError, OverflowError, OSError)


class File(NamedTuple):
    """Something that was handed in: its bytes, or the `problem` that leaves none."""

    parts: Parts
    """Its name, after those of the folders and zips around it. Only a label, never a path."""
    data: bytes = b""
    problem: str = ""


@dataclass
class Room:
    """What one zip may still hold, with all the zips inside it."""

    files: int = 1000
    megabytes: float = 200

    def take(self, entries: list[ZipInfo]) -> None:
        """Make room for these entries, or raise `MemoryError`."""
        megabytes = sum(e.file_size for e in entries if kind_of(e.filename) != OTHER) / 10**6
        if len(entries) > self.files or megabytes > self.megabytes:
            limits = f"{self.files:,} files or {self.megabytes:,.0f} MB of code"
            raise MemoryError(f"the zip is above the limit of {limits}")
        self.files, self.megabytes = self.files - len(entries), self.megabytes - megabytes


def kind_of(name: str) -> str:
    """Return a language, or one of the other kinds of file.

    >>> kind_of("Sam.PY.txt"), kind_of("sam.ipynb"), kind_of("sam.pdf")
    ('python', 'notebook', 'other')
    """
    if ending := ENDING.search(name):
        return KINDS[ending[1].lower()]
    return TEXT_ENTRY if name.endswith(TYPED_IN) else OTHER


def is_bundle(path: Path) -> bool:
    """Is this a folder or a zip?"""
    return path.is_dir() or kind_of(path.name) == ZIP


def files_at(path: Path, name: str) -> Iterator[File]:
    """Yield the file at a path, or all in a folder or a zip. Their names begin with `name`."""
    if path.is_dir():
        os.scandir(path).close()  # one that cannot be read should stop us now
        yield from _in_folder(path, (name,))
    elif is_bundle(path):
        with path.open("rb") as stream:
            yield from _in_zip(stream, (name,), [Room(files=20_000, megabytes=2000)])
    else:
        path.stat()  # as should a mistyped name
        yield _on_disk(path, (name,))


def _in_folder(folder: Path, parts: Parts) -> Iterator[File]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        yield File(parts, problem=str(error.strerror))
        return
    if not paths:
        yield File(parts, problem=EMPTY)
    for path in paths:
        here = (*parts, unicodedata.normalize("NFC", path.name))
        if _is_clutter(path.name, path.is_dir()) or os.access(path / "pyvenv.cfg", os.F_OK):
            yield File(here, problem=CLUTTER)
        elif path.is_dir():
            yield from [File(here, problem=LINK)] if path.is_symlink() else _in_folder(path, here)
        elif kind_of(path.name) == OTHER:
            yield File(here, problem=NOT_CODE)
        else:
            yield from _opened(_on_disk(path, here), [])


def _on_disk(path: Path, parts: Parts) -> File:
    if path.exists() and not path.is_file():  # opening a pipe would wait forever
        return File(parts, problem="this is a pipe or a device, and not a file")
    try:
        with path.open("rb") as stream:
            return File(parts, stream.read(MAX_BYTES + 1))
    except OSError as error:
        return File(parts, problem=str(error.strerror))


def _opened(file: File, rooms: list[Room]) -> Iterator[File]:
    """Yield a file as it is, or all in it if it is a zip. `rooms` are those of the zips around."""
    if file.problem or kind_of(file.parts[-1]) != ZIP:
        yield file
    elif len(file.data) > MAX_BYTES:
        yield File(file.parts, problem=f"the zip is above the limit of {MAX_BYTES // 10**6} MB")
    elif len(rooms) == MAX_NESTING:
        yield File(file.parts, problem=f"zips are opened only {MAX_NESTING} deep")
    else:  # Its own room is first, so that one student cannot use up the class's.
        yield from _in_zip(BytesIO(file.data), file.parts, [Room(), *rooms])


def _in_zip(stream: IO[bytes], around: Parts, rooms: list[Room]) -> Iterator[File]:
    try:
        archive = ZipFile(stream)
        entries, others = _sorted_out(archive.infolist())
        for room in rooms:
            room.take([entry for _, entry in entries])
    except MemoryError as error:
        yield File(around, problem=str(error))
    except DAMAGE:
        yield File(around, problem="the file is not a zip, or is damaged")
    else:
        for parts, entry in entries:
            yield from _opened(_extracted(archive, entry, around + parts), rooms)
        yield from (File(around + parts, problem=problem) for parts, problem in others.items())
        if not entries and not others:
            yield File(around, problem="the zip is empty")


def _sorted_out(entries: list[ZipInfo]) -> tuple[list[tuple[Parts, ZipInfo]], dict[Parts, str]]:
    """Return a zip's files with their names, and then its clutter and its empty folders."""
    named = sorted(((_parts(e), e) for e in entries if _parts(e)), key=lambda pair: pair[0])
    environments = {parts[:-1] for parts, _ in named if parts[-1] == "pyvenv.cfg"}
    parents = {parts[:end] for parts, _ in named for end in range(len(parts))}
    files, others = [], {}
    for parts, entry in named:
        is_folder = entry.filename.endswith(("/", "\\"))
        for start in (parts[: end + 1] for end in range(len(parts))):
            if start in environments or _is_clutter(start[-1], is_folder or start != parts):
                others[start] = CLUTTER
                break
        else:
            if not is_folder:
                files.append((parts, entry))
            elif parts not in parents:
                others[parts] = EMPTY
    return files, others


def _parts(entry: ZipInfo) -> Parts:
    name = entry.filename
    if not entry.flag_bits & UTF8_NAME:  # macOS writes UTF-8, and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return tuple(part for part in parts if part not in ("", ".", ".."))


def _extracted(archive: ZipFile, entry: ZipInfo, parts: Parts) -> File:
    if kind_of(parts[-1]) == OTHER:
        return File(parts, problem=NOT_CODE)
    if entry.flag_bits & ENCRYPTED:
        return File(parts, problem="the zip needs a password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        return File(parts, problem="the zip is compressed in an unusual way")
    try:
        with archive.open(entry) as stream:
            return File(parts, stream.read(MAX_BYTES + 1))
    except DAMAGE:
        return File(parts, problem="this part of the zip is damaged")


def _is_clutter(name: str, is_folder: bool) -> bool:
    if name.startswith("."):
        return is_folder or name.startswith("._") or kind_of(name) == OTHER
    return name.lower() in ("__pycache__", "__macosx", "thumbs.db", "desktop.ini")
