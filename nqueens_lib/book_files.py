"""Find the book's own files, here and on the web."""

import os
import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ADDRESS_VARIABLE = "NQUEENS_ADDRESS"
ADDRESS_FILE = "address.txt"
WEB_ADDRESS = re.compile(r"https?://[\w.:/~%+-]+")  # Nothing that a shell would act on.


def book_folder() -> Path:
    """Return the folder `book`: inside the package when installed, and beside it in a checkout."""
    for folder in (PACKAGE / "_book", PACKAGE.parent / "book"):
        if folder.is_dir():
            return folder
    raise FileNotFoundError(f"this copy of nqueens_lib came without the book's files: {PACKAGE}")


def public_address() -> str | None:
    """Return where the book is published, if the build was told, or the site's wheel remembers."""
    remembered = PACKAGE / ADDRESS_FILE
    address = os.environ.get(ADDRESS_VARIABLE, "")
    if not address and remembered.exists():
        address = remembered.read_text(encoding="utf-8")
    if address and not WEB_ADDRESS.fullmatch(address):
        raise ValueError(
            f"{ADDRESS_VARIABLE} must be like https://example.org/book, not {address!r}"
        )
    return address.rstrip("/") or None
