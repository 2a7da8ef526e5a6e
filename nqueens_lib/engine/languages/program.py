"""The seam between judging and a language: load a source, call its entry, and tell what came."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from nqueens_lib.engine.languages.line_budget import LineBudget
from nqueens_lib.exercises.compare import Args
from nqueens_lib.wording import shorten

WIDTH = 600  # room for a whole Sudoku

OnPrint: TypeAlias = Callable[[str], None]
"""Hears the first lines of the output as they come, in case the code never finishes."""
Monitor: TypeAlias = Callable[[], AbstractContextManager[object]]
"""Is entered around each run of the learner's code, to trace it. Only Python's runner can."""


class CodeError(Exception):
    """An error in a language that has no Python traceback to read the line from."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class MissingEntryError(Exception):
    """The code has no function of the name that was asked for."""


class Declared(NamedTuple):
    """A function or a method, as the text of a program shows it."""

    name: str
    owner: str = ""
    arguments: int | None = None
    """How many a call must give."""
    is_helper: bool = False
    """Does it serve another function, one that takes arguments itself?"""
    gives_result: bool = True
    """False only where the language declares that it has none."""


class Outcome(NamedTuple):
    """What came of running some of the learner's code."""

    result: Any = None
    error: BaseException | None = None
    output: str = ""
    seconds: float = 0.0


class Program(NamedTuple):
    """Code that has been loaded. Its state lasts from one call to the next."""

    loading: Outcome
    call: Callable[[Args], Outcome]


class Entry(NamedTuple):
    """A way into a program."""

    function: str = ""
    """Empty for a script, which is run from its top."""
    owner: str = ""
    """The class of which the function is a method."""
    given: Literal["arguments", "constructor", "input", "nothing"] = "arguments"
    """How it gets a case. "input" is standard input and the command line alike."""
    in_place: bool = False
    """Is the result the first argument as the call leaves it?"""
    guessed: bool = False
    """Was it chosen by trying it? Then each call starts afresh, and all that it prints is kept."""
    likely: bool = True
    """Does it look like a whole search? If not, only right results show that it is the entry."""

    def call_text(self, values: str) -> str:
        """Write a call with these arguments."""
        if self.given == "constructor":
            return f"{self.owner}({values}).{self.function}()"
        return f"{self.function}({values})" if self.function else f"the program, with n = {values}"


class Runner(Protocol):
    """A source in one language. It never keeps time: see `limits`."""

    @property
    def source(self) -> str: ...

    @property
    def language(self) -> str: ...

    def find(self, function: str) -> Entry:
        """Return the entry of this name, as the code spells it. `load` tells if it is missing."""

    def entries(self) -> list[Entry]:
        """Return each way to give the program a board size, or to run it with none. No helpers."""

    def load(self, entry: Entry, on_print: OnPrint | None, monitor: Monitor) -> Program:
        """Start afresh. Whatever goes wrong in the code is an `error` of some `Outcome`."""


@dataclass(frozen=True)
class Submission:
    """A learner's code, with the way to call it and to read what it gives."""

    runner: Runner
    entry: Entry
    convert: Callable[[Args, Outcome], Outcome] = lambda args, outcome: outcome
    """Brings a result, or what was printed, into the form that the exercise asks for."""
    reading: str = ""
    """All this in a sentence, unless the code has the exercise's own form."""

    def load(self, *, on_print: OnPrint | None = None, monitor: Monitor = nullcontext) -> Program:
        """Start afresh."""
        loading, call = self.runner.load(self.entry, on_print, monitor)
        return Program(loading, lambda args: self.convert(args, call(args)))

    def load_within(self, lines: int) -> Program:
        """Start afresh, with so many lines for the loading and all calls together."""
        return self.load(monitor=LineBudget(lines).enforced)

    def call_text(self, args: Args) -> str:
        """Write a call as the learner would."""
        return self.entry.call_text(", ".join(map(_written, args)))


def _written(arg: Any) -> str:
    """Write an argument in full if there is room, so that the reader can try it.

    >>> _written([1] * 100), _written([1, 1])
    ('[1] * 100', '[1, 1]')
    """
    if type(arg) is list and len(arg) > 9 and type(arg[0]) is int and arg == arg[:1] * len(arg):
        return f"{arg[:1]} * {len(arg)}"
    is_short = isinstance(arg, list | tuple) and len(arg) < WIDTH and len(repr(arg)) <= WIDTH
    return repr(arg) if is_short else shorten(arg, width=WIDTH)
