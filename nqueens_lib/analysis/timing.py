"""Time a piece of work, or look up the time that was recorded for it (chapter 6).

Pages show recorded times, so that no build's speed can change a page. Their file has two sections,
each with its machine: `benchmarks/languages.py` writes "listings", and `benchmarks/chapters.py`
writes "calls".
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median
from timeit import repeat
from typing import Any

from nqueens_lib.book_files import book_folder

RECORDS = book_folder() / "listings" / "timings.json"


def seconds(work: Callable[[], object], *, runs: int = 3) -> float:
    """Return the median time that `work()` takes."""
    return median(repeat(work, number=1, repeat=runs))


@dataclass(frozen=True, kw_only=True)
class Stopwatch:
    """Gives the book's recorded time for a call, or measures it here if `afresh` is true.

    A call is known by its text, so every chapter that asks about it gets the same answer.
    """

    afresh: bool = False
    measured: dict[str, float] = field(default_factory=dict, init=False, repr=False)

    def seconds(self, function: Callable[..., object], *args: object, **options: object) -> float:
        """Return the time of `function(*args, **options)`: the median of three runs."""
        arguments = [*map(repr, args), *(f"{name}={value!r}" for name, value in options.items())]
        call = f"{function.__name__}({', '.join(arguments)})"
        if self.afresh:
            self.measured[call] = seconds(lambda: function(*args, **options))
            return self.measured[call]
        recorded: dict[str, float] = read_record("calls")["seconds"]
        if call not in recorded:
            raise LookupError(
                f"the book has no recorded time for {call}: measure it with Stopwatch(afresh=True)"
            )
        return recorded[call]

    def __str__(self) -> str:
        if self.afresh:
            return "Times are measured on this computer."
        return f"Times were recorded on:\n{read_record('calls')['machine']}"


def read_record(section: str) -> Any:
    """Return one section of the recorded times."""
    return json.loads(RECORDS.read_bytes(), object_hook=_with_integer_keys)[section]


def write_record(section: str, content: object) -> None:
    """Replace one section of the recorded times, and keep the rest."""
    whole = json.loads(RECORDS.read_bytes()) | {section: content}
    RECORDS.write_text(json.dumps(whole, indent=1) + "\n", encoding="utf-8")


def _with_integer_keys(mapping: dict[str, Any]) -> dict[Any, Any]:
    """JSON writes each n as a string."""
    return {int(key) if key.isdecimal() else key: value for key, value in mapping.items()}
