"""Run the failing call once more, and note what its variables hold whenever a function returns."""

from contextlib import suppress
from types import FrameType
from typing import Any

from nqueens_lib.engine.languages.line_budget import LineBudget
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding

MAX_LINES = 100_000


class Survey(LineBudget):
    """The types of the variables, the lines that were run, and where the right answer was held."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(MAX_LINES)
        self.types: dict[str, type] = {}
        self._holders: list[tuple[str, Any]] = []
        exercise = failure.exercise
        self._answer = exercise.expected(failure.args) if exercise.in_place else None
        self._given, self._argument = None, failure.args[:1]
        _, error, *_ = failure.submission.load(monitor=self.enforced).call(failure.args)
        # An endless recursion says nothing of how long a right search would take.
        self.lines_run = 0 if isinstance(error, RecursionError) else MAX_LINES - self.lines

    def lost_answer(self) -> Finding | None:
        """Where an argument is to be filled in: was the answer reached, and then lost?"""
        if any(value is self._given for _, value in self._holders):
            return Finding(
                "goes-on-after-success",
                "The answer is reached, but the search then goes on and unchooses what it has "
                "filled in. Success has to be reported to every waiting call, and stop it.",
            )
        for name, _ in self._holders[:1]:
            return Finding(
                "fills-a-copy",
                f"The answer is reached in `{name}`, but that is not the list that was passed in. "
                "The caller sees only changes to its own list.",
            )
        return None

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        if self._answer and self._given is None:
            self._given = next((v for v in frame.f_locals.values() if (v,) == self._argument), None)
        for name, value in frame.f_locals.items() if event == "return" else ():
            if value is not None:
                self.types[name] = type(value)
            with suppress(Exception):  # a learner's values may refuse to be compared
                if self._answer and type(value) is list and value == self._answer:
                    self._holders.append((name, value))
        return super()._count(frame, event, arg)
