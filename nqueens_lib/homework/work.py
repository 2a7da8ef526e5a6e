"""Read the code in a file that was handed in."""

import re
import sys
from dataclasses import dataclass
from html import unescape
from pathlib import Path

from nqueens_lib.engine.hosts.protocol import MAX_SOURCE as MAX_BYTES
from nqueens_lib.engine.languages.source import ENDINGS
from nqueens_lib.homework.cells import Cell, in_notebook, in_script
from nqueens_lib.homework.files import NOTEBOOK, TEXT_ENTRY, File, kind_of
from nqueens_lib.homework.text import read_text

STANDARD_INPUT = Path("-")
MAX_NOTEBOOK_BYTES = 100_000_000  # nearly all of it is output
NOTEBOOK_START = re.compile(r'\s*\{\s*"(cells|metadata|nbformat)"\s*:')  # whatever its name


@dataclass(frozen=True)
class Work:
    """The code in one file, or the `problem` that leaves none."""

    file: str
    cells: tuple[Cell, ...] = ()
    language: str | None = None
    """None if the file's name does not tell."""
    is_script: bool = False
    """Is it one program, and not a notebook or the export of one?"""
    problem: str = ""


def read_work(file: File) -> Work:
    """Read a file. Whatever goes wrong becomes its problem."""
    if file.path is None:
        return Work(file.name, problem=file.problem)
    kind = kind_of(file.name)
    try:
        text = _text(file.path, MAX_NOTEBOOK_BYTES if kind == NOTEBOOK else MAX_BYTES)
        if kind == NOTEBOOK or NOTEBOOK_START.match(text):
            return Work(file.name, tuple(in_notebook(text)))
    except (OSError, ValueError) as error:
        return Work(file.name, problem=getattr(error, "strerror", None) or str(error))
    language = kind if kind in ENDINGS.values() else None
    if language not in (None, "python"):
        return Work(file.name, (Cell(text),), language, is_script=True)
    cells = in_script(_without_markup(text) if kind == TEXT_ENTRY else text)
    return Work(file.name, tuple(cells), language, is_script=len(cells) == 1)


def _text(path: Path, limit: int) -> str:
    if path == STANDARD_INPUT:
        return read_text(sys.stdin.buffer, limit)
    if path.is_fifo():  # opening it would wait forever
        raise ValueError("this is a pipe, and not a file")
    with path.open("rb") as file:
        return read_text(file, limit)


def _without_markup(page: str) -> str:
    """Recover what a student typed. Canvas puts a title and a heading of its own above it."""
    page = re.sub(r"(?is)<(head|h1|style|script)\b.*?</\1>", "", page)
    page = re.sub(r"(?i)(<br\b[^<>]*>|</(p|div|pre|li)>)\n?", "\n", page)
    page = re.sub(r"(?i)\s*<(p|div|pre|body)\b[^<>]*>", "\n", page)
    return unescape(re.sub(r"<[^<>]*>", "", page)).replace("\xa0", " ")
