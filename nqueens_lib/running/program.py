"""A learner's code as a module whose function can be called, whatever it then does."""

import ast
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.running.confinement import Allowance, Output, confined
from nqueens_lib.running.preloaded import builtins_for
from nqueens_lib.running.source import FILENAME, same_name

MODULE = "your_code"  # anything but "__main__", so that a main block does not run

# Processor time ignores other programs, but Windows counts it in steps of 16 ms.
clock = time.perf_counter if sys.platform in ("win32", "emscripten") else time.process_time


@dataclass(frozen=True)
class Outcome:
    """What came of running some of the learner's code."""

    result: Any
    error: BaseException | None
    output: str
    seconds: float


class Program:
    """A fresh module. Making one runs its top level, and `loading` tells how that went."""

    def __init__(
        self,
        tree: ast.Module,
        exercise: Exercise,
        *,
        on_print: Callable[[str], None] | None = None,
        allowance: Allowance | None = None,
    ) -> None:
        self._exercise, self._on_print, self._allowance = exercise, on_print, allowance
        sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look their module up
        self._names = vars(sys.modules[MODULE])
        self._names["__builtins__"] = builtins_for(tree)
        self.loading = self._run(lambda: self._load(tree))

    @property
    def function(self) -> str | None:
        """The exercise's function as the learner spells it, or None if there is none."""
        return self._method() or self._matching(self._names)

    def call(self, args: Args) -> Outcome:
        """Call the function on a copy of the arguments, and with a fresh `Solution()`."""
        copies = deepcopy(args)
        return self._run(lambda: self._call(copies))

    def _load(self, tree: ast.Module) -> None:
        with warnings.catch_warnings(action="ignore"):
            code = compile(tree, FILENAME, "exec", dont_inherit=True)
        exec(code, self._names)

    def _call(self, args: Args) -> Any:
        if method := self._method():
            result = getattr(self._names["Solution"](), method)(*args)
        else:
            result = self._names[self.function or self._exercise.function](*args)
        result = list(result) if isinstance(result, Iterator) else result
        return args[0] if self._exercise.in_place else result

    def _method(self) -> str | None:
        solution = self._names.get("Solution")
        return self._matching({name: getattr(solution, name, None) for name in dir(solution)})

    def _matching(self, names: dict[str, Any]) -> str | None:
        wanted = self._exercise.function
        found = [name for name in names if same_name(name, wanted) and callable(names[name])]
        return wanted if wanted in found else next(iter(found), None)

    def _run(self, work: Callable[[], Any]) -> Outcome:
        output = Output(self._on_print)
        error: BaseException | None = None
        result, start = None, clock()
        try:
            with confined(output), self._allowance.enforced() if self._allowance else nullcontext():
                result = work()
        except MemoryError as caught:
            # Let go of what filled the memory, or there is none to write a verdict with.
            self._names.clear()
            traceback.clear_frames(caught.__traceback__)
            error = caught
        except BaseException as caught:
            error = caught
        return Outcome(result, error, output.text, clock() - start)
