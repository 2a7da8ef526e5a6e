"""Tell whose each file is, from the names that Canvas, Moodle or the teacher gave it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from nqueens_lib.marking.bundles import files_in, is_bundle
from nqueens_lib.marking.files import ENDING, File, Parts, listed

REST = r"(?:(?P<version>\d+)_(?P<file>.+)|(?:text|link)\.html)"
PLATFORMS = [
    re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?"),
    re.compile(rf"(?:LATE_)?(?P<name>anon)(?:_LATE)?_(?P<id>[^\W_]+)(?:_LATE)?_{REST}"),
    re.compile(rf"(?P<name>[^ .]*?)(?:_(?i:late))?_(?P<id>\d+)_{REST}"),
]
"""Moodle, Canvas with anonymous marking, and Canvas."""
COPY = re.compile(r" ?\(\d+\)$")
DOWNLOAD = "n-queens-answers"  # what the page calls everyone's file


@dataclass(frozen=True, order=True)
class Student:
    """Someone who gets a row. The id is the platform's, and empty without one."""

    name: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name


@dataclass
class Submission:
    """All that a student sent, with the oldest file first."""

    student: Student
    files: list[File] = field(default_factory=list)
    is_late: bool = False


def collect(path: Path, scratch: Path) -> list[File]:
    """List the files of a class, without the folder that a zip often wraps around them all."""
    if not is_bundle(path):
        path.stat()  # a mistyped name should stop us now
        return [listed((path.name,), path)]
    files = _without_loose_clutter(files_in(path, scratch))
    for file in files:
        if not file.parts:
            raise ValueError(f"{path}: {file.problem}")
    # In a folder, one folder of files is a class of one.
    depth = 2 if path.is_dir() else 1
    while _is_wrapped(files, depth):
        files = _without_loose_clutter([replace(file, parts=file.parts[1:]) for file in files])
        depth = 2
    return files


def submissions(
    files: Sequence[File], handout: str, identify: Callable[[Student], Student]
) -> dict[Student, Submission]:
    """Sort files by their senders. `identify` may know that two names are one student."""
    found: dict[Student, Submission] = {}
    for file in sorted(files, key=_age):
        sender, is_late = _sender(file.parts, handout)
        student = identify(sender)
        submission = found.setdefault(student, Submission(student))
        submission.is_late |= is_late
        if not file.is_clutter:
            submission.files.append(file)
    return found


def _without_loose_clutter(files: list[File]) -> list[File]:
    """Clutter in a student's folder still shows that there is such a student."""
    return [file for file in files if not file.is_clutter or len(file.parts) > 1]


def _is_wrapped(files: list[File], depth: int) -> bool:
    inner = [file.parts[1:] for file in files if not file.is_clutter]
    if len({file.parts[0] for file in files}) != 1 or _on_platform(files[0].parts):
        return False
    if not all(inner):
        return False
    is_deep = all(len(parts) >= depth for parts in inner)
    return any(map(_on_platform, inner)) or (is_deep and len({parts[0] for parts in inner}) > 1)


def _on_platform(parts: Parts) -> re.Match[str] | None:
    """Only the top name can be the platform's. Those below it are the student's own."""
    matches = (pattern.fullmatch(parts[0]) for pattern in PLATFORMS)
    return next(filter(None, matches), None)


def _sender(parts: Parts, handout: str) -> tuple[Student, bool]:
    if match := _on_platform(parts):
        added = match.string.removesuffix(match["file"] or "").removeprefix(match["name"])
        return Student(match["name"], match["id"]), "LATE" in added.upper().split("_")
    is_folder = len(parts) > 1 and not ENDING.search(parts[0])
    stem = parts[0] if is_folder else _stem(parts[0])
    first = COPY.sub("", stem)
    # Copies of a name that everyone's file has come from different students.
    return Student(stem if first in (handout, DOWNLOAD, "") else first), False


def _stem(name: str) -> str:
    if ending := ENDING.search(name):
        return name[: ending.start()] + (ending[2] or "")
    return re.sub(r"(?<=.)\.[A-Za-z0-9]{1,5}$", "", name)


def _age(file: File) -> tuple[int, list[str]]:
    """Canvas numbers files as they arrive. Other copies go `a`, `a (2)`, `a (10)`."""
    match = _on_platform(file.parts)
    version = int(match.groupdict().get("version") or 0) if match else 0
    names = (re.sub(r"\d+", lambda digits: digits[0].zfill(9), _stem(p)) for p in file.parts)
    return version, list(names)
