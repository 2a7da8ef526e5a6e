"""`homework.toml`: a homework's title, and the names of its exercises in their order."""

import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from nqueens_lib.homework.text import read_text
from nqueens_lib.wording import printable

FILE, FORMAT, MAX_BYTES = "homework.toml", 1, 1_000_000
NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
OTHER_COLUMNS = ("student", "id", "total", "note")  # of the gradebook


@dataclass(frozen=True)
class Settings:
    """What the file says."""

    path: Path
    text: str
    """Kept, so that adding an exercise loses none of the teacher's comments."""
    title: str
    names: list[str]

    def with_exercise(self, name: str) -> "Settings":
        """Return these settings with one more exercise at the end."""
        if name in self.names:
            raise ValueError(f"{self.path} sets {name!r} already")
        table = f'[[exercise]]\nname = "{_checked(name)}"\n'
        return _parsed(self.path, f"{self.text.rstrip()}\n\n{table}")


def first_text(title: str) -> str:
    """Return a file that sets nothing yet."""
    return f"format = {FORMAT}\ntitle = {json.dumps(printable(title), ensure_ascii=False)}\n"


def settings_in(folder: Path) -> Settings:
    """Read a folder's file, or raise a `ValueError` that says what is wrong with it."""
    path = folder / FILE
    if not path.is_file():
        raise ValueError(f"{folder} has no {FILE}: begin with `nqueens homework new`")
    with path.open("rb") as file:
        try:
            text = read_text(file, MAX_BYTES)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    return _parsed(path, re.sub(r"\r\n?", "\n", text))


def _parsed(path: Path, text: str) -> Settings:
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path} is not valid TOML: {error}") from None
    if (version := values.get("format")) != FORMAT:
        raise ValueError(f"{path}: this nqueens_lib reads format = {FORMAT}, not {version!r:.20}")
    if unknown := values.keys() - {"format", "title", "exercise"}:
        raise ValueError(f"{path}: unknown setting {min(unknown)!r}")
    if not isinstance(title := values.get("title"), str):
        raise ValueError(f'{path}: there must be a title in quotes, as in title = "Week 3"')
    tables = values.get("exercise", [])
    if not isinstance(tables, list) or not all(map(_is_entry, tables)):
        advice = "each [[exercise]] takes a name and no more: points go in the exercise's file"
        raise ValueError(f"{path}: {advice}")
    names = dict.fromkeys(_checked(table["name"]) for table in tables)
    return Settings(path, text, " ".join(title.split()), list(names))


def _is_entry(table: object) -> bool:
    return isinstance(table, dict) and list(table) == ["name"]


def _checked(name: object) -> str:
    if not isinstance(name, str) or not NAME.fullmatch(name):
        raise ValueError(f"a name is lowercase words with hyphens, like two-rooks, not {name!r}")
    if name in OTHER_COLUMNS:
        raise ValueError(f"the gradebook has a column {name!r} of its own: choose another name")
    return name
