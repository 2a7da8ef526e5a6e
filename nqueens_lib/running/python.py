"""The runner for Python: a learner's code as a module of its own, whatever it then does."""

import ast
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, KeysView, ValuesView
from contextlib import nullcontext, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any

from nqueens_lib.exercises.compare import Args
from nqueens_lib.running import entries
from nqueens_lib.running.confinement import (
    MAX_OUTPUT,
    MAX_PRINTED,
    AskedForInput,
    Keyboard,
    OutOfLines,
    Output,
    confined,
)
from nqueens_lib.running.preloaded import builtins_for
from nqueens_lib.running.runner import Entry, MissingEntryError, Monitor, OnPrint, Outcome, Program
from nqueens_lib.running.source import compiled, parse, same_name, without_trial_calls
from nqueens_lib.running.stack import shortened

MODULE = "your_code"
LIST_LIKE = (Iterator, deque, KeysView, ValuesView)

# Processor time ignores other programs, but Windows counts it in steps of 16 ms.
clock = time.perf_counter if sys.platform in ("win32", "emscripten") else time.process_time


def load(source: str, function: str, *, in_place: bool = False) -> Program:
    """Load code that is known to be Python, such as an exercise's answer."""
    runner = PythonRunner.of(source)
    return runner.load(runner.find(function)._replace(in_place=in_place), None, nullcontext)


@dataclass(frozen=True)
class PythonRunner:
    """Runs a tree, whose line numbers are those of the source."""

    source: str
    tree: ast.Module

    @classmethod
    def of(cls, source: str) -> "PythonRunner":
        """Parse code, or raise one of `PARSE_ERRORS`."""
        return cls(source, parse(source))

    def find(self, function: str) -> Entry:
        return entries.named(self.tree, function)

    def entries(self) -> list[Entry]:
        return entries.guessed(self.tree)

    def without_trial_calls(self, entry: Entry) -> "PythonRunner":
        """Drop the closing lines in which learners try their function out."""
        if not entry.function:
            return self
        tree = without_trial_calls(self.tree, entry.function, entry.owner, "input")
        return self if tree.body == self.tree.body else PythonRunner(self.source, tree)

    def load(self, entry: Entry, on_print: OnPrint | None, monitor: Monitor) -> Program:
        if not entry.guessed:
            module = _Module(self, entry, on_print, monitor)
            return Program(module.run(module.load), module.call)
        bare = self.without_trial_calls(entry)
        return Program(Outcome(), lambda args: _Module(bare, entry, on_print, monitor).start(args))

    @cached_property
    def code(self) -> CodeType:
        return compiled(self.tree)

    @cached_property
    def builtins(self) -> dict[str, Any]:
        return builtins_for(self.tree)


class _Module:
    def __init__(
        self, runner: PythonRunner, entry: Entry, on_print: OnPrint | None, monitor: Monitor
    ) -> None:
        self._code, self._entry = runner.code, entry
        self._on_print, self._monitor = on_print, monitor
        sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look their module up
        self._names = vars(sys.modules[MODULE])
        self._names["__builtins__"] = dict(runner.builtins)
        self._depth: list[int] = []

    def load(self) -> None:
        exec(self._code, self._names)
        self._find()

    def call(self, args: Args) -> Outcome:
        copies = deepcopy(args)
        return self.run(lambda: self._call(copies))

    def start(self, args: Args) -> Outcome:
        """Load and call in one go."""
        if not self._entry.function:
            return self.run(self._run_script, args if self._entry.given == "input" else ())
        return loading if (loading := self.run(self.load)).error else self.call(args)

    def run(self, work: Callable[[], Any], typed: Args = ()) -> Outcome:
        output = Output(self._on_print, MAX_PRINTED if self._entry.guessed else MAX_OUTPUT)
        error: BaseException | None = None
        result, start = None, clock()
        try:
            with confined(output, Keyboard(typed), self._depth), self._monitor():
                result = work()
        except MemoryError as caught:
            # Let go of what filled the memory, or there is none to write a verdict with.
            self._names.clear()
            traceback.clear_frames(caught.__traceback__)
            error = caught
        except (RecursionError, OutOfLines) as caught:
            error = shortened(caught)
        except BaseException as caught:
            error = caught
        return Outcome(result, error, output.text, clock() - start)

    def _run_script(self) -> None:
        self._names["__name__"] = "__main__"
        try:
            with suppress(EOFError, AskedForInput):  # it has had what there is, and asks for more
                exec(self._code, self._names)
        except SystemExit as ending:
            if isinstance(ending.code, str):
                print(ending.code)

    def _call(self, args: Args) -> Any:
        owner, name = self._find()
        if self._entry.given == "constructor":
            result = getattr(owner(*args), name)()
        else:
            result = (getattr(owner(), name) if owner else self._names[name])(*args)
        result = list(result) if isinstance(result, LIST_LIKE) else result
        return args[0] if self._entry.in_place else result

    def _find(self) -> tuple[Any, str]:
        """Return the class, if any, and the name. It may be inherited, assigned or imported."""
        wanted = self._entry.function
        owner = self._names.get(self._entry.owner or "Solution")
        members = {name: getattr(owner, name, None) for name in dir(owner)}
        for place, names in ((owner, members), (None, self._names)):
            if found := [n for n in names if same_name(n, wanted) and callable(names[n])]:
                return place, wanted if wanted in found else found[0]
        raise MissingEntryError(wanted)
