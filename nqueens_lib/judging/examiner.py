"""Decide whether one result is right. N-Queens itself has an examiner that knows more."""

import ast
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from typing import Any

from nqueens_lib.exercises.compare import Args, any_order, exact
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.running.program import Outcome, Program
from nqueens_lib.running.source import functions, parse, same_name
from nqueens_lib.verdict import Picture, Verdict, not_yet
from nqueens_lib.wording import shorten

WIDTH = 600  # room for a whole Sudoku


class Examiner:
    """Compares results with those of the exercise's reference answer."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._expected: dict[str, Any] = {}

    @cached_property
    def parameters(self) -> list[str]:
        """The names of the function's arguments, as the reference has them."""
        defined = functions(parse(self.exercise.answer))
        function = next(f for f in defined if same_name(f.name, self.exercise.function))
        return [arg.arg for arg in function.args.args if arg.arg != "self"]

    @cached_property
    def _reference(self) -> Program:
        return Program(parse(self.exercise.answer), self.exercise)

    def expected(self, args: Args) -> Any:
        """Return a right result."""
        if (key := repr(args)) not in self._expected:
            self._expected[key] = self._reference.call(args).result
        return self._expected[key]

    def accepts(self, args: Args, outcome: Outcome) -> bool:
        """Did this call go well?"""
        return outcome.error is None and self.fault(args, outcome.result) is None

    def fault(self, args: Args, result: Any) -> Verdict | None:
        """Say what is wrong with a result, if anything is."""
        expected = self.expected(args)
        try:
            symptom = self.exercise.check(deepcopy(args), result, expected)
        except Exception:  # a check may rely on the result's form
            symptom = "The result does not have the form that the exercise asks for."
        if symptom is None:
            return None
        is_unique = self.exercise.check in (exact, any_order) or not expected
        right = shorten(expected, width=WIDTH) + ("" if is_unique else ", for example")
        fault = not_yet(symptom)
        if not self.exercise.in_place:  # or nothing was returned, and the symptom says it all
            fault = replace(fault, returned=shorten(result, width=WIDTH), expected=right)
        if self.exercise.picture:
            fault = replace(fault, pictures=(self.exercise.picture(*args),))
        if self.exercise.diagnose:
            with suppress(Exception):
                fault = replace(fault, hint=self.exercise.diagnose(args, result, expected) or "")
        return fault

    def pictures(self, result: Any) -> tuple[Picture, ...]:
        """Draw a result for Try, without judging it."""
        return ()

    def cases_to_confirm(self, failing: Args) -> Sequence[Args]:
        """Return the cases that edited code must pass to count as mended."""
        return [failing, *self.exercise.cases]

    def guesses(self, tree: ast.Module) -> Iterable[tuple[str, str]]:
        """Return edited programs, with their hints, for mistakes peculiar to this exercise."""
        return ()

    def pattern(self, tree: ast.Module, failing: Args) -> str:
        """Name the likely cause from how the code behaves on other inputs."""
        return ""

    def slowness(self, limit: float, earlier: Sequence[float]) -> str:
        """Name the likely cause of running out of time, from the seconds of the earlier cases."""
        return ""

    def praise(self, tree: ast.Module, outcomes: Sequence[Outcome], passed: Verdict) -> Verdict:
        """Add to the verdict on code that has passed."""
        return passed
