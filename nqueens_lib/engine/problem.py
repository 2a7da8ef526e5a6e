"""What is asked of a program. This is the seam between the engine and a puzzle."""

import ast
import pkgutil
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from nqueens_lib import checks
from nqueens_lib.drawing import Drawing
from nqueens_lib.engine.languages.program import WIDTH, Outcome, Runner, Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.verdict import Finding, Verdict, not_yet
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.wording import shorten

if TYPE_CHECKING:
    from nqueens_lib.engine.hints.places import Edit
    from nqueens_lib.engine.tracing.run import Run
    from nqueens_lib.engine.tracing.view import View

PUZZLES = "nqueens_lib.puzzles"


class Mistakes(NamedTuple):
    """What a puzzle knows about wrong answers, beyond what is true of any search."""

    causes: Mapping[tuple[str, str], Mapping[str, str]] = {}
    """The titles of its own causes, under the page and the section that teach them."""
    edits: Sequence["Edit"] = ()
    patterns: Callable[["Failure"], Iterator[Finding]] = lambda failure: iter(())
    """Reads the cause from the results."""


class Problem:
    """A signature, cases and a check, as an exercise's file gives them.

    A puzzle is a folder whose `PROBLEM` is a subclass. It overrides whatever it knows better.
    """

    adapted_names: Collection[str] = ()
    """The exercises that `adapt` may take a program for."""
    needs_search: Args | None = None
    """A case that only a table of results answers in a few lines."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.signature = exercise.signature
        self.cases: Sequence[Args] = exercise.fixed + exercise.private
        """The small ones. The judge goes on to the exercise's `random` and `large` cases."""
        self.example = exercise.example
        """The arguments to watch when no case fails, as the reader would type them."""

    @classmethod
    def of(cls, exercise: Exercise) -> "Problem":
        """Return the problem that an exercise of this puzzle sets."""
        return cls(exercise)

    @classmethod
    def adapt(
        cls, runner: Runner, function: str | None, named: "Attempt | None", timekeeper: Timekeeper
    ) -> "Attempt | Verdict | None":
        """Find a way to judge a program of another shape, if it is surely about this puzzle.

        `named` is the attempt that a function's name suggests. A verdict says why none is sure.
        """
        return None

    @classmethod
    def on_own_cases(cls, exercise: Exercise, cases: Sequence[Args]) -> "Problem | None":
        """Return an adapted program's problem, if the cases that it brings show enough."""
        return None

    @classmethod
    def view(cls, run: "Run") -> "View | None":
        """Read a recorded run as this puzzle, for Watch. Code of no known puzzle is offered too."""
        return None

    def right_result(self, args: Args) -> Any:
        """Return what Watch holds a failed call against, or raise an error if that is unknown."""
        if self.exercise.allows(args) or args in self.cases:
            return self.exercise.expected(args)
        raise ValueError("the arguments are outside the constraints")

    def accepts(self, args: Args, outcome: Outcome) -> bool:
        """Did this call go well?"""
        return outcome.error is None and self.symptom(args, outcome.result) is None

    def symptom(self, args: Args, result: Any) -> str | None:
        """Say in a sentence what is wrong with a result, if anything is."""
        expected = self.exercise.expected(args)
        try:
            return self.exercise.check(deepcopy(args), result, expected)
        except Exception:  # a check may rely on the result's form
            return "The result does not have the form that the exercise asks for."

    def fault(self, args: Args, result: Any) -> Verdict | None:
        """Show what is wrong with a result, if anything is."""
        if (symptom := self.symptom(args, result)) is None:
            return None
        exercise, expected = self.exercise, self.exercise.expected(args)
        fault = not_yet(symptom, pictures=self.pictures_of_case(args))
        if not exercise.in_place:  # or nothing was returned, and the symptom says it all
            is_unique = not exercise.has_own_check or not expected
            right = shorten(expected, width=WIDTH) + ("" if is_unique else ", for example")
            fault = replace(fault, returned=shorten(result, width=WIDTH), expected=right)
        with suppress(Exception):  # a teacher's code, which may rely on the result's form
            if exercise.picture_of_result and (drawn := exercise.picture_of_result(args, result)):
                fault = replace(fault, pictures=(drawn.drawing,))
        with suppress(Exception):
            if exercise.diagnose and (hint := exercise.diagnose(args, result, expected)):
                fault = fault.with_hint(Finding("particular", hint))
        return fault

    def pictures_of_case(self, args: Args) -> tuple[Drawing, ...]:
        """Draw the arguments, if the exercise can."""
        with suppress(Exception):
            return (self.exercise.picture(*args).drawing,) if self.exercise.picture else ()
        return ()

    @property
    def cheap_cases(self) -> Sequence[Args]:
        """Those that the search for a hint may run again and again."""
        return self.cases

    @classmethod
    def mistakes(cls) -> Mistakes:
        """Return the puzzle's own hints."""
        return Mistakes()

    def why_slow(self, attempt: "Attempt", passed: int) -> Finding | None:
        """Say why the next case may run out of time, now that so many have `passed`."""
        return None

    def praise(self, attempt: "Attempt", verdict: Verdict) -> Verdict:
        """Add to the verdict on a pass."""
        return verdict


class Explained(Problem):
    """A puzzle whose folder has a `view.py` with `view_of`, and a `hints.py` with `MISTAKES`.

    Only a failure or a recording needs those, so they are imported late.
    """

    folder: ClassVar[str]

    @classmethod
    def view(cls, run: "Run") -> "View | None":
        view: View | None = import_module(f"{cls.folder}.view").view_of(run)
        return view

    @classmethod
    def mistakes(cls) -> Mistakes:
        mistakes: Mistakes = import_module(f"{cls.folder}.hints").MISTAKES
        return mistakes


@dataclass(frozen=True)
class Attempt:
    """A submission together with its problem, which is all that hints and Watch may know."""

    submission: Submission
    problem: Problem

    @property
    def exercise(self) -> Exercise:
        return self.problem.exercise

    @property
    def tree(self) -> ast.Module | None:
        """The code, if it is Python. In other languages, only results can be examined."""
        runner = self.submission.runner
        return runner.tree if isinstance(runner, PythonRunner) else None

    def without_trial_calls(self) -> Self:
        """Drop the closing lines in which the learner tries the function out."""
        runner, entry = self.submission.runner, self.submission.entry
        bare = runner.without_trial_calls(entry) if isinstance(runner, PythonRunner) else runner
        return replace(self, submission=replace(self.submission, runner=bare))


@dataclass(frozen=True)
class Failure(Attempt):
    """An attempt with a call that went wrong."""

    args: Args
    outcome: Outcome

    @property
    def cases(self) -> Sequence[Args]:
        """The cheap ones, and the one that has failed."""
        cheap = self.problem.cheap_cases
        return cheap if self.args in cheap else [*cheap, self.args]


def worked_answer(exercise: Exercise) -> Submission:
    """Make an exercise's own answer run as a learner's does, so that its lines can be counted."""
    runner = PythonRunner.of(exercise.answer, ast.parse(exercise.answer))
    return Submission(runner, runner.find(exercise.function))


def problem_of(exercise: Exercise) -> Problem:
    """Return an exercise's problem, from the puzzle that its file names."""
    return (_puzzle(exercise.puzzle) if exercise.puzzle else Problem).of(exercise)


def puzzles() -> Iterator[type[Problem]]:
    """Yield the problem of every puzzle."""
    return map(_puzzle, _folders())


def _folders() -> dict[str, str]:
    found = pkgutil.iter_modules(import_module(PUZZLES).__path__)
    return {folder.name: f"{PUZZLES}.{folder.name}" for folder in found}


def _puzzle(name: str) -> type[Problem]:
    problem: type[Problem] = import_module(checks.choice(name, _folders(), "puzzle")).PROBLEM
    return problem
