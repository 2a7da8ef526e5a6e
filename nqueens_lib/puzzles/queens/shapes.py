"""Work out how to run an N-Queens program of any shape, by trying each way in on small boards.

Right results from n = 4 on show that a program is about queens. Wrong ones show nothing, so a
program is failed only if its code speaks of queens or tests their diagonals.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from nqueens_lib.engine.hints.interruptions import DIED, too_late
from nqueens_lib.engine.judging.judge import Judge
from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.languages.program import (
    Entry,
    MissingEntryError,
    Outcome,
    Runner,
    Submission,
)
from nqueens_lib.engine.languages.syntax import dropped_calls
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.engine.verdict import Verdict, not_judged
from nqueens_lib.exercises.catalog import find
from nqueens_lib.puzzles.queens.forms import Form, form_of
from nqueens_lib.puzzles.queens.problem import EXERCISES, MAX_FIXED, Solver

SIZES = range(1, 10)
TRIED = range(1, 8)
MAX_LINES, REFUSAL_LINES = 400_000, 1_000
QUEENS = re.compile(r"(?i:queen)|♛|[\"']Q[\"']")
DIAGONALS = re.compile(
    r"\b(?P<row>\w+) ?\+ ?(?P<col>[a-z]\w*)\b(?s:.{0,200})"
    r"\b((?P=row) ?- ?(?P=col)|(?P=col) ?- ?(?P=row))\b"
    r"|abs\([^()]+-[^()]+\) ?([=!]=|(not )?in) ?[\w()\[\], ]+-"
)
VARIANTS = re.compile(r"(?i)bishop|knight|amazon|(super|semi).?queen|toroid|obstacle|fundamental")
PYTHONS_COMMENTS = r'''(?m)(^|\s)#.*|^\s*(?s:""".*?""")'''
OTHER_COMMENTS = r"//.*|(?s:/\*.*?\*/)"
REFUSAL = re.compile(
    r"(?i)at (least|most)|greater|larger|more than|m(in|ax)imum|must|should|invalid|between|>"
)
NO_SIZE_WANTED = r"'int' (object is not (subs|iter)|(object )?has no)|required positional"
# Where a fixed size is written: under its usual names, or else in a call, or else anywhere.
FIXED_SIZES = (
    r"(?i)\b(?:n|\w*size|\w*queens|dim\w*)(?::\s*int)?(?:\s*:?=\s*|(?<=\w) )(\d\d?)\b",
    r"(?<!range)(?<=\w)\((\d\d?)[,)]",
    r"\b(\d\d?)\b",
)


class Candidate(NamedTuple):
    """One way to judge a program, and whether a first try of it gave right results."""

    attempt: Attempt
    is_right: bool


def adapted(
    runner: Runner, function: str | None, named: Attempt | None, timekeeper: Timekeeper
) -> Attempt | Verdict | None:
    """Find the way to judge a program as N-Queens, unless a function's name has decided."""
    if named is None:
        return _any_shape(runner, function, timekeeper)
    if isinstance(named.problem, Solver):
        if strict := _in_leetcodes_form(named, timekeeper):
            return strict
    elif function or named.submission.entry.owner or "queen" not in runner.source.lower():
        return None  # and otherwise a `permute`, say, may only serve a search for queens
    found = _any_shape(runner, function, timekeeper)
    return found if isinstance(found, Attempt) else None


def speaks_of_queens(runner: Runner) -> bool:
    """A comment may only liken another problem to queens. A variant has other right results."""
    comments = PYTHONS_COMMENTS if runner.language == "python" else OTHER_COMMENTS
    code = re.sub(comments, "", runner.source)
    return bool(QUEENS.search(code) or DIAGONALS.search(code)) and not VARIANTS.search(code)


def _in_leetcodes_form(named: Attempt, timekeeper: Timekeeper) -> Attempt | None:
    """A function with LeetCode's name is held to its form, unless it serves a whole program."""
    entry, entries = named.submission.entry, named.submission.runner.entries()
    script = next((each.given for each in entries if not each.function), None)
    in_class = entry.owner == "Solution"
    if in_class and script != "input":
        return named
    if entry.given == "constructor":
        return None
    judge = Judge(named.without_trial_calls(), timekeeper)
    program = judge.load()
    judge.begin((1,), judge.endless())
    outcome = program.loading if program.loading.error else program.call((1,))
    if script == "input":
        has_form = named.problem.accepts((1,), outcome) or (in_class and outcome.error is None)
        return judge.attempt if has_form else None
    is_for_show = script and _is_called_for_show(named, outcome)
    return None if _wants_no_size(outcome.error) or is_for_show else named


def _is_called_for_show(named: Attempt, outcome: Outcome) -> bool:
    """Tell a function whose script wants only its prints from one that lacks a `return`."""
    if outcome.error or not isinstance(outcome.result, bool | None):
        return False
    function = named.submission.entry.function
    is_renamed = function != named.exercise.function
    if named.tree is None:
        return is_renamed
    is_silent = outcome.result is None and not outcome.output
    return bool(dropped_calls(named.tree, function)) or (is_renamed and not is_silent)


def _wants_no_size(error: BaseException | None) -> bool:
    """Does an error show that the function is missing, or takes something other than a size?"""
    if isinstance(error, TypeError | AttributeError):
        return re.search(NO_SIZE_WANTED, str(error)) is not None
    return isinstance(error, MissingEntryError)


def _any_shape(
    runner: Runner, function: str | None, timekeeper: Timekeeper
) -> Attempt | Verdict | None:
    """Prefer a script that reads n, then a function of n, and then a script of a fixed size."""
    entries = [runner.find(function)._replace(guessed=True)] if function else runner.entries()
    is_about_queens = speaks_of_queens(runner)
    for given in (("input",), ("arguments", "constructor"), ("nothing",)):
        ways = (Submission(runner, entry) for entry in entries if entry.given in given)
        tried = [candidate for way in ways if (candidate := _tried(way, timekeeper))]
        is_about_queens |= any(each.is_right for each in tried)
        found = [
            each
            for each in tried
            if each.is_right or (is_about_queens and each.attempt.submission.entry.likely)
        ]
        if len(found) > 1 and not all(each.is_right for each in found):
            names = " or ".join(f"`{each.attempt.submission.entry.function}`" for each in found)
            return not_judged(f"The judge cannot tell whether to call {names}.")
        if found:
            return found[0].attempt
    return None


def _tried(submission: Submission, timekeeper: Timekeeper) -> Candidate | None:
    entry = submission.entry
    judge = Judge(Attempt(submission, Solver(find("n-queens"), "boards")), timekeeper)
    outcomes = _try_fixed_size(judge) if entry.given == "nothing" else _try_sizes(judge)
    errors = [outcome.error for outcome in outcomes.values() if outcome.error is not None]
    if any(outcome.output.startswith("usage: ") for outcome in outcomes.values()):
        return None  # It wants n as an option.
    form = form_of(outcomes)
    if form is None and (not errors or any(map(_wants_no_size, errors))):
        return None
    sizes = list(outcomes) if entry.given == "nothing" else _sizes_served(judge, form, outcomes)
    reading = _reading(entry, form, sizes)
    form = form or Form("count", not entry.function)  # it will fail on its error, whatever it gives
    if sizes[0] > MAX_FIXED and form.goal != "one board":
        return None
    problem = Solver(find(EXERCISES[form.goal]), form.goal, sizes)
    large = [
        problem.accepts((n,), form.convert((n,), outcome))
        for n, outcome in outcomes.items()
        if n >= 4 and not isinstance(outcome.error, OutOfLines)
    ]
    attempt = Attempt(replace(submission, convert=form.convert, reading=reading), problem)
    return Candidate(attempt, bool(large) and all(large))


def _try_sizes(judge: Judge) -> dict[int, Outcome]:
    """Call the entry on growing boards, for as long as that is cheap."""
    outcomes: dict[int, Outcome] = {}
    for n in TRIED:
        if n == TRIED[-1] and not _may_be_samples(outcomes):
            break
        _begin(judge, n, too_late(judge.endless([each.seconds for each in outcomes.values()])))
        outcomes[n] = judge.attempt.submission.load_within(MAX_LINES).call((n,))
        if n >= 4 and isinstance(outcomes[n].error, OutOfLines):
            break
    return outcomes


def _may_be_samples(outcomes: dict[int, Outcome]) -> bool:
    """Up to n = 6, a program that prints the first ten boards has printed them all."""
    form = form_of(outcomes)
    return form is not None and form.is_printed and form.goal == "boards"


def _try_fixed_size(judge: Judge) -> dict[int, Outcome]:
    """Run a script that takes no size, and find the size among the numbers in its source."""
    submission = judge.attempt.submission
    numbers = [map(int, re.findall(sign, submission.runner.source)) for sign in FIXED_SIZES]
    tiers = [[n for n in tier if n >= 4] for tier in numbers]
    if not (likely := next(filter(None, tiers), None)):
        return {}
    late = too_late(None)
    if likely[0] > SIZES[-1]:
        late = not_judged(f"{late.symptom} Set its size to 8, or have it read n.")
    _begin(judge, likely[0], late)
    outcome = submission.load(on_print=judge.timekeeper.printed).call((likely[0],))
    for n in dict.fromkeys([*likely, *tiers[-1]]):
        if (form := form_of({n: outcome})) and form.goal != "count":
            return {n: outcome}
    count, problem = Form("count", True), Solver(find("n-queens-ii"), "count")
    fitting = (
        n for n in likely if n <= MAX_FIXED and problem.accepts((n,), count.convert((n,), outcome))
    )
    return {next(fitting, likely[0]): outcome}


def _begin(judge: Judge, n: int, late: Verdict) -> None:
    """Announce a try. If it never ends, that is a fault only of a program about queens."""
    endings = [judge.about((n,), late), judge.about((n,), DIED)]
    if not speaks_of_queens(judge.attempt.submission.runner):
        endings = [not_judged(ending.symptom) for ending in endings]
    judge.timekeeper.begin("case", f"n = {n}", *endings)


def _sizes_served(judge: Judge, form: Form | None, outcomes: dict[int, Outcome]) -> list[int]:
    """Leave out the sizes that a program turns down, or where it need not come to an end."""
    sizes, submission = SIZES, judge.attempt.submission
    if _states_limit(submission.runner.source, "8"):
        _begin(judge, SIZES[-1], too_late(None))
        if _turns_down(submission.load_within(REFUSAL_LINES).call((SIZES[-1],)), "8"):
            sizes = SIZES[:-1]
    if _turns_down(outcomes[1], "[34]"):
        return list(sizes[3:])
    wants_one = form is not None and form.goal == "one board"
    return [n for n in sizes if not (wants_one and n in (2, 3) and outcomes[n].error is not None)]


def _turns_down(outcome: Outcome, limit: str) -> bool:
    said = f"{outcome.error or ''} {outcome.output}"
    return not isinstance(outcome.error, OutOfLines) and _states_limit(said, limit)


def _states_limit(text: str, limit: str) -> bool:
    return any(
        REFUSAL.search(line) and re.search(rf"\b{limit}\b", line) for line in text.split("\n")
    )


def _reading(entry: Entry, form: Form | None, sizes: list[int]) -> str:
    subject = {
        "input": "a script that reads n",
        "nothing": f"a script with the fixed size n = {sizes[0]}",
    }.get(entry.given, f"the function `{entry.call_text('n')}`")
    gives = f", which {form}" if form else ""
    limits = ["below 4"] * (sizes[0] == 4) + ["above 8"] * (sizes[-1] == 8)
    turns_down = f" It turns down sizes {' and '.join(limits)}." * bool(limits and sizes[1:])
    return f"Read as {subject}{gives}.{turns_down}"
