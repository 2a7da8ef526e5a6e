"""Keep a learner's prints, input and recursion from disturbing the judge. Not a sandbox."""

import dis
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from nqueens_lib.exercises.compare import Args
from nqueens_lib.running.runner import OnPrint
from nqueens_lib.running.source import FILENAME
from nqueens_lib.running.stack import recursion_limit

SPIN = bytes([dis.opmap["JUMP_BACKWARD"], 1])  # a jump to itself
MAX_OUTPUT = 4000
MAX_PRINTED = 4_000_000  # where the output is the result
PROMPT_LINES = 20
CUT = "\n[The rest of the output is left out.]"


# These two derive from BaseException so that a learner's `except Exception` lets them through.
class AskedForInput(BaseException):
    """The code tried to read from a keyboard that is not there."""


class OutOfLines(BaseException):
    """The code has run all the lines that it was allowed."""


class Keyboard(io.RawIOBase):
    """Standard input, on which some values have been typed. With none, reading is an error."""

    def __init__(self, values: Args) -> None:
        self.words = [str(value) for value in values]
        self._typed = io.BytesIO("".join(f"{word}\n" for word in self.words).encode())

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self.words:
            raise AskedForInput
        if not self._typed.tell():
            print()  # the Enter key, which ends the line of a prompt
        return self._typed.readinto(buffer)


class Output(io.RawIOBase):
    """Keeps the first `limit` bytes of what is printed, and throws the rest away."""

    def __init__(self, on_print: OnPrint | None, limit: int) -> None:
        self._kept = bytearray()
        self._on_print, self._limit = on_print, limit

    @property
    def text(self) -> str:
        return beginning(self._kept.decode(errors="replace"), self._limit)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        before = len(self._kept)
        if before <= self._limit:
            self._kept += data[: self._limit + 1 - before]
        if self._on_print and before <= MAX_OUTPUT:
            early_line = self._kept.endswith(b"\n") and self._kept.count(b"\n") <= PROMPT_LINES
            if early_line or len(self._kept) > MAX_OUTPUT:
                self._on_print(beginning(self.text))
        return len(data)


def beginning(output: str, limit: int = MAX_OUTPUT) -> str:
    """Cut an output to a number of bytes, and say so."""
    data = output.encode(errors="replace")
    return data[:limit].decode(errors="ignore") + CUT if len(data) > limit else output


@contextmanager
def confined(output: Output, keyboard: Keyboard, depths: list[int]) -> Iterator[None]:
    """Give the code standard streams and a command line of its own, and its own depth."""
    saved = sys.stdin, sys.stdout, sys.stderr, sys.argv
    sys.argv = ["your_code.py", *keyboard.words]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(keyboard), encoding="utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(
        output,
        encoding="utf-8",
        errors="backslashreplace",
        newline="\n",
        write_through=True,
    )
    try:
        with recursion_limit(depths):
            yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.argv = saved


def trace_spins(frame: FrameType) -> None:
    """Python 3.11 reports no line for `while True: pass`, so there ask for its instructions."""
    if sys.version_info < (3, 12) and SPIN in frame.f_code.co_code:
        frame.f_trace_opcodes = True


def is_line(frame: FrameType, event: str) -> bool:
    """Does this event of a tracer begin a line?"""
    if event == "opcode":
        return frame.f_code.co_code.startswith(SPIN, frame.f_lasti)
    return event == "line"


class Allowance:
    """A number of lines that code may run. Unlike seconds, it is the same on every machine."""

    def __init__(self, lines: int, *, within: str = FILENAME) -> None:
        self.lines, self._within = lines, within

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Raise `OutOfLines` in the learner's code when the allowance is spent."""
        tracer = sys.gettrace()
        sys.settrace(self._begin)
        try:
            yield
        finally:
            sys.settrace(tracer)

    def _begin(self, frame: FrameType, event: str, arg: Any) -> Any:
        if not frame.f_code.co_filename.startswith(self._within):
            return None
        trace_spins(frame)
        return self._count

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        if is_line(frame, event):
            self.lines -= 1
            if self.lines < 0:
                raise OutOfLines
        return self._count
