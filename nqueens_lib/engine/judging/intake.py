"""From a text to a verdict, in this process: read the code, and find out what it answers."""

from dataclasses import replace

from nqueens_lib.engine.judging.judge import Judge
from nqueens_lib.engine.judging.recognition import (
    UNKNOWN,
    exercises_in,
    is_namesake,
    nearest,
    second_versions,
)
from nqueens_lib.engine.languages.capture import beginning
from nqueens_lib.engine.languages.program import Entry, Runner, Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.source import Source, read
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Attempt, problem_of, puzzles
from nqueens_lib.engine.verdict import Verdict, not_judged, not_yet
from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.exercise import Exercise

TOO_LARGE = not_judged("The code is too large to read in time.")
SCRIPT_LINES = 400_000


def judge_here(
    text: str,
    exercise: Exercise | None,
    timekeeper: Timekeeper,
    *,
    language: str | None = None,
    function: str | None = None,
) -> Verdict:
    """Judge code in this process, telling the timekeeper before each step that might not end."""
    timekeeper.analyze("reading", replace(TOO_LARGE, exercise=exercise.name if exercise else None))
    attempt = attempt_of(read(text, language), exercise, timekeeper, function=function)
    return attempt if isinstance(attempt, Verdict) else Judge(attempt, timekeeper).verdict()


def attempt_of(
    source: Source, asked: Exercise | None, timekeeper: Timekeeper, *, function: str | None = None
) -> Attempt | Verdict:
    """Choose the code's problem and its entry, or say why that cannot be done."""
    exercise = asked or next(map(find, exercises_in(source, function=function)), None)
    runner = runner_of(source, exercise, timekeeper, function)
    if isinstance(runner, Verdict):
        return replace(runner, exercise=exercise.name if exercise else None)
    if asked:
        return _as_asked(runner, asked, function)
    named = _as_asked(runner, exercise, function, _left_out(source)) if exercise else None
    adapted = (puzzle.adapt(runner, function, named, timekeeper) for puzzle in puzzles())
    found = next(filter(None, adapted), None)
    if not found and named and (function or not is_namesake(named, timekeeper)):
        return named
    if isinstance(found := found or UNKNOWN, Attempt):
        return found
    return _with_output(_with_choices(found, source, function), runner, timekeeper)


def runner_of(
    source: Source, exercise: Exercise | None, timekeeper: Timekeeper, function: str | None = None
) -> Runner | Verdict:
    """Make the code ready to run, or say why it cannot be."""
    if all(line.lstrip()[:1] in ("", "#") for line in source.text.split("\n")):
        return not_yet("There is no code yet.")
    if source.tree:
        return PythonRunner.of(source.text, source.tree)
    if source.error:
        from nqueens_lib.engine.hints.reading import explain_syntax  # late: few answers need it

        return explain_syntax(source.error, source.text)
    from nqueens_lib.engine.judging.compiling import compiled_runner  # late, likewise

    return compiled_runner(source, exercise, function, timekeeper)


def _as_asked(
    runner: Runner, exercise: Exercise, function: str | None, reading: str = ""
) -> Attempt:
    """Hold the code to the exercise's own form of call and of result."""
    entry = runner.find(function or exercise.function)._replace(in_place=exercise.in_place)
    return Attempt(Submission(runner, entry, reading=reading), problem_of(exercise))


def _left_out(source: Source) -> str:
    return " ".join(
        f"`{name}` may be a second version, so it is judged only if you name its exercise."
        for name in second_versions(source)
    )


def _with_choices(verdict: Verdict, source: Source, function: str | None) -> Verdict:
    """Let the reader choose what the judge will not guess."""
    near = nearest(source)
    calls = {each.name: f"{each.function}({', '.join(each.parameters)})" for each in near}
    offers = [f"For `{name}`, the function must be `{call}`." for name, call in calls.items()]
    request = "Name the exercise." if function else "Name the exercise, or the function to call."
    return replace(
        verdict,
        symptom=" ".join([verdict.symptom, *offers, request]),
        exercises=tuple(each.name for each in near),
        functions=tuple(f.name for f in source.functions if not f.is_helper),
    )


def _with_output(verdict: Verdict, runner: Runner, timekeeper: Timekeeper) -> Verdict:
    """Show what the code prints, if it is a script."""
    if all(entry.function for entry in runner.entries()):
        return verdict
    timekeeper.begin("case", "running", verdict, verdict)
    script = Submission(runner, Entry(given="nothing", guessed=True))
    return replace(verdict, output=beginning(script.load_within(SCRIPT_LINES).call((0,)).output))
