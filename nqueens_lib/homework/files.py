"""A file that was handed in, and what its name says of it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from nqueens_lib.engine.languages.source import ENDINGS

Parts: TypeAlias = tuple[str, ...]

NOTEBOOK, TEXT_ENTRY, ZIP, OTHER = "notebook", "text entry", "zip", "other"
KINDS = ENDINGS | {".ipynb": NOTEBOOK, ".zip": ZIP}
ENDING = re.compile(
    rf"(?P<ending>{'|'.join(map(re.escape, KINDS))})(?P<copy> ?\(\d+\))?(\.txt|\.json)?\s*$",
    re.IGNORECASE | re.ASCII,
)
"""With what browsers and Notepad add, as in `sam.py (1).txt`."""
TYPED_IN = ("_text.html", "onlinetext.html")
"""How Canvas and Moodle name the text that a student typed into their page."""

OTHER_KIND = "this is not a program, a notebook or a zip"
EMPTY_FOLDER = "the folder is empty"
LINKED_FOLDER = "this is a link to a folder"


@dataclass(frozen=True)
class File:
    """Something that was handed in."""

    parts: Parts
    """Its name, after those of the folders and zips around it. Only a label, never a path."""
    path: Path | None = None
    """Where its bytes are. None if there is a problem, or if it is clutter."""
    problem: str = ""
    is_clutter: bool = False

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def may_be_code(self) -> bool:
        """Was this meant as code, even if it cannot be read?"""
        return not self.is_clutter and self.problem not in (OTHER_KIND, EMPTY_FOLDER, LINKED_FOLDER)


def kind_of(name: str) -> str:
    """Return a language, or one of the other kinds of file.

    >>> kind_of("Sam.PY.txt"), kind_of("sam.ipynb"), kind_of("sam.pdf")
    ('python', 'notebook', 'other')
    """
    if ending := ENDING.search(name):
        return KINDS[ending["ending"].lower()]
    return TEXT_ENTRY if name.endswith(TYPED_IN) else OTHER


def is_clutter(name: str, *, is_folder: bool) -> bool:
    """Was this left by a system or a tool, and not by a student?"""
    if name.startswith("."):
        return is_folder or name.startswith("._") or kind_of(name) == OTHER
    return name.lower() in ("__pycache__", "__macosx", "thumbs.db", "desktop.ini")


def listed(parts: Parts, path: Path | None) -> File:
    """Describe a file that was found among others, by its name."""
    if is_clutter(parts[-1], is_folder=False):
        return File(parts, is_clutter=True)
    if kind_of(parts[-1]) == OTHER:
        return File(parts, problem=OTHER_KIND)
    if path and path.exists() and not path.is_file():  # opening a pipe would wait forever
        return File(parts, problem="this is a pipe or a device, and not a file")
    return File(parts, path)
