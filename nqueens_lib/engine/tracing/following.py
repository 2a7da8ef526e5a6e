"""Record one call of a learner's program. Lines and steps bound the work, and no clock does."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.languages.program import Outcome
from nqueens_lib.engine.languages.syntax import parse, recursive
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.engine.tracing.outline import Outline
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.engine.tracing.run import Asked, Run
from nqueens_lib.exercises.compare import Args
from nqueens_lib.solvers import bitmask

LARGEST_COUNTED = 10


def follow(task: Attempt, args: Args, *, is_suspect: bool) -> Run:
    """Record a call in Python. Only a program that fails some case can have a wrong step."""
    assert task.tree
    outline, cases = Outline(task.tree), task.exercise.cases
    recorder, is_on = Recorder(outline), True

    def monitor() -> AbstractContextManager[None]:
        """Record the loading and the call apart, and keep the last."""
        nonlocal recorder
        recorder = Recorder(outline)
        return recorder.enforced() if is_on else nullcontext()

    program = task.submission.load(monitor=monitor)
    outcome = program.loading
    if outcome.error is None:
        if is_suspect and args in cases and not task.submission.entry.guessed:
            is_on = False
            for earlier in cases[: cases.index(args)]:  # which may leave something behind
                program.call(earlier)
            is_on = True
        outcome = program.call(args)
    n = args[0] if _searches_queens(task) and type(args[0]) is int else None
    asked = Asked(n=n, is_solver=bool(task.problem.goal) and n is not None)
    return Run(recorder, outcome, _if_failed(task, args, outcome, asked) if is_suspect else asked)


def _searches_queens(task: Attempt) -> bool:
    """Besides the solvers, some exercises make another use of the same search."""
    exercise = task.exercise
    if task.problem.goal or exercise.parameters != ["n"]:
        return bool(task.problem.goal)
    return "queen" in exercise.answer and bool(recursive(parse(exercise.answer)))


def _if_failed(task: Attempt, args: Args, outcome: Outcome, asked: Asked) -> Asked:
    """Add the oracle, if the call has failed."""
    failed = replace(asked, accepts=lambda result: task.problem.accepts(args, Outcome(result)))
    if isinstance(outcome.error, OutOfLines):
        return failed
    if asked.is_solver and asked.n not in range(1, LARGEST_COUNTED + 1):
        return asked
    try:
        expected = bitmask.count(args[0]) if asked.is_solver else task.exercise.expected(args)
    except Exception:  # Off its cases, an exercise may have no answer.
        return asked
    if task.problem.accepts(args, outcome):
        return asked
    return replace(
        failed, expected=min(1, expected) if task.problem.goal == "one board" else expected
    )
