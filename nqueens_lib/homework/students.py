"""Tell who sent a file, from the name that Canvas, Moodle or the teacher gave it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_lib.homework.files import ENDING, Parts

AFTER_THE_ID = r"(?:(?P<version>\d+)_(?P<file>.+)|(?:text|link)\.html)"
MOODLE = r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?"
ANONYMOUS = rf"(?:LATE_)?(?P<name>anon)(?:_LATE)?_(?P<id>[^\W_]+)(?:_LATE)?_{AFTER_THE_ID}"
CANVAS = rf"(?P<name>[^ .]*?)(?:_(?i:late))?_(?P<id>\d+)_{AFTER_THE_ID}"

COPY = re.compile(r" ?\(\d+\)$")
DOWNLOAD = "n-queens-answers"  # what the page calls everyone's file
ANYONES = (
    "answer exercise helper helpers homework hw main nqueens readme solution solutions task "
    "test tests utils"
)
"""Words that any student may have in a file's name."""
NUMBERED_PART = re.compile(r"(?:q|ex|exercise|part|problem|question|task)[ _-]?\d(?!\d)")


@dataclass(frozen=True, order=True)
class Student:
    """Someone who gets a row. The id is the platform's, and empty without one."""

    name: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name

    def alphabetically(self) -> tuple[str, "Student"]:
        """Return a key to sort by."""
        return self.name.casefold(), self


def on_platform(parts: Parts) -> re.Match[str] | None:
    """Read the top name as Canvas or Moodle writes it. Those below it are the student's own."""
    matches = (re.fullmatch(pattern, parts[0]) for pattern in (MOODLE, ANONYMOUS, CANVAS))
    return next(filter(None, matches), None)


def sender_of(parts: Parts, handout: str) -> Student:
    """Return who sent a file. `handout` is the name of the notebook that the class was given."""
    if match := on_platform(parts):
        return Student(match["name"], match["id"])
    name = title_of(parts[0]) if len(parts) > 1 else _stem(parts[0])
    original = COPY.sub("", name)
    # Copies of a name that everyone's file has come from different students.
    return Student(name if original in (handout, DOWNLOAD, "") else original)


def is_marked_late(parts: Parts) -> bool:
    """Has Canvas put LATE in the name? A student's own name or file may hold that word too."""
    if not (match := on_platform(parts)):
        return False
    added = match.string.removesuffix(match["file"] or "").removeprefix(match["name"])
    return "LATE" in added.upper().split("_")


def arrival(parts: Parts) -> tuple[int, list[str]]:
    """Order files: Canvas numbers them as they come, and other copies go a, a (2), a (10)."""
    match = on_platform(parts)
    version = int(match.groupdict().get("version") or 0) if match else 0
    return version, [re.sub(r"\d+", lambda digits: digits[0].zfill(9), _stem(p)) for p in parts]


def are_named_for_the_work(names: Sequence[Parts], titles: Sequence[str]) -> bool:
    """Do these files' names tell exercises apart, and not students?

    >>> are_named_for_the_work([("flags.py",), ("hw2_holes.py",)], ["count-with-flags", "holes"])
    True
    >>> are_named_for_the_work([("q1.py",), ("q2.py",)], ["holes"])
    True
    >>> are_named_for_the_work([("holes_101.py",), ("holes_102.py",)], ["holes"])
    False
    """
    known = _words(" ".join([*titles, DOWNLOAD, ANYONES]))
    meanings = set()
    for top, *below in names:
        stem = _stem(top).casefold()
        numbers, words = NUMBERED_PART.findall(stem), _words(NUMBERED_PART.sub(" ", stem))
        if below or not (numbers or words) or not words <= known:
            return False
        meanings.add(words.union(numbers))
    return len(meanings) == len(names) > 0


def title_of(bundle: str) -> str:
    """Return a zip's name without its ending, or a folder's with all its dots."""
    return _stem(bundle) if ENDING.search(bundle) else bundle


def _stem(name: str) -> str:
    if ending := ENDING.search(name):
        return name[: ending.start()] + (ending["copy"] or "")
    return re.sub(r"(?<=.)\.[A-Za-z0-9]{1,5}$", "", name)


def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]+", name.casefold()))
