"""List all that a folder or a zip holds, at any depth."""

import os
from collections.abc import Iterator
from pathlib import Path

from nqueens_lib.homework.files import (
    EMPTY_FOLDER,
    LINKED_FOLDER,
    ZIP,
    File,
    is_clutter,
    kind_of,
    listed,
)
from nqueens_lib.homework.zips import FOR_A_CLASS, FOR_A_STUDENT, unpacked


def is_bundle(path: Path) -> bool:
    """Is this a folder or a zip?"""
    return path.is_dir() or kind_of(path.name) == ZIP


def files_in(bundle: Path, scratch: Path) -> list[File]:
    """List a folder or a zip. What may be code in a zip is unpacked into the folder `scratch`."""
    if bundle.is_dir():
        return [file for found in _walk(bundle) for file in unpacked(found, scratch, FOR_A_STUDENT)]
    bundle.stat()  # a mistyped name should stop us now
    return unpacked(File((), bundle), scratch, FOR_A_CLASS)


def _walk(folder: Path) -> Iterator[File]:
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        here = Path(parent).relative_to(folder).parts
        if here and not folders and not names:
            yield File(here, problem=EMPTY_FOLDER)
        for name in sorted(names):
            yield listed((*here, name), Path(parent, name))
        for name in sorted(folders):
            path = Path(parent, name)
            if is_clutter(name, is_folder=True) or os.access(path / "pyvenv.cfg", os.F_OK):
                folders.remove(name)
                yield File((*here, name), is_clutter=True)
            elif path.is_symlink():
                yield File((*here, name), problem=LINKED_FOLDER)
        folders.sort()
    for error in closed:
        if Path(error.filename) == folder:
            raise error
        yield File(Path(error.filename).relative_to(folder).parts, problem=str(error.strerror))
