"""Work out how to run an N-Queens program of any shape, by trying each way in on small boards."""

import re
from dataclasses import replace
from typing import NamedTuple

from nqueens_lib.exercises.catalog import find
from nqueens_lib.judging.cases import Judge
from nqueens_lib.judging.forms import Form, form_of
from nqueens_lib.judging.queens import QueensChecker
from nqueens_lib.judging.sizes import MAX_FIXED, SIZES, sizes_served, try_fixed, try_sizes
from nqueens_lib.running.lines import OutOfLines
from nqueens_lib.running.runner import Entry, Runner, Submission, is_no_entry
from nqueens_lib.running.timekeeper import Timekeeper
from nqueens_lib.verdict import Verdict, not_yet

EXERCISES = {"boards": "n-queens", "count": "n-queens-ii", "one board": "first-solution"}
ON_TOPIC = re.compile(r"(?i)queen|board|diag|\b(row|col)|abs\(")
ASK = "Name the function that takes n, with `--function NAME` or `function=`, or name the exercise."


class Candidate(NamedTuple):
    """One way to judge a program, and what a first try of it showed."""

    judge: Judge
    is_right: bool
    is_plausible: bool
    """Wrong as it may be, does it look like an attempt at N-Queens?"""


def any_shape(runner: Runner, function: str | None, timekeeper: Timekeeper) -> Judge | Verdict:
    """Prefer a script that reads n, then a function of n, and then a script of a fixed size."""
    if function:
        entry = runner.find(function)._replace(guessed=True)
        if chosen := _candidate(runner, entry, timekeeper):
            return chosen.judge
        return _undecided(f"There is no `{function}` that takes n and gives a count or boards.")
    entries = runner.entries()
    for given in (("input",), ("arguments", "constructor"), ("nothing",)):
        tried = (_candidate(runner, entry, timekeeper) for entry in entries if entry.given in given)
        found = [each for each in tried if each and (each.is_right or each.is_plausible)]
        if len(found) > 1 and not all(each.is_right for each in found):
            names = " or ".join(f"`{each.judge.submission.entry.function}`" for each in found)
            return _undecided(f"The judge cannot tell whether to call {names}.")
        if found:
            return found[0].judge
    return _undecided("The judge cannot tell how to run this code, or what it gives.")


def _undecided(symptom: str) -> Verdict:
    return not_yet(f"{symptom} {ASK}", undecided=True)


def _candidate(runner: Runner, entry: Entry, timekeeper: Timekeeper) -> Candidate | None:
    submission = Submission(runner, entry)
    first = Judge(submission, QueensChecker(find("n-queens"), "boards"), timekeeper)
    outcomes = try_fixed(first) if entry.given == "nothing" else try_sizes(first)
    errors = [outcome.error for outcome in outcomes.values() if outcome.error is not None]
    form = form_of(outcomes)
    if form is None and (not errors or any(map(is_no_entry, errors))):
        return None
    sizes = list(outcomes) if entry.given == "nothing" else sizes_served(form, outcomes)
    reading = _reading(entry, form, sizes)
    form = form or Form("count", not entry.function)  # it will fail on its error, whatever it gives
    if sizes[0] > MAX_FIXED and form.goal != "one board":
        return None
    checker = QueensChecker(find(EXERCISES[form.goal]), form.goal, sizes)
    judge = Judge(replace(submission, convert=form.convert, reading=reading), checker, timekeeper)
    right = {
        n: checker.accepts((n,), form.convert((n,), outcome))
        for n, outcome in outcomes.items()
        if not isinstance(outcome.error, OutOfLines)
    }
    large = [right[n] for n in right if n >= 4]
    is_on_topic = any(right.values()) or ON_TOPIC.search(runner.source) is not None
    return Candidate(judge, bool(large) and all(large), entry.likely and is_on_topic)


def _reading(entry: Entry, form: Form | None, sizes: list[int]) -> str:
    subject = {
        "input": "a script that reads n",
        "nothing": f"a script with the fixed size n = {sizes[0]}",
    }.get(entry.given, f"the function `{entry.call_text('n')}`")
    gives = f", which {form}" if form else ""
    turns_down = " It turns down sizes below 4." * (sizes == list(SIZES[3:]))
    return f"Read as {subject}{gives}.{turns_down}"
