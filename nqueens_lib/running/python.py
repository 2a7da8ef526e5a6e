"""The runner for Python: a learner's code as a module of its own, whatever it then does."""

import ast
import sys
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, partial
from types import CodeType, ModuleType
from typing import Any

from nqueens_lib.exercises.code import as_lists, located
from nqueens_lib.exercises.compare import Args
from nqueens_lib.running import entries
from nqueens_lib.running.confinement import (
    MAX_OUTPUT,
    MAX_PRINTED,
    AskedForInput,
    Confinement,
)
from nqueens_lib.running.pasted import parse_pasted, without_trial_calls
from nqueens_lib.running.preloaded import builtins_for
from nqueens_lib.running.runner import Entry, MissingEntryError, Monitor, OnPrint, Outcome, Program
from nqueens_lib.running.source import compiled

MODULE = "your_code"


@dataclass(frozen=True)
class PythonRunner:
    """Runs a tree, whose line numbers are those of the source."""

    source: str
    tree: ast.Module
    builtins: dict[str, Any]

    @classmethod
    def of(cls, source: str) -> "PythonRunner":
        """Parse code, or raise one of `PARSE_ERRORS`."""
        tree = parse_pasted(source)
        return cls(source, tree, builtins_for(tree))

    def find(self, function: str) -> Entry:
        return entries.named(self.tree, function)

    def entries(self) -> list[Entry]:
        return entries.guessed(self.tree)

    def without_trial_calls(self, entry: Entry) -> "PythonRunner":
        """Drop the closing lines in which learners try their function out."""
        tree = without_trial_calls(self.tree, entry)
        return self if tree is self.tree else PythonRunner(self.source, tree, builtins_for(tree))

    def load(self, entry: Entry, on_print: OnPrint | None, monitor: Monitor) -> Program:
        if not entry.guessed:
            module = _Module(self, entry, on_print, monitor)
            return Program(module.load(), module.call)
        bare = self.without_trial_calls(entry)
        return Program(Outcome(), lambda args: _Module(bare, entry, on_print, monitor).start(args))

    @cached_property
    def code(self) -> CodeType:
        return compiled(self.tree)


class _Module:
    def __init__(
        self, runner: PythonRunner, entry: Entry, on_print: OnPrint | None, monitor: Monitor
    ) -> None:
        self._code, self._entry = runner.code, entry
        sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look their module up
        self._names = vars(sys.modules[MODULE])
        self._names["__builtins__"] = dict(runner.builtins)
        limit = MAX_PRINTED if entry.guessed else MAX_OUTPUT
        self._run = Confinement(self._names, on_print, monitor, limit).run

    def load(self) -> Outcome:
        return self._run(self._load)

    def call(self, args: Args) -> Outcome:
        return self._run(partial(self._call, deepcopy(args)))

    def start(self, args: Args) -> Outcome:
        """Load and call in one go."""
        if not self._entry.function:
            return self._run(self._run_script, args if self._entry.given == "input" else ())
        return loading if (loading := self.load()).error else self.call(args)

    def _load(self) -> None:
        exec(self._code, self._names)
        self._find()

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
        result = as_lists(result)  # even in place, since a generator runs only now
        return args[0] if self._entry.in_place else result

    def _find(self) -> tuple[Any, str]:
        if found := located(self._entry.function, self._names, self._entry.owner):
            return found
        raise MissingEntryError(self._entry.function)
