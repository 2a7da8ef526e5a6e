"""Every exercise of the book, by name. Each is a file in the folder `book`."""

from functools import cache
from importlib.resources import files

from nqueens_lib import checks
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.reader import parse

FOLDER = files("nqueens_lib.exercises") / "book"


@cache
def catalog() -> dict[str, Exercise]:
    """Read all the exercises, and list them in the book's order."""
    exercises = sorted(map(_load, _names()), key=lambda each: (each.page, each.number))
    return {exercise.name: exercise for exercise in exercises}


def find(name: str) -> Exercise:
    """Read one exercise, or raise a `ValueError` that lists the choices."""
    return _load(name) if name in _names() else checks.choice(name, catalog(), "exercise")


@cache
def on_leetcode() -> list[Exercise]:
    """List the exercises that have a LeetCode number, without the time to parse the others."""
    return [_load(name) for name in sorted(_names()) if "\nleetcode = " in _text(name)]


def _text(name: str) -> str:
    return (FOLDER / f"{name}.md").read_text(encoding="utf-8")


@cache
def _names() -> list[str]:
    return [file.name[:-3] for file in FOLDER.iterdir() if file.name.endswith(".md")]


@cache
def _load(name: str) -> Exercise:
    return parse(_text(name), file=str(FOLDER / f"{name}.md"))
