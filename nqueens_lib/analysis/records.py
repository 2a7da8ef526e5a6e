"""The file of recorded timings. Pages show these, so that no build's speed can change a page.

It has two sections, each with its machine. `benchmarks/languages.py` writes "listings", and
`benchmarks/chapters.py` writes "calls".
"""

import json
from typing import Any

from nqueens_lib.book_files import book_folder

FILE = book_folder() / "listings" / "timings.json"


def read(section: str) -> Any:
    """Return one section of the file."""
    return json.loads(FILE.read_bytes(), object_hook=_with_integer_keys)[section]


def write(section: str, content: object) -> None:
    """Replace one section of the file, and keep the rest."""
    whole = json.loads(FILE.read_bytes()) | {section: content}
    FILE.write_text(json.dumps(whole, indent=1) + "\n", encoding="utf-8")


def _with_integer_keys(mapping: dict[str, Any]) -> dict[Any, Any]:
    """JSON writes each n as a string."""
    return {int(key) if key.isdecimal() else key: value for key, value in mapping.items()}
