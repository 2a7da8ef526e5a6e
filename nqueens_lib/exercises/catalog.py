"""Every exercise of the book, by name."""

import pkgutil
from functools import cache
from importlib import import_module

from nqueens_lib import checks
from nqueens_lib.exercises import book as exercises
from nqueens_lib.exercises.exercise import Exercise


@cache
def catalog() -> dict[str, Exercise]:
    """Collect the exercises that stand at the top level of the modules in `exercises`."""
    found: dict[str, Exercise] = {}
    for chapter in pkgutil.iter_modules(exercises.__path__):
        for value in vars(import_module(f"{exercises.__name__}.{chapter.name}")).values():
            if isinstance(value, Exercise) and found.setdefault(value.name, value) is not value:
                raise ValueError(f"two exercises are named {value.name!r}")
    return found


def find(name: str) -> Exercise:
    """Look an exercise up, or raise a `ValueError` that lists the choices."""
    return checks.choice(name, catalog(), "exercise")
