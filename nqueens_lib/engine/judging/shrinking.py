"""Make a failing input as small as it can be, within the exercise's constraints."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.engine.languages.program import Outcome, Program
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.exercises.compare import Args

MAX_TRIES = 400
LINES_FOR_A_TRY = 30_000


def shrunk(attempt: Attempt, args: Args) -> tuple[Args, Outcome] | None:
    """Return a smaller input that fails in a fresh copy of the program, and what came of it."""
    exercise, budget = attempt.exercise, LineBudget(LINES_FOR_A_TRY)
    if not (exercise.constraints and exercise.answer):
        return None

    def failure(program: Program, args: Args) -> Outcome | None:
        budget.lines = LINES_FOR_A_TRY
        outcome = program.call(args)
        is_fine = isinstance(outcome.error, OutOfLines) or attempt.problem.accepts(args, outcome)
        return None if is_fine else outcome

    program, smallest, tries = attempt.submission.load(monitor=budget.enforced), args, MAX_TRIES
    while True:
        for candidate in islice(filter(exercise.allows, _one_smaller(smallest)), tries):
            tries -= 1
            if failure(program, candidate):
                smallest = candidate
                break
        else:
            break
    budget.lines = LINES_FOR_A_TRY
    outcome = failure(attempt.submission.load(monitor=budget.enforced), smallest)
    return (smallest, outcome) if outcome else None


def _one_smaller(items: Any) -> Iterator[Any]:
    """Yield copies of a tuple or a list in which one item is smaller."""
    for index, item in enumerate(items):
        for other in _smaller(item):
            yield type(items)([*items[:index], other, *items[index + 1 :]])


def _smaller(value: Any) -> Iterator[Any]:
    """Yield simpler values, the simplest first.

    >>> list(_smaller("abc")), list(_smaller(-9))
    (['c', 'ab', 'bc', 'ac', 'ab'], [0, 1, 2, -4, -8])
    """
    if type(value) is int:
        nearer = (0, 1, 2, int(value / 2), value - (1 if value > 0 else -1))
        yield from (other for other in dict.fromkeys(nearer) if abs(other) < abs(value))
    elif isinstance(value, list | str) and value:
        for size in dict.fromkeys(((len(value) + 1) // 2, 1)):
            for start in range(0, len(value), size):
                yield value[:start] + value[start + size :]  # type: ignore[operator]
        if isinstance(value, list):
            if isinstance(value[0], list):  # a grid may lose a column, too
                for col in range(len(value[0])):
                    yield [row[:col] + row[col + 1 :] for row in value]
            yield from _one_smaller(value)
