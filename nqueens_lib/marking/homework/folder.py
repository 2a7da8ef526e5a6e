"""A teacher's folder: `homework.toml`, and a file for each exercise."""

import json
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from nqueens_lib import checks
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.reader import read
from nqueens_lib.marking.saving import save
from nqueens_lib.marking.text import read_text
from nqueens_lib.wording import printable

FORMAT = 1
SETTINGS = "homework.toml"
READY, SAMPLE = Path(__file__).with_name("ready"), Path(__file__).with_name("sample.md")
NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
OTHER_COLUMNS = ("student", "id", "total", "note")  # of the gradebook


@dataclass(frozen=True)
class Homework:
    """What a folder sets."""

    folder: Path
    title: str
    exercises: tuple[Exercise, ...]

    @property
    def name(self) -> str:
        """The folder's own name, which the students' notebook takes too."""
        return self.folder.resolve().name

    @property
    def points(self) -> float:
        return sum(exercise.points for exercise in self.exercises)


def ready_names() -> list[str]:
    """Name the variants that come with the library, and that the book does not print."""
    return sorted(path.stem for path in READY.glob("*.md"))


@cache
def on_offer() -> dict[str, Exercise]:
    """Return the book's exercises and the ready variants."""
    return catalog() | {name: read(READY / f"{name}.md") for name in ready_names()}


def create(folder: Path, names: Sequence[str]) -> None:
    """Make a folder that sets exercises of the book, or ready-made ones."""
    names = list(dict.fromkeys(names))
    for name in names:
        checks.choice(name, on_offer(), "exercise")
    if (folder / SETTINGS).exists():
        raise ValueError(f"{folder} holds a homework already: use `nqueens homework add`")
    folder.mkdir(parents=True, exist_ok=True)
    title = json.dumps(printable(folder.resolve().name), ensure_ascii=False)
    save(folder / SETTINGS, f"format = {FORMAT}\ntitle = {title}\n".encode())
    for name in names:
        add(folder, name)


def add(folder: Path, name: str) -> Path:
    """Set one more exercise: the file that is there, the one of that name, or else the sample."""
    text = _settings_text(folder)
    if name in _names(folder, _settings(folder, text)):
        raise ValueError(f"{folder / SETTINGS} sets {name!r} already")
    longer = f'{text.rstrip()}\n\n[[exercise]]\nname = "{_checked(name)}"\n'
    _settings(folder, longer)  # raises if the file cannot take one more table
    path = folder / f"{name}.md"
    if not path.exists():
        known = on_offer().get(name)
        save(path, (_with_points(known.text) if known else _sample(name)).encode())
    save(folder / SETTINGS, longer.encode())
    return path


def load(folder: Path) -> Homework:
    """Read a folder, or raise a `ValueError` that names the file at fault."""
    values = _settings(folder, _settings_text(folder))
    names = _names(folder, values)
    if not names:
        raise ValueError(f"{folder} sets no exercise yet: use `nqueens homework add`")
    exercises = tuple(read(folder / f"{name}.md") for name in names)
    for exercise in exercises:
        if not exercise.answer:
            raise ValueError(f'{folder / exercise.name}.md: the section "## Answer" is missing')
    return Homework(folder, " ".join(values["title"].split()), exercises)


def _settings_text(folder: Path) -> str:
    path = folder / SETTINGS
    if not path.is_file():
        raise ValueError(f"{folder} has no {SETTINGS}: begin with `nqueens homework new`")
    with path.open("rb") as file:
        try:
            return re.sub(r"\r\n?", "\n", read_text(file, 10**6))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None


def _settings(folder: Path, text: str) -> dict[str, Any]:
    path = folder / SETTINGS
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path} is not valid TOML: {error}") from None
    if (version := values.get("format")) != FORMAT:
        raise ValueError(f"{path}: this nqueens_lib reads format = {FORMAT}, not {version!r:.20}")
    if unknown := values.keys() - {"format", "title", "exercise"}:
        raise ValueError(f"{path}: unknown setting {min(unknown)!r}")
    if not isinstance(values.get("title"), str):
        raise ValueError(f'{path}: there must be a title in quotes, as in title = "Week 3"')
    return values


def _names(folder: Path, values: dict[str, Any]) -> list[str]:
    tables = values.get("exercise", [])
    if not isinstance(tables, list) or not all(_is_entry(table) for table in tables):
        advice = "each [[exercise]] takes a name and no more: points go in the exercise's file"
        raise ValueError(f"{folder / SETTINGS}: {advice}")
    return list(dict.fromkeys(_checked(table["name"]) for table in tables))


def _is_entry(table: object) -> bool:
    return isinstance(table, dict) and list(table) == ["name"]


def _checked(name: object) -> str:
    if not isinstance(name, str) or not NAME.fullmatch(name):
        raise ValueError(f"a name is lowercase words with hyphens, like two-rooks, not {name!r}")
    if name in OTHER_COLUMNS:
        raise ValueError(f"the gradebook has a column {name!r} of its own: choose another name")
    return name


def _with_points(text: str) -> str:
    """Spell the one point out, so that the teacher sees where to change it."""
    if re.search(r"(?m)^points = ", text):
        return text
    return re.sub(r"(?m)^function = .*", r"\g<0>\npoints = 1", text, count=1)


def _sample(name: str) -> str:
    """Each sample has its own function, since that is how a plain cell shows what it answers."""
    text = SAMPLE.read_text(encoding="utf-8")
    function = f"count_{name.replace('-', '_')}"
    return text.replace('"sample"', f'"{name}"').replace("count_sample", function)
