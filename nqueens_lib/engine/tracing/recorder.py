"""Follow a program under `sys.settrace`, and note every call, line, yield and return."""

import ast
import inspect
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from types import FrameType
from typing import Any, TextIO

from nqueens_lib.engine.languages.capture import MAX_OUTPUT
from nqueens_lib.engine.languages.line_budget import OutOfLines, is_line, trace_spins, traced
from nqueens_lib.engine.languages.syntax import FILENAME
from nqueens_lib.engine.tracing.events import Call, Event, Kind
from nqueens_lib.engine.tracing.frames import LiveCall
from nqueens_lib.engine.tracing.outline import Outline
from nqueens_lib.engine.tracing.values import Freezer, Value

MAX_STEPS = 30_000
MAX_WORK = 1_000_000  # items copied, which only huge values that keep changing add up to
MAX_DEPTH = 1500  # above Python's usual limit, so that a program meets that first
MAX_LINES = 1_000_000  # a run goes on unrecorded for this long, to see how it ends
WRITE_COST = 10  # in lines, so that an endless print is stopped as soon as any other loop


class Recorder:
    """Collects `events` while it is `enforced`. It sees only code compiled as `FILENAME`."""

    def __init__(self, outline: Outline, *, last_line: int | None = None) -> None:
        """The run is stopped as soon as `last_line` has run."""
        self.events: list[Event] = []
        self.cut_short = False
        self.freezer = Freezer()
        self.outline, self._last_line = outline, last_line
        self._stack: list[LiveCall] = []
        self._paused: dict[FrameType, LiveCall] = {}
        self._lines = MAX_LINES
        self._error: BaseException | None = None
        self._output = _Tee()

    @property
    def printed(self) -> str:
        """The beginning of what the program has printed."""
        return self._output.kept

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Record what runs inside. A run that does not end is stopped by `OutOfLines`."""
        self._output.stream = sys.stdout
        try:
            with redirect_stdout(self._output), traced(self._begin):
                yield
        finally:
            self._stack.clear()

    def _begin(self, frame: FrameType, kind: str, arg: Any) -> Any:
        code = frame.f_code
        if code.co_filename != FILENAME:
            return None
        trace_spins(frame)
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name.isidentifier()
        if self.cut_short or not (is_function or code.co_name in ("<module>", "<lambda>")):
            return self._count  # a comprehension, or the body of a class
        if len(self._stack) >= MAX_DEPTH:
            self._stop()
            return self._count
        self._enter(frame)
        return self._hear

    def _enter(self, frame: FrameType) -> None:
        caller = self._stack[-1].look() if self._stack else None
        resumed = self._paused.pop(frame, None)
        live = resumed or LiveCall(frame, self._stack, self.freezer, self.outline.names)
        live.stand_on(caller)
        self._stack.append(live)
        if not resumed:
            self._note("call", live.look())

    def _count(self, frame: FrameType, kind: str, arg: Any) -> Any:
        """Stop only at a line: a generator that is being closed would ignore it elsewhere."""
        self._lines -= 1
        if self._lines < self._output.writes * WRITE_COST and is_line(frame, kind):
            self.cut_short = True
            raise OutOfLines
        return self._count

    def _hear(self, frame: FrameType, kind: str, arg: Any) -> Any:
        self._count(frame, kind, arg)
        if self.cut_short or not self._stack:
            return self._count
        live = self._stack[-1]
        if is_line(frame, kind):
            self._next_line(live, self.outline.starts.get(frame.f_lineno, frame.f_lineno))
        elif kind == "return":
            self._leave(self._stack.pop(), arg)
        elif kind == "exception" and arg[0] is not StopIteration:  # which only ends a loop
            self._raise(live, arg[1])
        return self._hear

    def _next_line(self, live: LiveCall, line: int) -> None:
        """Python speaks before each line runs, which is when the last one's effects show."""
        if line == live.line and line not in self.outline.one_line_loops:
            return  # still the same statement, as in a comprehension
        if live.line and not live.is_unwinding:
            self._note("line", live.look())
        live.line, live.is_unwinding = line, False

    def _leave(self, live: LiveCall, result: Any) -> None:
        if live.is_unwinding:
            return
        call, value = live.look(), self.freezer.freeze(result)
        if live.is_pausing:
            self._paused[live.frame] = live
            last = self.events[-1]
            if last.kind != "yield" or last.result is not value or last.call.depth <= call.depth:
                self._note("yield", call, value)  # and not merely passed on by `yield from`
            return
        if live.line and not isinstance(self.outline.statements.get(live.line), ast.Return):
            self._note("line", call)
        self._note("return", call, value)

    def _raise(self, live: LiveCall, error: BaseException) -> None:
        live.is_unwinding = True
        if error is not self._error and not isinstance(error, GeneratorExit | SystemExit):
            self._error = error
            self._note("crash", live.look(), Value(..., type(error).__name__))

    def _note(self, kind: Kind, call: Call, result: Value | None = None) -> None:
        if len(self.events) >= MAX_STEPS:
            self.cut_short = True
        else:
            self.events.append(Event(kind, call, result, len(self._output.kept)))
        if self.freezer.work > MAX_WORK or (kind == "line" and call.line == self._last_line):
            self._stop()

    def _stop(self) -> None:
        """End the run at its next line, as well as the recording."""
        self.cut_short, self._lines = True, 0


class _Tee(io.TextIOBase):
    """Passes prints on, and keeps their beginning."""

    stream: TextIO
    kept = ""
    writes = 0

    def write(self, text: str) -> int:
        self.writes += 1
        written = self.stream.write(text)
        self.kept += text[: MAX_OUTPUT - len(self.kept)]
        return written

    @property
    def buffer(self) -> Any:
        return self.stream.buffer
