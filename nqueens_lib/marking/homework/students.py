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
ANYONES = "main solution solutions answer homework hw exercise task readme"  # words in file names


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


def collect(
    path: Path, scratch: Path, is_one_student: Callable[[str, list[Parts]], bool]
) -> list[File]:
    """List the files of a class, without the folder that a zip often wraps around them all.

    `is_one_student` may know, from a bundle's name and those inside it, that it is no class.
    """
    if not is_bundle(path):
        path.stat()  # a mistyped name should stop us now
        return [listed((path.name,), path)]
    files = _without_loose_clutter(files_in(path, scratch))
    for file in files:
        if not file.parts:
            raise ValueError(f"{path}: {file.problem}")
    if is_one_student(_title(name := path.resolve().name), _names(files)):
        return [replace(file, parts=(name, *file.parts)) for file in files]
    depth = 2 if path.is_dir() else 1  # in a folder, one folder of files is a class of one
    while wrappers := {
        top
        for top in _wrappers(files, depth)
        if not is_one_student(_title(top), [p[1:] for p in _names(files) if p[0] == top])
    }:
        opened = [replace(f, parts=f.parts[1:]) if f.parts[0] in wrappers else f for f in files]
        files, depth = _without_loose_clutter(opened), 2
    return files


def submissions(
    files: Sequence[File], handout: str, identify: Callable[[Student], Student]
) -> dict[Student, Submission]:
    """Sort files by their senders. `identify` may know that two names are one student."""
    found: dict[Student, Submission] = {}
    for file in sorted(files, key=_age):
        sender, is_late = sender_of(file.parts, handout)
        student = identify(sender)
        submission = found.setdefault(student, Submission(student))
        submission.is_late |= is_late
        if not file.is_clutter:
            submission.files.append(file)
    return found


def are_named_for_the_work(names: Sequence[Parts], titles: Sequence[str]) -> bool:
    """Do these files' names tell exercises apart, and not students?

    >>> are_named_for_the_work([("flags.py",), ("hw2_holes.py",)], ["count-with-flags", "holes"])
    True
    >>> are_named_for_the_work([("holes_101.py",), ("holes_102.py",)], ["holes"])
    False
    """
    known = _words(" ".join([*titles, DOWNLOAD, ANYONES]))
    spelled = [_words(_stem(parts[0])) for parts in names if len(parts) == 1]
    is_distinct = len(set(spelled)) == len(names) > 0
    return is_distinct and all(words and words <= known for words in spelled)


def _title(bundle: str) -> str:
    """A zip's name loses its ending, and a folder's keeps its dots."""
    return _stem(bundle) if ENDING.search(bundle) else bundle


def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]+", name.casefold()))


def _names(files: list[File]) -> list[Parts]:
    return [file.parts for file in files if not file.is_clutter]


def _without_loose_clutter(files: list[File]) -> list[File]:
    """Clutter in a student's folder still shows that there is such a student."""
    return [file for file in files if not file.is_clutter or len(file.parts) > 1]


def _wrappers(files: list[File], depth: int) -> set[str]:
    """Name the folders and zips at the top that hold a class, and not one student's work."""
    contents: dict[str, list[Parts]] = {}
    for file in files:
        contents.setdefault(file.parts[0], []).extend([file.parts[1:]] * (not file.is_clutter))
    found = set()
    for top, inner in contents.items():
        if all(inner) and not _on_platform((top,)):
            named = [match for match in map(_on_platform, inner) if match]
            is_download = len(named) == len(inner) and len({match["name"] for match in named}) > 1
            is_deep = all(len(p) >= depth for p in inner) and len({p[0] for p in inner}) > 1
            if is_download or (len(contents) == 1 and (named or is_deep)):
                found.add(top)
    return found


def _on_platform(parts: Parts) -> re.Match[str] | None:
    """Only the top name can be the platform's. Those below it are the student's own."""
    matches = (pattern.fullmatch(parts[0]) for pattern in PLATFORMS)
    return next(filter(None, matches), None)


def sender_of(parts: Parts, handout: str) -> tuple[Student, bool]:
    """Return who sent a file, and whether its name says that it came late."""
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
