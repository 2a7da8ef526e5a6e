"""Watch, in this process: choose the call to record, and return the data for the player."""

import ast
from collections.abc import Sequence
from typing import Any

from nqueens_lib.engine.hints.interruptions import DIED, too_late
from nqueens_lib.engine.judging.intake import TOO_LARGE, attempt_of, runner_of
from nqueens_lib.engine.judging.judge import Judge
from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.capture import CapturedIO
from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.source import Source, read
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, parse
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.engine.tracing.following import follow
from nqueens_lib.engine.tracing.outline import Outline
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.engine.tracing.retelling import retell
from nqueens_lib.engine.tracing.run import Asked, Run
from nqueens_lib.engine.verdict import Verdict, not_yet
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise

LINES = 60_000  # for a case. One that takes more could not be recorded to its end anyway.
SMALL_CASE = 1500  # lines of the exercise's own answer
PATIENCE = 3  # times as many lines for a small case, before it counts as endless
USUAL_SIZE = 4
NOT_PYTHON = not_yet(
    "Only Python can be watched. The judge also takes Java, C++ and Go.", undecided=True
)


def watch_here(
    text: str, exercise: Exercise | None, timekeeper: Timekeeper, *, call: str | None = None
) -> dict[str, Any] | Verdict:
    """Record a program, or say in a verdict why nothing can be recorded.

    `call` holds the arguments. Code in which the judge finds nothing to call is run from its top.
    """
    timekeeper.analyze("reading", TOO_LARGE)
    source = read(text)
    if source.language != "python":
        return NOT_PYTHON
    attempt = attempt_of(source, exercise or _named_and_endless(source, timekeeper), timekeeper)
    if isinstance(attempt, Verdict):
        is_snippet = attempt.undecided and not call
        return (
            watch_snippet(source, {"__name__": "__main__"}, timekeeper) if is_snippet else attempt
        )
    return _watch_call(Judge(attempt.without_trial_calls(), timekeeper), call)


def _named_and_endless(source: Source, timekeeper: Timekeeper) -> Exercise | None:
    """Name the exercise of a function that never ends. The judge would try it with no limit."""
    exercise = next(map(find, exercises_in(source)), None)
    attempt = exercise and attempt_of(source, exercise, timekeeper)
    if not isinstance(attempt, Attempt):
        return None
    program = attempt.without_trial_calls().submission.load_within(LINES)
    outcome = program.loading if program.loading.error else program.call(attempt.problem.cases[0])
    return exercise if isinstance(outcome.error, OutOfLines) else None


def _watch_call(judge: Judge, call: str | None) -> dict[str, Any] | Verdict:
    attempt, exercise = judge.attempt, judge.attempt.exercise
    chosen = read_arguments(call, exercise.parameters) if call else None
    if call and chosen is None:
        names = ", ".join(f"`{name}`" for name in exercise.parameters)
        example = _written(_usual_case(attempt))
        return not_yet(f"The arguments cannot be read. Give {names} in Python, as in `{example}`.")
    if unusable := judge.unusable(judge.load()):
        return unusable
    failing = _smallest_failure(judge)
    args = chosen or failing or _usual_case(attempt)
    judge.begin(args, stage="analysis")
    run = follow(attempt, args, is_suspect=failing is not None)
    if not run.events:
        fault = judge.crash(run.error) if run.error else not_yet("No line has run.")
        return judge.about(args, fault)
    return retell(run) | {
        "call": attempt.submission.call_text(args),
        "arguments": _written(args),
        "source": attempt.submission.runner.source,
    }


def _smallest_failure(judge: Judge) -> Args | None:
    """Run the cases as the judge does, as far as they are small enough to watch."""
    budget, problem = LineBudget(LINES), judge.attempt.problem
    program = judge.attempt.submission.load(monitor=budget.enforced)
    for args in problem.cases:
        is_small = _is_small(problem.exercise, args)
        budget.lines = PATIENCE * LINES if is_small else LINES
        judge.begin(args)
        outcome = program.call(args)
        if isinstance(outcome.error, OutOfLines):
            return args if is_small else None
        if not problem.accepts(args, outcome):
            return args
    return None


def _is_small(exercise: Exercise, args: Args) -> bool:
    """Does the exercise's own answer make short work of this case?"""
    if not exercise.answer:
        return args in exercise.cases[:1]
    runner = PythonRunner.of(exercise.answer, parse(exercise.answer))
    answer = Submission(runner, runner.find(exercise.function))
    return answer.load_within(SMALL_CASE).call(args).error is None


def _usual_case(attempt: Attempt) -> Args:
    cases, exercise = attempt.problem.cases, attempt.exercise
    if attempt.submission.entry.given == "nothing" and len(cases) == 1:  # a size of its own
        return cases[0]
    if attempt.problem.goal:
        return (USUAL_SIZE,)
    return read_arguments(exercise.example, exercise.parameters) or cases[0]


def watch_snippet(
    source: Source, names: dict[str, Any], timekeeper: Timekeeper
) -> dict[str, Any] | Verdict:
    """Record plain code, with these global names. It has no wrong step, as nothing is asked."""
    timekeeper.begin("analysis", "recording", too_late(None), DIED)
    runner = runner_of(source, None, timekeeper)
    if not isinstance(runner, PythonRunner):
        return runner if isinstance(runner, Verdict) else NOT_PYTHON
    recorder = Recorder(Outline(runner.tree))
    outcome = CapturedIO(names, monitor=recorder.enforced).execute(runner.code)
    run = Run(recorder, outcome, Asked())
    return retell(run) | {"call": "", "arguments": "", "source": runner.source, "returned": ""}


def read_arguments(text: str, parameters: Sequence[str]) -> Args | None:
    """Read Python literals, in order or by name, with or without the call around them.

    >>> read_arguments("(0, 1), n = 4", ["square", "n"]), read_arguments("solve(6)", ["n"])
    (((0, 1), 4), (6,))
    """
    try:
        call = ast.parse(f"f({text}\n)", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            return None
        if len(call.args) == 1 and not call.keywords and isinstance(call.args[0], ast.Call):
            call = call.args[0]
        named = {keyword.arg: keyword.value for keyword in call.keywords}
        nodes = [*call.args, *(named.pop(name) for name in parameters[len(call.args) :])]
        args = tuple(map(ast.literal_eval, nodes))
    except (*PARSE_ERRORS, KeyError, TypeError):
        return None
    return args if len(args) == len(parameters) and not named else None


def _written(args: Args) -> str:
    return ", ".join(map(repr, args))
