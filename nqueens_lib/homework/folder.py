"""A teacher's folder: `homework.toml`, and a file for each exercise."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nqueens_lib import checks
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.reader import read
from nqueens_lib.homework.saving import save
from nqueens_lib.homework.settings import FILE, first_text, settings_in

READY, SAMPLE = Path(__file__).with_name("ready"), Path(__file__).with_name("sample.md")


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
    if (folder / FILE).exists():
        raise ValueError(f"{folder} holds a homework already: use `nqueens homework add`")
    folder.mkdir(parents=True, exist_ok=True)
    save(folder / FILE, first_text(folder.resolve().name).encode())
    for name in names:
        add(folder, name)


def add(folder: Path, name: str) -> Path:
    """Set one more exercise: the file that is there, the one of that name, or else the sample."""
    settings = settings_in(folder).with_exercise(name)
    path = folder / f"{name}.md"
    if not path.exists():
        known = on_offer().get(name)
        save(path, (_with_points(known.text) if known else _sample(name)).encode())
    save(settings.path, settings.text.encode())
    return path


def load(folder: Path) -> Homework:
    """Read a folder, or raise a `ValueError` that names the file at fault."""
    settings = settings_in(folder)
    if not settings.names:
        raise ValueError(f"{folder} sets no exercise yet: use `nqueens homework add`")
    exercises = tuple(read(folder / f"{name}.md") for name in settings.names)
    for exercise in exercises:
        if not exercise.answer:
            raise ValueError(f'{folder / exercise.name}.md: the section "## Answer" is missing')
    return Homework(folder, settings.title, exercises)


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
