"""Try a program on small boards, and find the sizes at which it can be judged."""

import re

from nqueens_lib.hints.interruptions import DIED, too_late
from nqueens_lib.judging.cases import Judge
from nqueens_lib.judging.forms import Form, form_of
from nqueens_lib.judging.queens import QueensChecker
from nqueens_lib.running.lines import OutOfLines
from nqueens_lib.running.runner import Outcome
from nqueens_lib.verdict import not_yet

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
