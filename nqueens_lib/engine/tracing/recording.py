"""Record one call of a submission, tell whether it failed, and let a puzzle look at it."""

import pkgutil
from collections.abc import Sequence

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.languages.program import Outcome, Submission
from nqueens_lib.engine.problem import Attempt, Failure, Problem, puzzles
from nqueens_lib.engine.tracing.events import Trace
from nqueens_lib.engine.tracing.findings import findings
from nqueens_lib.engine.tracing.run import Asked, Run
from nqueens_lib.engine.tracing.view import Grid, View
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.exercises.compare import Args

# For each language, a function like `record`.
RECORDERS = {
    "python": "nqueens_lib.engine.tracing.recorder:record",
    "java": "nqueens_lib.engine.tracing.java:record",
}


def findings_of(failure: Failure) -> list[Finding]:
    """Return the harms that a recording of a failed call shows, the earliest first."""
    trace, asked = record_attempt(failure, failure.args, is_suspect=True)
    found = findings(view_of(trace, asked)) if trace.events else []
    return [finding for finding in found if finding.cause != "crash"]


def record(submission: Submission, args: Args, earlier: Sequence[Args] = ()) -> Trace:
    """Record a call after the `earlier` ones, with the recorder of the program's language."""
    recorder = pkgutil.resolve_name(RECORDERS[submission.runner.language])
    trace: Trace = recorder(submission, args, earlier)
    return trace


def record_attempt(attempt: Attempt, args: Args, *, is_suspect: bool) -> tuple[Trace, Asked]:
    """Only a program that fails some case `is_suspect`, and can have a wrong step."""
    submission, problem, cases = attempt.submission, attempt.problem, attempt.problem.cases
    has_memory = is_suspect and args in cases and not submission.entry.guessed
    trace = record(submission, args, cases[: cases.index(args)] if has_memory else ())
    asked = Asked(submission.runner.source, args, problem, is_trusted=not is_suspect)
    try:
        expected = problem.right_result(args)
    except Exception:  # Off its cases, an exercise may have no answer.
        return trace, asked
    is_stopped = isinstance(trace.outcome.error, OutOfLines)
    if not is_suspect or (not is_stopped and problem.accepts(args, trace.outcome)):
        return trace, asked
    return trace, asked._replace(
        expected=expected, accepts=lambda result: problem.accepts(args, Outcome(result))
    )


def view_of(trace: Trace, asked: Asked) -> View:
    """Ask the problem's own puzzle, or else each, whether this run is about it."""
    run, own = Run(trace, asked), type(asked.problem) if asked.problem else Problem
    views = (puzzle.view(run) for puzzle in (puzzles() if own is Problem else [own]))
    return next(filter(None, views), None) or Grid.of(run) or View(run)
