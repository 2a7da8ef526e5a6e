"""Time a piece of work, or look up the time that was recorded for it (chapter 6)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median
from timeit import repeat

from nqueens_lib.analysis import records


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
        recorded: dict[str, float] = records.read("calls")["seconds"]
        if call not in recorded:
            raise LookupError(
                f"the book has no recorded time for {call}: measure it with Stopwatch(afresh=True)"
            )
        return recorded[call]

    def __str__(self) -> str:
        if self.afresh:
            return "Times are measured on this computer."
        return f"Times were recorded on:\n{records.read('calls')['machine']}"
