"""Decide whether one result is right. N-Queens itself has a checker that knows more."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from nqueens_lib.engine.languages.program import WIDTH, Outcome
from nqueens_lib.engine.problem import Goal
from nqueens_lib.engine.verdict import Finding, Picture, Verdict, not_yet
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.wording import shorten


class Checker:
    """Compares results with those that the exercise expects."""

    goal: Goal | None = None

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.cases: Sequence[Args] = exercise.cases

    def accepts(self, args: Args, outcome: Outcome) -> bool:
        """Did this call go well?"""
        return outcome.error is None and self.fault(args, outcome.result) is None

    def fault(self, args: Args, result: Any) -> Verdict | None:
        """Say what is wrong with a result, if anything is."""
        exercise = self.exercise
        expected = exercise.expected(args)
        try:
            symptom = exercise.check(deepcopy(args), result, expected)
        except Exception:  # a check may rely on the result's form
            symptom = "The result does not have the form that the exercise asks for."
        if symptom is None:
            return None
        is_unique = not exercise.has_own_check or not expected
        right = shorten(expected, width=WIDTH) + ("" if is_unique else ", for example")
        fault = not_yet(symptom)
        if not exercise.in_place:  # or nothing was returned, and the symptom says it all
            fault = replace(fault, returned=shorten(result, width=WIDTH), expected=right)
        with suppress(Exception):  # a teacher's code, which may rely on the result's form
            if exercise.picture_of_result and (drawn := exercise.picture_of_result(args, result)):
                fault = replace(fault, pictures=(drawn,))
        fault = replace(fault, pictures=fault.pictures or self.pictures_of_case(args))
        with suppress(Exception):
            if exercise.diagnose and (hint := exercise.diagnose(args, result, expected)):
                fault = fault.with_hint(Finding("particular", hint))
        return fault

    def pictures_of_case(self, args: Args) -> tuple[Picture, ...]:
        """Draw the arguments, if the exercise can."""
        with suppress(Exception):
            return (self.exercise.picture(*args),) if self.exercise.picture else ()
        return ()

    def cases_to_confirm(self, failing: Args) -> Sequence[Args]:
        """Return the cases that edited code must pass to count as fixed."""
        return [failing, *self.cases]
