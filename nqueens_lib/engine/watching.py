"""Watch, in this process: choose the call to record, and return the data for the player."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nqueens_lib.engine.hints.interruptions import DIED, too_late
from nqueens_lib.engine.judging.cases import Judge
from nqueens_lib.engine.judging.intake import prepare, python_runner
from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.capture import CapturedIO
from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.reader import language_in
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, tidy
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.tracing.following import follow
from nqueens_lib.engine.tracing.outline import Outline
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.engine.tracing.retelling import retell
from nqueens_lib.engine.tracing.run import Asked, Run
from nqueens_lib.engine.verdict import Verdict, not_yet
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise

LINES = 60_000  # for a case. One that takes more could not be recorded to its end anyway.
SMALL_CASE = 1500  # lines of the exercise's own answer
PATIENCE = 3  # times as many lines for a small case, before it counts as endless
USUAL_SIZE = 4
STRETCH = 3  # times the time limit, for recording a run and again for retelling it
NOT_PYTHON = not_yet(
    "Only Python can be watched. The judge also takes Java, C++ and Go.", undecided=True
)


def watch_here(
    source: str,
    exercise: str | Exercise | None,
    timekeeper: Timekeeper,
    *,
    call: str | None = None,
) -> dict[str, Any] | Verdict:
    """Record a program, or say in a verdict why nothing can be recorded.

    `call` holds the arguments. Code in which the judge finds nothing to call is run from its top.
    """
    if language_in(tidy(source)) != "python":
        return NOT_PYTHON
    judge = prepare(source, exercise or _named_and_endless(source, timekeeper), timekeeper)
    if isinstance(judge, Verdict):
        is_snippet = judge.undecided and not call
        return watch_snippet(source, {"__name__": "__main__"}, timekeeper) if is_snippet else judge
    return _watch_call(replace(judge, submission=judge.bare), call)


def _named_and_endless(source: str, timekeeper: Timekeeper) -> str | None:
    """Name the exercise of a function that never ends. The judge would try it with no limit."""
    name = next(iter(exercises_in(tidy(source))), None)
    judge = prepare(source, name, timekeeper) if name else None
    if not isinstance(judge, Judge):
        return None
    program = judge.bare.load_within(LINES)
    outcome = program.loading if program.loading.error else program.call(judge.checker.cases[0])
    return name if isinstance(outcome.error, OutOfLines) else None


def _watch_call(judge: Judge, call: str | None) -> dict[str, Any] | Verdict:
    exercise = judge.checker.exercise
    chosen = read_arguments(call, exercise.parameters) if call else None
    if call and chosen is None:
        names = ", ".join(f"`{name}`" for name in exercise.parameters)
        example = _written(_usual_case(judge))
        return not_yet(f"The arguments cannot be read. Give {names} in Python, as in `{example}`.")
    if unusable := judge.unusable(judge.load()):
        return unusable
    failing = _smallest_failure(judge)
    args = chosen or failing or _usual_case(judge)
    judge = replace(judge, timekeeper=judge.timekeeper.stretched(STRETCH))
    judge.begin(args)
    run = follow(judge.task, args, is_suspect=failing is not None)
    if not run.events:
        fault = judge.crash(run.error) if run.error else not_yet("No line has run.")
        return judge.about(args, fault)
    judge.begin(args)
    return retell(run) | {
        "call": judge.submission.call_text(args),
        "arguments": _written(args),
        "source": judge.submission.runner.source,
    }


def _smallest_failure(judge: Judge) -> Args | None:
    """Run the cases as the judge does, as far as they are small enough to watch."""
    budget = LineBudget(LINES)
    program = judge.submission.load(monitor=budget.enforced)
    for args in judge.checker.cases:
        is_small = _is_small(judge.checker.exercise, args)
        budget.lines = PATIENCE * LINES if is_small else LINES
        outcome = judge.call(program, args)
        if isinstance(outcome.error, OutOfLines):
            return args if is_small else None
        if not judge.checker.accepts(args, outcome):
            return args
    return None


def _is_small(exercise: Exercise, args: Args) -> bool:
    """Does the exercise's own answer make short work of this case?"""
    if not exercise.answer:
        return args in exercise.cases[:1]
    runner = PythonRunner.of(exercise.answer)
    answer = Submission(runner, runner.find(exercise.function))
    return answer.load_within(SMALL_CASE).call(args).error is None


def _usual_case(judge: Judge) -> Args:
    cases, exercise = judge.checker.cases, judge.checker.exercise
    if judge.submission.entry.given == "nothing" and len(cases) == 1:  # a size of its own
        return cases[0]
    if judge.checker.goal:
        return (USUAL_SIZE,)
    return read_arguments(exercise.example, exercise.parameters) or cases[0]


def watch_snippet(
    source: str, names: dict[str, Any], timekeeper: Timekeeper
) -> dict[str, Any] | Verdict:
    """Record plain code, with these global names. It has no wrong step, as nothing is asked."""
    timekeeper = timekeeper.stretched(STRETCH)
    late = too_late(timekeeper.seconds, None)
    timekeeper.begin("recording", late, DIED)
    runner = python_runner(tidy(source))
    if isinstance(runner, Verdict):
        return runner
    recorder = Recorder(Outline(runner.tree))
    outcome = CapturedIO(names, monitor=recorder.enforced).execute(runner.code)
    timekeeper.begin("recording", late, DIED)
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
