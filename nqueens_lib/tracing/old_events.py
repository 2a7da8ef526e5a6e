"""Run a solver under `sys.settrace`, and note every call, line, yield and return."""

import inspect
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, Literal, NamedTuple

from nqueens_lib.board import Board
from nqueens_lib.tracing.source import TRACED


class Call(NamedTuple):
    """A function in progress, with a copy of its variables."""

    function: str
    parameters: tuple[str, ...]
    line: int
    values: dict[str, Any]


class Event(NamedTuple):
    """Something that the innermost call has just done. A "line" event follows its line."""

    kind: Literal["call", "line", "yield", "return"]
    stack: tuple[Call, ...]
    result: Any = None


def watch(search: Iterator[Board], *, solutions: int | None = None) -> list[Event]:
    """Run a search that has not yet begun to its end, or until it has yielded `solutions`."""
    watcher = _Watcher()
    earlier = sys.gettrace()  # A debugger or a coverage tool may be at work.
    sys.settrace(watcher.hear)
    try:
        for board in islice(search, solutions):
            watcher.note("yield", board)
    finally:
        sys.settrace(earlier)
    return list(watcher.events)  # A copy, as closing an unfinished search may yet add to them.


class _Watcher:
    """Keeps its own stack, because Python reports a yield as a return and a resume as a call."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._frames: list[FrameType] = []
        self._stack: list[Call] = []

    def note(self, kind: Literal["call", "line", "yield", "return"], result: Any = None) -> None:
        self.events.append(Event(kind, tuple(self._stack), result))

    def hear(self, frame: FrameType, kind: str, result: Any) -> Callable[..., Any] | None:
        if frame.f_code.co_name not in TRACED:
            return None
        if kind == "call" and frame not in self._frames:
            self._enter(frame)
        elif kind == "line" and frame is self._frames[-1]:
            self._finish_line(frame)
        elif kind == "return" and not _is_yield(frame, result):
            self._finish_line(frame)
            self.note("return", result)
            del self._frames[-1], self._stack[-1]
        return self.hear

    def _enter(self, frame: FrameType) -> None:
        code = frame.f_code
        parameters = code.co_varnames[: code.co_argcount]
        self._frames.append(frame)
        self._stack.append(Call(code.co_name, parameters, code.co_firstlineno, _variables(frame)))
        self.note("call")

    def _finish_line(self, frame: FrameType) -> None:
        """Python speaks before each line runs, which is when the last one's effects show."""
        function, parameters, finished, _ = self._stack[-1]
        values = _variables(frame)
        self._stack[-1] = Call(function, parameters, finished, values)
        self.note("line")
        self._stack[-1] = Call(function, parameters, frame.f_lineno, values)


def _is_yield(frame: FrameType, result: Any) -> bool:
    return bool(frame.f_code.co_flags & inspect.CO_GENERATOR) and result is not None


def _variables(frame: FrameType) -> dict[str, Any]:
    return {name: _frozen(value) for name, value in frame.f_locals.items()}


def _frozen(value: Any) -> Any:
    """Copy a list, or a list of lists, which the solver will go on to change."""
    if not isinstance(value, list):
        return value
    return tuple(map(tuple, value) if value and isinstance(value[0], list) else value)
