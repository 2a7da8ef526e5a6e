"""Try: call the learner's function once, on an input of their choice, and judge nothing."""

import ast
from dataclasses import replace

from nqueens_lib.exercises.compare import Args
from nqueens_lib.hints.crashes import explain_crash
from nqueens_lib.judging.referee import prepare
from nqueens_lib.running.source import PARSE_ERRORS
from nqueens_lib.running.watch import Watch
from nqueens_lib.verdict import Verdict, not_yet
from nqueens_lib.wording import shorten

WIDTH = 4000
LATE = "Either a loop never ends, or this input is too large. Try a smaller one."


def attempt(source: str, name: str | None, text: str, watch: Watch) -> Verdict:
    """Report the call, its prints and its result. There is a symptom only if it had no result."""
    referee = prepare(source, name, watch)
    if isinstance(referee, Verdict):
        return referee
    parameters, example = referee.examiner.parameters, referee.examiner.exercise.example
    args = read_arguments(text, parameters)
    if args is None:
        hint = f"Give {', '.join(f'`{p}`' for p in parameters)} in Python, such as `{example}`."
        return not_yet("The input cannot be read.", hint=hint)
    program = referee.load()
    if failure := referee.unusable(program):
        return failure
    outcome = referee.call(program, args, LATE)
    if outcome.error is not None:
        report = explain_crash(outcome.error, referee.source, referee.tree)
    else:
        pictures = referee.examiner.pictures(outcome.result)
        report = not_yet("", returned=shorten(outcome.result, width=WIDTH), pictures=pictures)
    output = program.loading.output + outcome.output
    return referee.about(program, args, replace(report, output=output))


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
