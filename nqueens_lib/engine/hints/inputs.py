"""Learn from the inputs on which a search over a list goes wrong. This serves every language."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.exercises.compare import Args

MAX_LINES = 300_000
REPEATED = Finding(
    "duplicates-kept",
    "The code is right on items that all differ. With equal ones, an answer comes more than once. "
    "Probably two equal items are each tried for the same position, where one would do.",
)
LOST = Finding(
    "duplicates-lost",
    "The code is right on items that all differ, and the missing answers all use an item more than "
    "once. Probably a repeat is skipped at every depth, even where it would join its twin. It is "
    "a duplicate only as a second choice for the same position.",
)


def unsorted(failure: Failure) -> Finding | None:
    """See whether the code is right on sorted items."""
    items = _items(failure)
    if items == sorted(items) or not _is_right(failure, [(a, _sorted(a)) for a in failure.cases]):
        return None
    return Finding(
        "unsorted",
        f"The code is right when `{failure.exercise.parameters[0]}` comes sorted, but it may come "
        "in any order. Skipping an equal neighbor, or stopping at the first item that is too "
        "large, works only after sorting.",
    )


def duplicates(failure: Failure) -> Finding | None:
    """If the code is right on items that all differ, say what it does with equal ones."""
    result = failure.outcome.result
    if not (_has_twins(_items(failure)) and type(result) is list and all(map(_is_flat, result))):
        return None
    plain = [(list(dict.fromkeys(items)), *rest) for items, *rest in failure.cases]
    known = [case for case in plain if failure.exercise.answer or case in failure.cases]
    if not _is_right(failure, [(case, case) for case in known]):
        return None
    expected = failure.exercise.expected(failure.args)
    found, wanted = _tally(failure, result), _tally(failure, expected)
    if found.keys() == wanted.keys():
        return REPEATED
    return LOST if not found - wanted and all(map(_has_twins, wanted - found)) else None


def _items(failure: Failure) -> list[int]:
    """Return the numbers to choose from, in an exercise that asks for all the choices."""
    is_listing = failure.exercise.compare.startswith("any-order")
    has_items = is_listing and all(args and _is_flat(args[0]) for args in failure.cases)
    return failure.args[0] if has_items else []


def _is_right(failure: Failure, trials: list[tuple[Args, Args]]) -> bool:
    """Is each case answered rightly by a call with the arguments that stand beside it?"""
    program = failure.submission.load_within(MAX_LINES)
    for done, (case, args) in enumerate(trials):
        if not failure.problem.accepts(case, outcome := program.call(args)):
            return isinstance(outcome.error, OutOfLines) and 2 * done > len(trials)
    return bool(trials)


def _tally(failure: Failure, answers: list[Any]) -> Counter[Hashable]:
    is_unordered = failure.exercise.compare == "any-order-inside"
    return Counter(tuple(sorted(answer) if is_unordered else answer) for answer in answers)


def _sorted(args: Args) -> Args:
    return (sorted(args[0]), *args[1:])


def _is_flat(items: Any) -> bool:
    return isinstance(items, list) and all(type(item) is int for item in items)


def _has_twins(items: Any) -> bool:
    return len(set(items)) < len(items)
