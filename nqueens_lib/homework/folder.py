"""A teacher's folder: `homework.toml`, and a file for each exercise."""

import json
import re
import secrets
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from nqueens_lib import checks
from nqueens_lib.decoding import read_text
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.reader import read
from nqueens_lib.homework.outputs import save
from nqueens_lib.wording import printable

READY, SAMPLE = Path(__file__).with_name("ready"), Path(__file__).with_name("sample.md")
SETTINGS, FORMAT, MAX_BYTES = "homework.toml", 1, 1_000_000
OTHER_COLUMNS = ("student", "id", "total", "note")  # of the gradebook


@dataclass(frozen=True)
class Homework:
    """What a folder sets."""

    folder: Path
    title: str
    exercises: tuple[Exercise, ...]
    late_penalty: float = 0
    """The share of its mark that late work loses."""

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
    for name in names:
        checks.choice(name, on_offer(), "exercise")
    if (folder / SETTINGS).exists():
        raise ValueError(f"{folder} holds a homework already: use `nqueens homework add`")
    folder.mkdir(parents=True, exist_ok=True)
    title = json.dumps(printable(folder.resolve().name), ensure_ascii=False)
    save(folder / SETTINGS, f'format = {FORMAT}\ntitle = {title}\nlate_penalty = "0%"\n'.encode())
    for name in dict.fromkeys(names):
        add(folder, name)


def add(folder: Path, name: str) -> Path:
    """Set one more exercise: the file that is there, the one of that name, or else the sample."""
    text, values = _settings(folder)
    if _checked(name) in values["exercise"]:
        raise ValueError(f"{folder / SETTINGS} sets {name!r} already")
    text = f'{text.rstrip()}\n\n[[exercise]]\nname = "{name}"\n'  # the teacher's comments stay
    _parsed(folder / SETTINGS, text)
    if not (path := folder / f"{name}.md").exists():
        save(path, _own_copy(name).encode())
    save(folder / SETTINGS, text.encode())
    return path


def load(folder: Path) -> Homework:
    """Read a folder, or raise a `ValueError` that names the file at fault."""
    _, values = _settings(folder)
    exercises = tuple(read(folder / f"{name}.md") for name in values["exercise"])
    if not exercises:
        raise ValueError(f"{folder} sets no exercise yet: use `nqueens homework add`")
    for exercise in exercises:
        if not exercise.answer:
            raise ValueError(f'{folder / exercise.name}.md: the section "## Answer" is missing')
    return Homework(folder, " ".join(values["title"].split()), exercises, values["late_penalty"])


def _own_copy(name: str) -> str:
    if name not in on_offer():  # Each sample needs its own function, by which its answer is found.
        text = SAMPLE.read_text(encoding="utf-8").replace('"sample"', f'"{name}"')
        return text.replace("count_sample", f"count_{name.replace('-', '_')}")
    text = on_offer()[name].text
    if name in ready_names():  # Anyone can read the library's seed.
        return text.replace("Random(1)", f"Random({secrets.randbits(63)})")
    return re.sub(r"(?m)^function = .*", r"\g<0>\npoints = 1", text, count=1)


def _settings(folder: Path) -> tuple[str, dict[str, Any]]:
    if not (path := folder / SETTINGS).is_file():
        raise ValueError(f"{folder} has no {SETTINGS}: begin with `nqueens homework new`")
    text = read_text(path, MAX_BYTES)
    return text, _parsed(path, text)


def _parsed(path: Path, text: str) -> dict[str, Any]:
    try:
        values = {"exercise": [], "late_penalty": "0%"} | tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path} is not valid TOML: {error}") from None
    if (version := values.get("format")) != FORMAT:
        raise ValueError(f"{path}: this nqueens_lib reads format = {FORMAT}, not {version!r:.20}")
    if unknown := values.keys() - {"format", "title", "exercise", "late_penalty"}:
        raise ValueError(f"{path}: unknown setting {min(unknown)!r}")
    if not isinstance(values.get("title"), str):
        raise ValueError(f'{path}: there must be a title in quotes, as in title = "Week 3"')
    if not (percent := re.fullmatch(r"(100|\d?\d(\.\d+)?) ?%", str(values["late_penalty"]))):
        raise ValueError(f'{path}: give the penalty in percent, as in late_penalty = "20%"')
    tables = values["exercise"]
    if not isinstance(tables, list) or any(type(t) is not dict or [*t] != ["name"] for t in tables):
        raise ValueError(
            f"{path}: each [[exercise]] takes a name and no more: points go in the exercise's "
            "file, and late_penalty under the title"
        )
    names = dict.fromkeys(_checked(table["name"]) for table in tables)
    return values | {"exercise": list(names), "late_penalty": float(percent[1]) / 100}


def _checked(name: object) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise ValueError(f"a name is lowercase words with hyphens, like two-rooks, not {name!r}")
    if name in OTHER_COLUMNS:
        raise ValueError(f"the gradebook has a column {name!r} of its own: choose another name")
    return name
