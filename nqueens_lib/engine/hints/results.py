"""Learn from results alone, in any language: what do the wrong and the missing answers share?"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.exercises.compare import Args
from nqueens_lib.wording import kind_of, shorten

MAX_LINES = 150_000
MAX_CASES = 40
MAX_ANSWERS = 2000

Answer: TypeAlias = Any
"""One of the things that a search lists: a string, or a list of numbers or strings."""


def nearness(result: Any, expected: Any) -> float:
    """Rate a wrong result from 0 to below 1, by the items that it has right and by their number."""
    if type(result) is type(expected) is int and min(result, expected) > 0:
        return min(result, expected) / max(result, expected) / 2
    if not isinstance(result, list) or not isinstance(expected, list) or not result:
        return 0
    found, wanted = Counter(map(repr, result)), Counter(map(repr, expected))
    sizes = len(result), len(expected)
    return 0.8 * (found & wanted).total() / (found | wanted).total() + 0.1 * min(sizes) / max(sizes)


def results_of(failure: Failure) -> list[tuple[Args, Any]]:
    """Run the small public cases, and pair those that do not crash with their results."""
    program, pairs = failure.submission.load_within(MAX_LINES), []
    public = [args for args in failure.cases if args not in failure.exercise.private]
    for args in public[:MAX_CASES]:
        if isinstance(error := (outcome := program.call(args)).error, OutOfLines):
            break
        pairs += [] if error else [(args, outcome.result)]
    return pairs


def unsorted(failure: Failure) -> Iterator[Finding]:
    """See whether the code is right on sorted items."""
    items = _items(failure.args)
    if not failure.exercise.compare.startswith("any-order") or items == sorted(items):
        return
    program = failure.submission.load_within(MAX_LINES)
    for done, args in enumerate(cases := [failure.args, *failure.cases[:MAX_CASES]]):
        outcome = program.call((sorted(args[0]), *args[1:]))
        if isinstance(outcome.error, OutOfLines) and 2 * done > len(cases):
            break
        if not failure.problem.accepts(args, outcome):
            return
    yield Finding(
        "unsorted",
        f"The code is right when `{failure.exercise.parameters[0]}` is sorted, but the input may "
        "be in any order. Find the step that needs sorted items.",
    )


@dataclass(frozen=True)
class Listing:
    """The answers that the code gives in one case, beside the right ones."""

    args: Args
    call: str
    found: list[Answer]
    right: list[Answer]
    key: Callable[[Answer], Any]

    @cached_property
    def extra(self) -> list[Answer]:
        right = set(map(self.key, self.right))
        return [answer for answer in self.found if self.key(answer) not in right]

    @cached_property
    def missing(self) -> list[Answer]:
        found = set(map(self.key, self.found))
        return [answer for answer in self.right if self.key(answer) not in found]

    @cached_property
    def repeats(self) -> list[tuple[Answer, Answer]]:
        first: dict[Any, int] = {}
        places = [first.setdefault(self.key(answer), at) for at, answer in enumerate(self.found)]
        return [(self.found[was], self.found[at]) for at, was in enumerate(places) if was != at]


def in_results(failure: Failure) -> Iterator[Finding]:
    """Compare the results with the right ones, over all the small cases."""
    exercise = failure.exercise
    if failure.outcome.error or failure.submission.entry.guessed or exercise.in_place:
        return
    pairs = [(failure.args, failure.outcome.result), *results_of(failure)]
    if exercise.compare.startswith("any-order"):
        yield from _in_listings(failure, pairs)
    elif not exercise.has_own_check:
        yield from _in_values([(found, exercise.expected(args)) for args, found in pairs])


def _in_values(pairs: list[tuple[Any, Any]]) -> Iterator[Finding]:
    """Find one way in which all the wrong results differ from the right ones."""
    wrong = [(found, right) for found, right in pairs if found != right]
    found, right = pairs[0]
    kinds = {type(value) for pair in pairs for value in pair}
    said = ""
    if found is None or len(pairs) < 5:
        return
    if all(other == found for other, _ in pairs):
        said = f"The result is `{shorten(found)}` for every input that was tried."
    elif kinds == {bool} and all(other is found for other, _ in wrong):
        said = (
            f"On the small inputs, every wrong result is `{found}`. "
            f"Follow this input by hand, and find the test that should give `{right}`."
        )
    elif kinds == {int} and all(a == 2 * b for a, b in pairs):
        twice = "Every result is twice the right one, so probably each thing is counted twice."
        yield Finding("counted-twice", twice)
    elif kinds == {int} and wrong[2:] and len({a > b for a, b in wrong}) == 1:
        side, other = ("large", "small") if found > right else ("small", "large")
        said = f"On the small inputs, the result is often too {side}, and never too {other}."
    if said:
        yield Finding("wrong-results", said)


def _in_listings(failure: Failure, pairs: list[tuple[Args, Any]]) -> Iterator[Finding]:
    exercise = failure.exercise
    order = sorted if exercise.compare == "any-order-inside" else list
    listings = [
        Listing(
            args,
            failure.submission.call_text(args),
            list(found),
            right,
            lambda a: a if isinstance(a, str) else tuple(order(map(repr, a))),
        )
        for args, found in pairs
        if _is_listing(found) and _is_listing(right := exercise.expected(args))
    ]
    yield from _all_alike(listings, failure.submission.runner.language)
    yield from _equal_items(listings)
    yield from _extra(listings)
    yield from _repeated(listings)
    yield from _missing(listings)


def _all_alike(listings: list[Listing], language: str) -> Iterator[Finding]:
    several = [each for each in listings if len(each.found) > 1 and len(each.right) > 1]
    if language == "cpp" or not several or not all(type(e.found[0]) is list for e in several):
        return  # C++ copies whatever it saves
    copy = "Probably the list that the search goes on changing is saved itself, and not a copy."
    if all(each.found == each.found[:1] * len(each.found) for each in several):
        said = f"Every list that `{several[0].call}` gives is `{shorten(several[0].found[0])}`. "
        other = " Or nothing is added to it." * (not several[0].found[0])
        yield Finding("saved-without-copy", said + copy + other)
    elif language == "go" and all(len(each.found) == len(each.right) for each in listings):
        yield SHARED_SLICE


SHARED_SLICE = Finding(
    "saved-without-copy",
    "The number of results is right, but not what they hold. Probably a slice is saved without a "
    "copy: `append` can write into the same array later, and so change what was saved.",
)


def _equal_items(listings: list[Listing]) -> Iterator[Finding]:
    """If the code is right on items that all differ, say what it does with equal ones."""
    plain = [each for each in listings if not _has_twins(_items(each.args))]
    if any(each.extra for each in listings) or not any(each.found for each in plain):
        return
    repeating = [each for each in listings if each.repeats]
    if repeating and not any(each.repeats for each in plain):
        first, again = map(shorten, repeating[0].repeats[0])
        what, why = f"`{first}` more than once", "is missing, or lets some through"
        if first != again:
            what, why = f"both `{first}` and `{again}`", "must also work when they are far apart"
        said = (
            f"`{repeating[0].call}` gives {what}. Answers repeat only when the input has equal "
            f"items, so the step that deals with equal items {why}."
        )
        yield Finding("duplicates-kept", said)
    lacking = [each for each in listings if each.missing]
    if lacking and all(
        _has_twins(_items(e.args)) and all(map(_has_twins, e.missing)) for e in lacking
    ):
        said = (
            f"`{lacking[0].call}` lacks `{shorten(lacking[0].missing[0])}`, and every missing "
            "answer holds equal items. Look at where equal items are skipped or merged: an answer "
            "may use both."
        )
        yield Finding("duplicates-lost", said)


def _extra(listings: list[Listing]) -> Iterator[Finding]:
    """Find a rule that all right answers keep, and that a wrong one breaks."""
    rules: dict[str, Callable[[Answer, Listing], Any]] = {
        "has length {}": lambda answer, _: len(answer),
        "adds up to {}": lambda answer, _: sum(_items([answer])),
        "spells `{!r}`": lambda answer, _: "".join(map(str, answer)) * (not _items([answer])),
    }
    kept = {
        words: rule
        for words, rule in rules.items()
        if all(len({rule(answer, each) for answer in each.right}) <= 1 for each in listings)
    }
    for each, answer in ((one, answer) for one in listings for answer in one.extra[:20]):
        lead, right = f"`{each.call}` lists `{shorten(answer)}`, which", each.right[:1]
        kinds = {type(x) for r in each.right for x in r}
        if right and (type(answer) is str) != (type(right[0]) is str):
            said = f"{lead} is {kind_of(answer)}, and not {kind_of(right[0])}."
            yield Finding("wrong-type", said)
        for stray in (x for x in answer if kinds and type(x) not in kinds):
            yield Finding("wrong-type", f"{lead} holds {kind_of(stray)}, but no right answer does.")
        for words, rule in kept.items() if right else ():
            if (own := rule(answer, each)) != (wanted := rule(right[0], each)):
                said = (
                    f"{lead} {words.format(own)}. Every right answer {words.format(wanted)}. "
                    "Either the base case is wrong, or the steps that lead to it are."
                )
                yield Finding("extra-results", said)


def _repeated(listings: list[Listing]) -> Iterator[Finding]:
    plain = sorted(listings, key=lambda each: _has_twins(_items(each.args)))
    for each, (first, again) in ((one, pair) for one in plain for pair in one.repeats):
        if first != again and not _has_twins(_items(each.args)):
            said = (
                f"`{each.call}` gives the same items in several orders, such as `{shorten(first)}` "
                f"and `{shorten(again)}`. Each answer must be built in one order only."
            )
            yield Finding("no-start-index", said)
        said = (
            f"`{each.call}` gives `{shorten(first)}` more than once. Either "
            "several paths of the search lead to it, or one path saves it again."
        )
        yield Finding("repeated-results", said)


def _missing(listings: list[Listing]) -> Iterator[Finding]:
    """Find what all missing answers have, and none of the right ones that are found."""
    lost = [(answer, each) for each in listings for answer in each.missing]
    found = [(a, each) for each in listings for a in each.right[:50] if a not in each.missing]
    if not lost or not found:
        return
    example = f"`{lost[0][1].call}` lacks `{shorten(lost[0][0])}`"
    traits: dict[str, Callable[[Answer, Listing], bool]] = {
        "has no items": lambda answer, _: not answer,
        "holds one item more than once": lambda answer, _: _has_twins(answer),
        "holds the last item of the input": lambda a, e: any(x in a for x in _items(e.args)[-1:]),
        "holds the first item of the input": lambda a, e: any(x in a for x in _items(e.args)[:1]),
        "skips over an item of the input": lambda a, e: _has_gap(a, _items(e.args)),
        "has more than one item": lambda answer, _: len(answer) > 1,
        "has more than two items": lambda answer, _: len(answer) > 2,
    }
    for words, has in traits.items():
        if lost[1:] and all(has(*pair) for pair in lost) and not any(has(*pair) for pair in found):
            said = f"{example}. Every missing answer {words}, and none that is found does."
            yield Finding("missing-results", said)
    if not any(each.extra for each in listings):
        most = min((each for _, each in lost), key=lambda each: (not each.found, len(each.right)))
        said = (
            f"`{most.call}` gives {len(most.right) - len(most.missing)} of the {len(most.right)} "
            f"answers, and no wrong one. Follow `{shorten(most.missing[0])}` through your code: "
            "either it is never built, or it is built and then lost."
        )
        yield Finding("missing-results", said)


def _is_listing(answers: Any) -> bool:
    is_short = isinstance(answers, list | tuple | set) and len(answers) <= MAX_ANSWERS
    return is_short and all(isinstance(answer, list | tuple | str) for answer in answers)


def _items(args: Any) -> list[int]:
    """Return the numbers to choose from, if the first argument is a list of them."""
    is_list = bool(args) and isinstance(args[0], list | tuple)
    return list(args[0]) if is_list and all(type(item) is int for item in args[0]) else []


def _has_twins(items: Any) -> bool:
    return len(set(map(repr, items))) < len(items)


def _has_gap(answer: Answer, items: list[int]) -> bool:
    runs = (items[at : at + len(answer)] for at in range(len(items) + 1))
    return bool(items) and Counter(answer) not in map(Counter, runs)
