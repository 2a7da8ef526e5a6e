"""The settings at the top of an exercise's file."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

from nqueens_lib.exercises.compare import COMPARISONS
from nqueens_lib.exercises.sections import Block, Place

FORMAT = 1
REQUIRED = ("format", "name", "function")

Rule = tuple[str, Callable[[Any], object]]
"""What a value must be, in words and as a test."""


def _matching(what: str, pattern: str) -> Rule:
    return what, lambda value: isinstance(value, str) and re.fullmatch(pattern, value)


TEXT = _matching("text in quotes", r"(?s).*")
FLAG: Rule = ("true or false", lambda value: isinstance(value, bool))
COUNT: Rule = ("a whole number from 1 up", lambda value: type(value) is int and value > 0)
RULES: dict[str, Rule] = {
    "format": COUNT,
    "name": _matching('lowercase words with hyphens, like "two-rooks"', r"[a-z0-9]+(-[a-z0-9]+)*"),
    "function": _matching('the name of a function, like "count_boards"', r"[^\W\d]\w*"),
    "example": TEXT,
    "compare": _matching("one of " + ", ".join(COMPARISONS), "|".join(COMPARISONS)),
    "in_place": FLAG,
    "no_recursion": FLAG,
    "points": ("a number from 0 to 1000", lambda v: type(v) in (int, float) and 0 <= v <= 1000),
    "leetcode": COUNT,
    "page": _matching('a chapter\'s page, like "03-scan"', r"[0-9]{2}(-[a-z0-9]+)+"),
    "section": TEXT,
    "number": COUNT,
}


def settings(block: Block) -> dict[str, Any]:
    """Read and check the block of TOML. The format's version is not among the results."""
    values = _toml(block)
    if type(version := values.get("format")) is int and version > FORMAT:
        cause = f"format {version} needs a newer nqueens_lib: this one reads format {FORMAT}"
        raise place_of("format", block).error(cause)
    for key, value in values.items():
        if key not in RULES:
            raise place_of(key, block).error(f"unknown setting {key!r}: use {', '.join(RULES)}")
        what, holds = RULES[key]
        if not holds(value):
            raise place_of(key, block).error(f"{key} must be {what}, not {value!r:.40}")
    for key in REQUIRED:
        if key not in values:
            raise block.place.error(f"the setting {key!r} is missing")
    del values["format"]
    return values


def place_of(key: str, block: Block) -> Place:
    """Return the line that sets a key."""
    found = re.search(rf"(?m)^[ \t\[\"']*{re.escape(key)}\b", block.code)
    return block.place.below(block.code.count("\n", 0, found.start()) if found else 0)


def _toml(block: Block) -> dict[str, Any]:
    try:
        return tomllib.loads(block.code + "\n")
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", where)
        place = block.place.below(int(line[1]) - 1 if line else 0)
        raise place.error(f"the settings are not valid TOML: {cause}") from None
