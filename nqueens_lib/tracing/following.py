"""Record one call of a learner's program. Lines and steps bound the work, and no clock does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from typing import TypeAlias

from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.running.confinement import OutOfLines
from nqueens_lib.running.python import PythonRunner
from nqueens_lib.running.runner import Outcome, Submission
from nqueens_lib.running.source import parse
from nqueens_lib.solvers import bitmask
from nqueens_lib.tracing.outline import Outline
from nqueens_lib.tracing.recorder import Recorder
from nqueens_lib.tracing.recording import WrongStep
from nqueens_lib.tracing.retelling import Findings
from nqueens_lib.tracing.run import Goal, Run

Accepts: TypeAlias = Callable[[Args, Outcome], bool]

LARGEST_COUNTED = 10


@dataclass(frozen=True)
class Task:
    """A Python submission, with what it is asked."""

    submission: Submission
    exercise: Exercise
    queens: str | None
    """For an N-Queens solver, what it gives: "boards", "count" or "one board"."""
    accepts: Accepts


def wrong_step(task: Task, args: Args) -> WrongStep | None:
    """Find the first wrong step of a case that has failed. Its `why` is one true sentence."""
    if not isinstance(task.submission.runner, PythonRunner):
        return None
    run = follow(task, args, is_suspect=True)
    return Findings(run).wrong if run.events else None


def follow(task: Task, args: Args, *, is_suspect: bool) -> Run:
    """Record a call. Only a program that is known to fail some case can have a wrong step."""
    runner, cases = task.submission.runner, list(task.exercise.cases)
    assert isinstance(runner, PythonRunner)
    monitor = Monitor(Outline(runner.tree))
    program = task.submission.load(monitor=monitor)
    outcome = program.loading
    if outcome.error is None:
        if is_suspect and args in cases and not task.submission.entry.guessed:
            monitor.is_on = False
            for earlier in cases[: cases.index(args)]:  # which may leave something behind
                program.call(earlier)
            monitor.is_on = True
        outcome = program.call(args)
    n = args[0] if _searches_queens(task) and type(args[0]) is int else None
    goal = Goal(n=n, is_solver=bool(task.queens) and n is not None)
    if is_suspect:
        goal = _if_failed(task, args, outcome, goal)
    return Run(monitor.recorder, outcome.result, outcome.error, goal)


def _searches_queens(task: Task) -> bool:
    """Besides the solvers, some exercises make another use of the same search."""
    exercise = task.exercise
    if task.queens or exercise.parameters != ["n"]:
        return bool(task.queens)
    return "queen" in exercise.answer and bool(Outline(parse(exercise.answer)).recursive)


class Monitor:
    """Gives each piece of a program's work a new recorder, and keeps the last."""

    def __init__(self, outline: Outline) -> None:
        self.recorder, self.is_on = Recorder(outline), True

    @contextmanager
    def __call__(self) -> Iterator[None]:
        self.recorder = Recorder(self.recorder.outline)
        with self.recorder.enforced() if self.is_on else nullcontext():
            yield


def _if_failed(task: Task, args: Args, outcome: Outcome, goal: Goal) -> Goal:
    """Add the oracle to the goal of a call that has failed."""
    failed = replace(goal, accepts=lambda result: task.accepts(args, Outcome(result)))
    if isinstance(outcome.error, OutOfLines):
        return failed
    if goal.is_solver and goal.n not in range(1, LARGEST_COUNTED + 1):
        return goal
    try:
        expected = bitmask.count(args[0]) if goal.is_solver else task.exercise.expected(args)
    except Exception:  # Off its cases, an exercise may have no answer.
        return goal
    if task.accepts(args, outcome):
        return goal
    return replace(failed, expected=min(1, expected) if task.queens == "one board" else expected)
