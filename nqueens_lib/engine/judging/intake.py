"""From a text to a verdict, in this process. The child process and the page both start here."""

from dataclasses import replace

from nqueens_lib.engine.judging.cases import Judge
from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.program import Outcome, Runner, Submission, is_no_entry
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.reader import language_in
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, dropped_calls, tidy
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.verdict import Verdict, not_yet
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.puzzles.queens.solver import checker_for

TOO_LARGE = not_yet("The code is too large to read in time.")


def judge_here(
    source: str,
    exercise: str | Exercise | None,
    timekeeper: Timekeeper,
    *,
    language: str | None = None,
    function: str | None = None,
) -> Verdict:
    """Judge code in this process, telling the timekeeper before each step that might not end."""
    judge = prepare(source, exercise, timekeeper, language=language, function=function)
    return judge if isinstance(judge, Verdict) else judge.verdict()


def prepare(
    source: str,
    exercise: str | Exercise | None,
    timekeeper: Timekeeper,
    *,
    language: str | None = None,
    function: str | None = None,
) -> Judge | Verdict:
    """Read the code, and choose its exercise and its entry, or say why that cannot be done."""
    # Found first, so that a fault of ours is not blamed on the learner's code.
    asked = find(exercise) if isinstance(exercise, str) else exercise
    name = asked.name if asked else None
    timekeeper.settle_for("reading", replace(TOO_LARGE, exercise=name))
    source = tidy(source)
    name = name or next(iter(exercises_in(source, function=function)), None)
    runner = _runner(source, language or language_in(source), asked, timekeeper)
    if isinstance(runner, Verdict):
        return replace(runner, exercise=name)
    if asked:
        return _strict(runner, asked, function, timekeeper)
    strict = _strict(runner, find(name), function, timekeeper) if name else None
    if strict and (certain := _if_leetcodes(strict)):
        return certain
    from nqueens_lib.puzzles.queens.shapes import (
        any_shape,  # late: LeetCode's form does not need it
    )

    found = any_shape(runner, function, timekeeper)
    return strict if strict and isinstance(found, Verdict) else found


def _runner(
    source: str, language: str, asked: Exercise | None, timekeeper: Timekeeper
) -> Runner | Verdict:
    if all(line.lstrip()[:1] in ("", "#") for line in source.split("\n")):
        return not_yet("There is no code to judge.")
    if language != "python":
        from nqueens_lib.engine.judging.compiling import (
            compiled_runner,  # late: Python does not need it
        )

        return compiled_runner(source, language, asked, timekeeper)
    return python_runner(source)


def python_runner(source: str) -> PythonRunner | Verdict:
    """Parse code, or say why Python cannot."""
    try:
        return PythonRunner.of(source)
    except PARSE_ERRORS as error:
        from nqueens_lib.engine.hints.syntax import (
            explain_syntax,  # late: a right answer needs no hints
        )

        return explain_syntax(error, source)


def _strict(
    runner: Runner, exercise: Exercise, function: str | None, timekeeper: Timekeeper
) -> Judge:
    """Ask for the exercise's own form of result."""
    entry = runner.find(function or exercise.function)._replace(in_place=exercise.in_place)
    return Judge(Submission(runner, entry), checker_for(exercise), timekeeper)


def _if_leetcodes(strict: Judge) -> Judge | None:
    """A function with LeetCode's name is held to its form, unless it serves a whole program."""
    entry, entries = strict.submission.entry, strict.submission.runner.entries()
    script = next((each.given for each in entries if not each.function), None)
    in_class = entry.owner == "Solution"
    if strict.checker.goal is None or (in_class and script != "input"):
        return strict
    if entry.given == "constructor":
        return None
    bare = replace(strict, submission=strict.bare)
    program = bare.load()
    outcome = program.loading if program.loading.error else bare.call(program, (1,), bare.endless())
    result, error = outcome[:2]
    if script == "input":
        has_form = error is None and strict.checker.fault((1,), result) is None
        return bare if has_form or (in_class and error is None) else None
    only_prints = error is None and (result is None or isinstance(result, bool))
    is_for_show = script and only_prints and _is_called_for_show(strict, outcome)
    return None if is_no_entry(error) or is_for_show else strict


def _is_called_for_show(strict: Judge, outcome: Outcome) -> bool:
    """Tell a function whose script wants only its prints from one that lacks a `return`."""
    runner, function = strict.submission.runner, strict.submission.entry.function
    is_renamed = function != strict.checker.exercise.function
    if not isinstance(runner, PythonRunner):
        return is_renamed
    is_silent = outcome.result is None and not outcome.output
    return bool(dropped_calls(runner.tree, function)) or (is_renamed and not is_silent)
