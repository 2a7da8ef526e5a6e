"""A submission together with what is asked of it, which is all that hints and Watch may know."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from nqueens_lib.engine.languages.program import Outcome, Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise

Goal: TypeAlias = Literal["boards", "count", "one board"]
"""What an N-Queens solver is to give."""


@dataclass(frozen=True)
class Task:
    """Some code, its exercise, and the means to tell whether a call went well."""

    submission: Submission
    """Without the closing lines in which the learner tries the function out."""
    exercise: Exercise
    goal: Goal | None
    """None unless the exercise asks for a whole N-Queens solver."""
    accepts: Callable[[Args, Outcome], bool]

    @property
    def tree(self) -> ast.Module | None:
        """The code, if it is Python. In other languages, only results can be examined."""
        runner = self.submission.runner
        return runner.tree if isinstance(runner, PythonRunner) else None


@dataclass(frozen=True)
class Failure(Task):
    """A task with a call that went wrong."""

    args: Args
    outcome: Outcome
    cases: Sequence[Args]
    """Those that edited code must pass to count as fixed."""
