"""Keep a learner's prints, input and recursion from disturbing the judge. Not a sandbox."""

import io
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, NoReturn

from nqueens_lib.running.source import FILENAME

MAX_DEPTH = 200  # two calls for each square of a Sudoku, yet within a browser's stack
MAX_OUTPUT = 4000
PROMPT_LINES = 20
CUT = "\n[The rest of the output is left out.]"


# These two derive from BaseException so that a learner's `except Exception` lets them through.
class AskedForInput(BaseException):
    """The code tried to read from a keyboard that is not there."""


class OutOfLines(BaseException):
    """The code has run all the lines that it was allowed."""


class NoKeyboard(io.StringIO):
    """Standard input for code that should not need any."""

    def read(self, *size: Any) -> NoReturn:
        raise AskedForInput

    readline = readlines = read

    @property
    def buffer(self) -> Any:
        return self


class Output(io.RawIOBase):
    """Keeps the beginning of what is printed, and throws the rest away.

    `on_print` hears of the first lines as they come, in case the code never finishes.
    """

    def __init__(self, on_print: Callable[[str], None] | None) -> None:
        self._kept = b""
        self._on_print = on_print

    @property
    def text(self) -> str:
        text = self._kept[:MAX_OUTPUT].decode(errors="replace")
        return text + CUT if len(self._kept) > MAX_OUTPUT else text

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self._kept) <= MAX_OUTPUT:
            self._kept += data[: MAX_OUTPUT + 1]
            early_line = self._kept.endswith(b"\n") and self._kept.count(b"\n") <= PROMPT_LINES
            if self._on_print and (early_line or len(self._kept) > MAX_OUTPUT):
                self._on_print(self.text)
        return len(data)


@contextmanager
def confined(output: Output) -> Iterator[None]:
    """Catch the prints, refuse input, and hold recursion to a depth that the code cannot raise."""
    saved = sys.stdin, sys.stdout, sys.stderr, sys.setrecursionlimit
    usual_depth = sys.getrecursionlimit()
    sys.setrecursionlimit(sum(1 for _ in traceback.walk_stack(None)) + MAX_DEPTH)
    sys.setrecursionlimit = lambda limit: None
    sys.stdin = NoKeyboard()
    sys.stdout = sys.stderr = io.TextIOWrapper(
        output,
        encoding="utf-8",
        errors="backslashreplace",
        newline="\n",
        write_through=True,
    )
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.setrecursionlimit = saved
        sys.setrecursionlimit(usual_depth)


class Allowance:
    """A number of lines that code may run. Unlike seconds, it is the same on every machine."""

    def __init__(self, lines: int) -> None:
        self.lines = lines

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Raise `OutOfLines` in the learner's code when the allowance is spent."""
        tracer = sys.gettrace()
        sys.settrace(
            lambda frame, *_: self._count if frame.f_code.co_filename == FILENAME else None
        )
        try:
            yield
        finally:
            sys.settrace(tracer)

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.lines -= 1
        if self.lines < 0 and event == "line":  # a generator that is being closed would ignore it
            raise OutOfLines
        return self._count
