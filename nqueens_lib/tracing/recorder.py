"""Follow a program under `sys.settrace`, and note every call, line, yield and return."""

import ast
import dis
import inspect
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from types import FrameType
from typing import Any, TextIO

from nqueens_lib.running.confinement import MAX_OUTPUT, OutOfLines, is_line, trace_spins
from nqueens_lib.running.source import FILENAME
from nqueens_lib.tracing.events import Call, Event, Invocation, Kind
from nqueens_lib.tracing.outline import Outline
from nqueens_lib.tracing.values import Freezer, Value

MAX_STEPS = 30_000
MAX_WORK = 1_000_000  # items copied, which only huge values that keep changing add up to
MAX_DEPTH = 1500  # above Python's usual limit, so that a program meets that first
MAX_LINES = 1_000_000  # a run goes on unrecorded for this long, to see how it ends
WRITE_COST = 10  # in lines, so that an endless print is stopped as soon as any other loop
PAUSES = {dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]}  # where a generator stands, by version


@dataclass
class _Live:
    """A call that has begun and not yet ended."""

    frame: FrameType
    call: Call
    enclosing: tuple[FrameType, ...]
    line: int | None = None
    is_unwinding: bool = False


class Recorder:
    """Collects `events` while it is `enforced`. It sees only code compiled as `FILENAME`."""

    def __init__(self, outline: Outline, *, last_line: int | None = None) -> None:
        """The run is stopped as soon as `last_line` has run."""
        self.events: list[Event] = []
        self.cut_short = False
        self.freezer = Freezer()
        self.outline, self._last_line = outline, last_line
        self._stack: list[_Live] = []
        self._paused: dict[FrameType, _Live] = {}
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
        earlier = sys.gettrace()  # A debugger or a coverage tool may be at work.
        self._output.stream = sys.stdout
        with redirect_stdout(self._output):
            sys.settrace(self._begin)
            try:
                yield
            finally:
                sys.settrace(earlier)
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
        caller = self._look(self._stack[-1]) if self._stack else None
        if live := self._paused.pop(frame, None):
            live.call = live.call._replace(caller=caller, depth=len(self._stack) + 1)
            self._stack.append(live)
        else:
            self._enter(frame, caller)
        return self._hear

    def _enter(self, frame: FrameType, caller: Call | None) -> None:
        name = frame.f_code.co_qualname
        enclosing = {
            outer: live.frame
            for live in self._stack
            if name.startswith(f"{(outer := live.frame.f_code.co_qualname)}.<locals>.")
        }
        own = frame.f_locals
        given = [name for name in _parameters(frame) if name in own and name != "self"]
        arguments = {name: self.freezer.freeze(own[name]) for name in given}
        invocation = Invocation(frame.f_code.co_name, arguments)
        line = max(1, frame.f_code.co_firstlineno)
        call = Call(invocation, line, {}, {}, caller, len(self._stack) + 1)
        self._stack.append(_Live(frame, call, tuple(enclosing.values())))
        self._note("call", self._look(self._stack[-1]))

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

    def _next_line(self, live: _Live, line: int) -> None:
        """Python speaks before each line runs, which is when the last one's effects show."""
        if line == live.line and line not in self.outline.one_line_loops:
            return  # still the same statement, as in a comprehension
        if live.line and not live.is_unwinding:
            self._note("line", self._look(live))
        live.line, live.is_unwinding = line, False

    def _leave(self, live: _Live, result: Any) -> None:
        if live.is_unwinding:
            return
        frame, call = live.frame, self._look(live)
        value = self.freezer.freeze(result)
        if (
            frame.f_code.co_flags & inspect.CO_GENERATOR
            and frame.f_code.co_code[frame.f_lasti] in PAUSES
        ):
            self._paused[frame] = live
            last = self.events[-1]
            if last.kind != "yield" or last.result is not value or last.call.depth <= call.depth:
                self._note("yield", call, value)  # and not merely passed on by `yield from`
            return
        if live.line and not isinstance(self.outline.statements.get(live.line), ast.Return):
            self._note("line", call)
        self._note("return", call, value)

    def _raise(self, live: _Live, error: BaseException) -> None:
        live.is_unwinding = True
        if error is not self._error and not isinstance(error, GeneratorExit | SystemExit):
            self._error = error
            self._note("crash", self._look(live), Value(..., type(error).__name__))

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

    def _look(self, live: _Live) -> Call:
        """Copy the variables that a call can see. Those that have not changed share one dict."""
        frame, last = live.frame, live.call
        around = {
            name: held for name, held in frame.f_globals.items() if name in self.outline.names
        }
        if frame.f_code.co_name == "<module>":
            own, around = around, {}
        else:
            for outer in live.enclosing:
                around.update(outer.f_locals)
            own = dict(frame.f_locals)
            for name in (*frame.f_code.co_freevars, "self"):
                if name in own:
                    around[name] = own.pop(name)
        values, outer_values = self.freezer.freeze_all(own), self.freezer.freeze_all(around)
        live.call = Call(
            last.invocation,
            live.line or last.line,
            last.values if values == last.values else values,
            last.outer if outer_values == last.outer else outer_values,
            last.caller,
            last.depth,
        )
        return live.call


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


def _parameters(frame: FrameType) -> tuple[str, ...]:
    code = frame.f_code
    starred = bool(code.co_flags & inspect.CO_VARARGS)
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
