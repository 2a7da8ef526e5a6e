"""Look into a call while it runs, and copy what it can see."""

import dis
import inspect
from collections.abc import Sequence
from types import CodeType, FrameType
from typing import Any

from nqueens_lib.engine.tracing.events import Call, Invocation
from nqueens_lib.engine.tracing.values import Freezer

PAUSES = {dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]}  # where a generator stands, by version


class LiveCall:
    """A call that has begun and not yet ended, on top of a `stack` of others."""

    def __init__(
        self, frame: FrameType, stack: Sequence["LiveCall"], freezer: Freezer, names: set[str]
    ) -> None:
        """Of the globals, only the `names` that the program's text uses are looked at."""
        self.frame, self._freezer, self._names = frame, freezer, names
        self.line: int | None = None
        self.is_unwinding = False
        code, own = frame.f_code, frame.f_locals
        self._enclosing = {
            outer: live.frame
            for live in stack
            if code.co_qualname.startswith(f"{(outer := live.frame.f_code.co_qualname)}.<locals>.")
        }
        given = [name for name in _parameters(code) if name in own and name != "self"]
        invocation = Invocation(code.co_name, {name: freezer.freeze(own[name]) for name in given})
        self._call = Call(invocation, max(1, code.co_firstlineno), {}, {}, None, 0)

    def stand_on(self, caller: Call | None) -> None:
        """Note who waits for this call. A generator may be resumed from anywhere."""
        self._call = self._call._replace(caller=caller, depth=caller.depth + 1 if caller else 1)

    @property
    def is_pausing(self) -> bool:
        """Is it leaving by a `yield`?"""
        code = self.frame.f_code
        is_generator = bool(code.co_flags & inspect.CO_GENERATOR)
        return is_generator and code.co_code[self.frame.f_lasti] in PAUSES

    def look(self) -> Call:
        """Copy the variables. Those that have not changed share one dict with the last look."""
        last = self._call
        own, outer = map(self._freezer.freeze_all, self._variables())
        self._call = Call(
            last.invocation,
            self.line or last.line,
            last.values if own == last.values else own,
            last.outer if outer == last.outer else outer,
            last.caller,
            last.depth,
        )
        return self._call

    def _variables(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the call's own variables, and those around it."""
        frame = self.frame
        around = {name: held for name, held in frame.f_globals.items() if name in self._names}
        if frame.f_code.co_name == "<module>":
            return around, {}
        for outer in self._enclosing.values():
            around.update(outer.f_locals)
        own = dict(frame.f_locals)
        for name in (*frame.f_code.co_freevars, "self"):
            if name in own:
                around[name] = own.pop(name)
        return own, around


def _parameters(code: CodeType) -> tuple[str, ...]:
    starred = bool(code.co_flags & inspect.CO_VARARGS)
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
