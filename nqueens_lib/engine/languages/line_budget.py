"""Bound a run by its lines. Unlike seconds, their number is the same on every machine."""

import dis
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType
from typing import Any

from nqueens_lib.engine.languages.syntax import FILENAME

SPIN = bytes([dis.opmap["JUMP_BACKWARD"], 1])  # a jump to itself


class OutOfLines(BaseException):
    """The code has run all the lines that it may. An `except Exception` lets this through."""


class LineBudget:
    """A number of lines for the learner's code, or for the files `within` a folder."""

    def __init__(self, lines: int, *, within: str = FILENAME) -> None:
        self.lines, self._within = lines, within
        self.calls = 0
        """How many calls of named functions there have been."""

    def enforced(self) -> AbstractContextManager[None]:
        """Raise `OutOfLines` in the code when the budget is spent."""
        return traced(self._begin)

    def _begin(self, frame: FrameType, event: str, arg: Any) -> Any:
        if not frame.f_code.co_filename.startswith(self._within):
            return None
        trace_spins(frame)
        is_resumed = frame.f_trace is not None
        self.calls += frame.f_code.co_name.isidentifier() and not is_resumed
        return self._count

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line" or is_line(frame, event):  # the first test spares most lines a call
            self.lines -= 1
            if self.lines < 0:
                raise OutOfLines
        return self._count


@contextmanager
def traced(tracer: Callable[[FrameType, str, Any], Any]) -> Iterator[None]:
    """Set a tracer, and then put back the one of a debugger or a coverage tool."""
    earlier = sys.gettrace()
    sys.settrace(tracer)
    try:
        yield
    finally:
        sys.settrace(earlier)


def trace_spins(frame: FrameType) -> None:
    """Python 3.11 reports no line for `while True: pass`, so there ask for its instructions."""
    if sys.version_info < (3, 12) and SPIN in frame.f_code.co_code:
        frame.f_trace_opcodes = True


def is_line(frame: FrameType, event: str) -> bool:
    """Does this event of a tracer begin a line?"""
    if event == "opcode":
        return frame.f_code.co_code.startswith(SPIN, frame.f_lasti)
    return event == "line"
