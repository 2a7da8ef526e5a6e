"""The book's name and the order of its pages, from the files that the site is built from."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
CONFIG = yaml.safe_load((ROOT / "_config.yml").read_bytes())
TITLE: str = CONFIG["title"]
AUTHOR: str = CONFIG["author"]
YEAR: str = CONFIG["copyright"]
SUBTITLE = "Backtracking, from the first queen to the interview"


@dataclass(frozen=True)
class Entry:
    """A page's place in the book. `title` replaces the page's own."""

    name: str
    part: str = ""
    number: int | None = None
    title: str = ""


def contents() -> list[Entry]:
    toc = yaml.safe_load((ROOT / "_toc.yml").read_bytes())
    numbers = count(1)
    entries = [Entry(Path(toc["root"]).name, title="Introduction")]
    for part in toc["parts"]:
        for page in part["chapters"]:
            number = next(numbers) if part.get("numbered") else None
            entries.append(Entry(Path(page["file"]).name, part["caption"], number))
    return entries
