"""Find students' files, and read them however they were saved."""

import codecs
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from nqueens_lib.running.source import MAX_BYTES

ENDINGS = (".py", ".ipynb", ".py.txt", ".ipynb.txt", ".ipynb.json")  # browsers and Notepad add some
CLUTTER = ("__pycache__", "__MACOSX")


def files_in(folder: Path) -> Iterator[Path]:
    """Yield what students handed in, at any depth. A folder that cannot be opened counts too."""
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = sorted(name for name in folders if not _is_clutter(Path(parent, name)))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("._"))
    yield from (Path(error.filename) for error in closed)


def is_submission(path: Path) -> bool:
    """Is this named like a Python file or a notebook?"""
    return path.name.lower().rstrip().endswith(ENDINGS)


def is_notebook(path: Path) -> bool:
    """Is this named like a notebook?"""
    return is_submission(path) and ".ipynb" in path.name.lower().rstrip()[-len(".ipynb.json") :]


def read_text(file: BinaryIO) -> str:
    """Read UTF-8, UTF-16 or a legacy encoding. Raise `ValueError` for what is not text."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError("the file is above the limit of 10 MB")
    text = _decoded(data)
    if "\0" in text:
        raise ValueError("the file is not plain text")
    return text


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data[:4].count(0) == 2 and data[:2].count(0) == 1:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # The code itself is ASCII, so a wrong guess can garble only comments and messages.
        return data.decode("cp1252", errors="replace")


def _is_clutter(folder: Path) -> bool:
    is_environment = os.access(folder / "pyvenv.cfg", os.F_OK)
    return folder.name.startswith(".") or folder.name in CLUTTER or is_environment
