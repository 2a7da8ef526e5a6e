"""Compare how a program's work grows with the book's. Counts are the same on every machine."""

from collections.abc import Sized
from dataclasses import replace
from typing import NamedTuple

from nqueens_lib.engine.languages.line_budget import LineBudget
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.engine.problem import Attempt, worked_answer
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.compare import Args

SIZES = 3  # the first large cases, which an exercise keeps small enough to count on
MAX_LINES = 60_000
FEW_CALLS = 3  # a search by loops makes no more, and is weighed by its lines
NO_SEARCH = 10  # lines
BY_A_LIBRARY = "A library does the search here. An interviewer may ask you to write it yourself."
ALIKE = 1.5  # counts within this factor are too close to call


class Work(NamedTuple):
    calls: int
    lines: int


def with_growth(verdict: Verdict, attempt: Attempt) -> Verdict:
    """Add the counts of a program in Python and of the book's, on inputs of growing size."""
    exercise = attempt.exercise
    if not (attempt.tree and exercise.answer):
        return verdict
    book, cases = worked_answer(exercise), exercise.large[:SIZES]
    rows = []
    for size, args in zip(_sizes(exercise.parameters, cases), cases, strict=True):
        if not ((ours := _work(book, args)) and (own := _work(attempt.submission, args))):
            break
        rows.append((size, own, ours))
    if not rows:
        return verdict
    if rows[-1][1].lines < NO_SEARCH:
        return replace(verdict, praise=verdict.praise and f"{verdict.praise} {BY_A_LIBRARY}")
    unit = "call" if rows[-1][1].calls > FEW_CALLS else "line"
    work = [
        (f"{who}, {size}", counts.calls if unit == "call" else counts.lines)
        for size, own, ours in rows
        for who, counts in (("your code", own), ("the book's", ours))
    ]
    if (ratio := work[-2][1] / work[-1][1]) <= ALIKE and verdict.too_slow:
        return verdict  # these sizes do not show why
    amount = comparison(ratio, unit)
    compared = f"At {rows[-1][0]}, it {'makes' if unit == 'call' else 'runs'} {amount} the book's."
    praise = verdict.praise and f"{verdict.praise} {compared}"
    return replace(verdict, work=tuple(work), unit=unit, praise=praise)


def comparison(ratio: float, unit: str) -> str:
    """Put the ratio of two counts into words.

    >>> comparison(3.2, "call"), comparison(0.9, "line")
    ('about 3 times as many calls as', 'about as many lines as')
    """
    if ratio > ALIKE:
        return f"about {ratio:,.0f} times as many {unit}s as"
    return f"fewer {unit}s than" if ratio < 1 / ALIKE else f"about as many {unit}s as"


def _work(submission: Submission, args: Args) -> Work | None:
    budget = LineBudget(MAX_LINES)
    program = submission.load(monitor=budget.enforced)
    budget.lines, budget.calls = MAX_LINES, 0
    return None if program.call(args).error else Work(budget.calls, MAX_LINES - budget.lines)


def _sizes(names: list[str], cases: list[Args]) -> list[str]:
    """Name each case by the first argument whose size differs from case to case."""
    for name, values in zip(names, zip(*cases, strict=True), strict=False):
        sizes = [_size(name, value) for value in values]
        if len(set(sizes)) == len(cases):
            return sizes
    return [f"large case {number}" for number in range(1, len(cases) + 1)]


def _size(name: str, value: object) -> str:
    return f"len({name}) = {len(value)}" if isinstance(value, Sized) else f"{name} = {value}"
