"""Try: call the learner's function once, on an input of their choice, and judge nothing."""

import ast
from dataclasses import replace

from nqueens_lib.exercises.compare import Args
from nqueens_lib.judging.intake import prepare
from nqueens_lib.running.source import PARSE_ERRORS
from nqueens_lib.running.timekeeper import Timekeeper
from nqueens_lib.verdict import Hint, Verdict, not_yet
from nqueens_lib.wording import shorten

WIDTH = 4000
LATE = "Either a loop never ends, or this input is too large. Try a smaller one."


def try_here(source: str, name: str | None, text: str, timekeeper: Timekeeper) -> Verdict:
    """Report the call, its prints and its result. There is a symptom only if it had no result."""
    judge = prepare(source, name, timekeeper)
    if isinstance(judge, Verdict):
        return judge
    exercise = judge.checker.exercise
    args = read_arguments(text, exercise.parameters)
    if args is None:
        names = ", ".join(f"`{name}`" for name in exercise.parameters)
        hint = Hint("signature", f"Give {names} in Python, such as `{exercise.example}`.")
        return not_yet("The input cannot be read.", hint=hint)
    program = judge.load()
    if failure := judge.unusable(program):
        return failure
    outcome = judge.call(program, args, Hint("endless-loop", LATE))
    if outcome.error is not None:
        report = judge.crash(outcome.error)
    else:
        pictures = judge.checker.pictures(outcome.result)
        report = not_yet("", returned=shorten(outcome.result, width=WIDTH), pictures=pictures)
    return judge.about(args, replace(report, output=program.loading.output + outcome.output))


def read_arguments(text: str, parameters: list[str]) -> Args | None:
    """Read Python literals, in order or by name.

    >>> read_arguments("(0, 1), n = 4", ["square", "n"])
    ((0, 1), 4)
    """
    try:
        call = ast.parse(f"f({text}\n)", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            return None
        named = {keyword.arg: keyword.value for keyword in call.keywords}
        nodes = [*call.args, *(named.pop(name) for name in parameters[len(call.args) :])]
        args = tuple(map(ast.literal_eval, nodes))
    except (*PARSE_ERRORS, KeyError, TypeError):
        return None
    return args if len(args) == len(parameters) and not named else None
