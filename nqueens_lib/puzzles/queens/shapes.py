"""Work out how to run an N-Queens program of any shape, by trying each way in on small boards."""

import re
from dataclasses import replace
from typing import NamedTuple

from nqueens_lib.engine.hints.interruptions import DIED, too_late
from nqueens_lib.engine.judging.cases import Judge
from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.languages.program import Entry, Outcome, Runner, Submission, is_no_entry
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.verdict import Verdict, not_yet
from nqueens_lib.exercises.catalog import find
from nqueens_lib.puzzles.queens.forms import Form, form_of
from nqueens_lib.puzzles.queens.solver import QueensChecker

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


SIZES = range(1, 10)
TRIED = range(1, 7)
MAX_LINES = 400_000
MAX_FIXED = 12  # to list all the solutions of a larger board takes too long
REFUSAL = re.compile(r"(?i)at least|greater|larger|more than|minimum|must|should|invalid|between|>")
# Where a fixed size is written: under its usual names, or else in a call, or else anywhere.
FIXED_SIZES = (
    r"(?i)\b(?:n|\w*size|\w*queens|dim\w*)(?::\s*int)?(?:\s*:?=\s*|(?<=\w) )(\d\d?)\b",
    r"(?<!range)(?<=\w)\((\d\d?)[,)]",
    r"\b(\d\d?)\b",
)


def try_sizes(judge: Judge) -> dict[int, Outcome]:
    """Call the entry on growing boards, for as long as that is cheap."""
    outcomes: dict[int, Outcome] = {}
    for n in TRIED:
        judge.begin((n,), judge.endless([outcome.seconds for outcome in outcomes.values()]))
        outcomes[n] = judge.submission.load_within(MAX_LINES).call((n,))
        if n >= 4 and isinstance(outcomes[n].error, OutOfLines):
            break
    return outcomes


def try_fixed(judge: Judge) -> dict[int, Outcome]:
    """Run a script that takes no size, and find the size among the numbers in its source."""
    source = judge.submission.runner.source
    tiers = [[n for n in map(int, re.findall(sign, source)) if n >= 4] for sign in FIXED_SIZES]
    if not (likely := next(filter(None, tiers), None)):
        return {}
    late = too_late(judge.timekeeper.seconds, None)
    if likely[0] > SIZES[-1]:
        late = not_yet(f"{late.symptom} Set its size to 8, or have it read n.", undecided=True)
    judge.timekeeper.begin(f"n = {likely[0]}", late, DIED)
    outcome = judge.submission.load(on_print=judge.timekeeper.printed).call((likely[0],))
    for n in dict.fromkeys([*likely, *tiers[-1]]):
        if (form := form_of({n: outcome})) and form.goal != "count":
            return {n: outcome}
    count = Form("count", True)
    checker = QueensChecker(judge.checker.exercise, "count")
    fitting = (
        n for n in likely if n <= MAX_FIXED and checker.accepts((n,), count.convert((n,), outcome))
    )
    return {next(fitting, likely[0]): outcome}


def sizes_served(form: Form | None, outcomes: dict[int, Outcome]) -> list[int]:
    """Leave out the small sizes that a program turns down, or where it need not come to an end."""
    smallest = outcomes[1]
    said = f"{smallest.error or ''} {smallest.output}"
    if any(REFUSAL.search(line) and re.search(r"\b[34]\b", line) for line in said.split("\n")):
        return list(SIZES[3:])
    wants_one = form is not None and form.goal == "one board"
    return [n for n in SIZES if not (wants_one and n in (2, 3) and outcomes[n].error is not None)]
