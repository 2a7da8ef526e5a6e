"""Keep a learner's prints, input and recursion from disturbing the judge. Not a sandbox."""

import io
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from nqueens_lib.exercises.compare import Args
from nqueens_lib.running.lines import OutOfLines
from nqueens_lib.running.runner import Monitor, OnPrint, Outcome
from nqueens_lib.running.stack import recursion_limit, shortened

MAX_OUTPUT = 4000
MAX_PRINTED = 4_000_000  # where the output is the result
PROMPT_LINES = 20
CUT = "\n[The rest of the output is left out.]"

# Processor time ignores other programs, but Windows counts it in steps of 16 ms.
clock = time.perf_counter if sys.platform in ("win32", "emscripten") else time.process_time


@dataclass
class Confinement:
    """Runs code that has these global `names`, and turns whatever it does into an `Outcome`."""

    names: dict[str, Any]
    on_print: OnPrint | None = None
    monitor: Monitor = nullcontext
    max_output: int = MAX_OUTPUT
    _depths: list[int] = field(default_factory=list)

    def execute(self, code: CodeType) -> Outcome:
        """Run statements."""
        return self.run(lambda: exec(code, self.names))

    def run(self, work: Callable[[], Any], typed: Args = ()) -> Outcome:
        """Call into the code. What is `typed` is its standard input and its command line."""
        output = Output(self.on_print, self.max_output)
        error: BaseException | None = None
        result, start = None, clock()
        try:
            with _confined(output, Keyboard(typed), self._depths), self.monitor():
                result = work()
        except MemoryError as caught:
            # Let go of what filled the memory, or there is none to write a verdict with.
            self.names.clear()
            traceback.clear_frames(caught.__traceback__)
            error = caught
        except (RecursionError, OutOfLines) as caught:
            error = shortened(caught)
        except BaseException as caught:
            error = caught
        return Outcome(result, error, output.text, clock() - start)


class AskedForInput(BaseException):
    """The code reads from a keyboard that is not there. An `except Exception` lets this through."""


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
def _confined(output: Output, keyboard: Keyboard, depths: list[int]) -> Iterator[None]:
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
