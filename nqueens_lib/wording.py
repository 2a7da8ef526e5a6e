"""Put values into words."""

import re
import reprlib
from collections.abc import Iterable
from typing import Any

KINDS = {
    bool: "True or False",
    int: "an integer",
    float: "a float",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    set: "a set",
    dict: "a dictionary",
    type(None): "None",
}


def plural(count: float, noun: str) -> str:
    """Count things in words.

    >>> plural(0, "board"), plural(1, "board"), plural(2680, "board")
    ('no boards', '1 board', '2,680 boards')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s" if count else f"no {noun}s"


def a_board(n: int) -> str:
    """Open the description of a board.

    >>> a_board(4), a_board(8)
    ('A 4 by 4 board', 'An 8 by 8 board')
    """
    return f"{'An' if n in (8, 11, 18) else 'A'} {n} by {n} board"


def times(count: int) -> str:
    """Say how often something is repeated."""
    return "twice" if count == 2 else f"{count:,} times"


def joined(words: Iterable[str]) -> str:
    """List words in a sentence.

    >>> joined("abc"), joined("a")
    ('a, b and c', 'a')
    """
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def kind_of(value: Any) -> str:
    """Name the type of a value as a beginner would."""
    name = getattr(value, "type_name", type(value).__name__)
    return KINDS.get(type(value), f"a `{name}` object")


def clip(text: str, width: int) -> str:
    """Cut a text to `width` characters, and show that it was cut."""
    return text if len(text) <= width else text[: width - 3] + "..."


def shorten(value: Any, *, width: int = 200) -> str:
    """Return a short repr of any value, however large, deep or ill-behaved."""
    brief = reprlib.Repr()
    brief.maxlevel = 4
    brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdict = max(12, width // 40)
    brief.maxstring = brief.maxother = brief.maxlong = width
    try:
        return clip(brief.repr(value), width)
    except ValueError:  # an integer with more digits than Python will write
        return f"<{kind_of(value)}, too large to show>"


def printable(text: str) -> str:
    r"""Spell out control characters, which a terminal would obey, and bytes that are no text.

    >>> print(printable("Zoë\x1b[2J"))
    Zoë\x1b[2J
    """
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", lambda odd: ascii(odd[0])[1:-1], text)
