"""Weigh an N-Queens solver by the lines that it runs, which are the same on every machine."""

import ast
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from nqueens_lib.engine.judging.growth import comparison
from nqueens_lib.engine.languages.line_budget import LineBudget
from nqueens_lib.engine.languages.syntax import calls, nodes_in
from nqueens_lib.engine.problem import Attempt
from nqueens_lib.engine.verdict import FEW_LINES, Finding, Verdict
from nqueens_lib.puzzles.queens.results import Goal
from nqueens_lib.solvers import bitmask, diagonals, scan

SCAN, DIAGONAL, BITMASK = "the scan solver", "the diagonal solver", "the bitmask solver"
SOLVERS = {SCAN: scan.solve, DIAGONAL: diagonals.solve, BITMASK: bitmask.solve}
CHAPTERS = {SCAN: 3, DIAGONAL: 4, BITMASK: 5}
OUR_SOLVERS = str(Path(scan.solve.__code__.co_filename).parent)
COMPARED_AT = 6
MAX_LINES = 1_000_000
# From the size before, backtracking grows by about 4, and trying every order by n or more.
STEEP = {5: 8.0, 6: 8.0, 7: 6.5}
NO_PRUNING = Finding(
    "no-pruning",
    "The smaller boards were right, but the work grows too steeply. Probably the search does "
    "not prune: it builds whole arrangements and only then tests them, or reaches the same "
    "one in many orders. A partial board with a conflict can be dropped at once.",
)


class Effort:
    """Counts the lines of one solver in Python. Of other code it has nothing to say."""

    def __init__(self, goal: Goal, sizes: list[int]) -> None:
        self._is_whole, self._sizes = goal != "one board", sizes
        self._lines: dict[int, int] = {}

    def why_slow(self, attempt: Attempt, passed: int) -> Finding | None:
        """Explain lateness, by how the work grew over the first cases, which have `passed`."""
        sizes = self._sizes[:passed] if attempt.tree and self._is_whole else []
        at = partial(self._at, attempt)
        steps = (n for n in STEEP if n in sizes and n - 1 in sizes)
        is_steep = any(at(n) >= max(FEW_LINES, STEEP[n] * at(n - 1)) for n in steps)
        return NO_PRUNING if is_steep else None

    def praise(self, attempt: Attempt, passed: Verdict) -> Verdict:
        """Say what was checked, how the work compares with the book's, and what to try next."""
        first, last = self._sizes[0], self._sizes[-1]
        if first == last:
            passed = replace(passed, praise=f"Right for n = {first}.")
        elif self._sizes == list(range(first, last + 1)):
            passed = replace(passed, praise=f"Right for every n from {first} to {last}.")
        if attempt.tree is None:
            return passed
        if COMPARED_AT in self._sizes and self._is_whole:
            return self._compared(attempt, passed, attempt.tree, COMPARED_AT)
        few = FEW_LINES if last >= COMPARED_AT and self._is_whole else 0
        is_short = _own_lines(attempt, last, few) < few
        return replace(passed, unsearched=is_short or _borrows(attempt, last))

    def _compared(self, attempt: Attempt, passed: Verdict, tree: ast.Module, n: int) -> Verdict:
        own = max(1, self._at(attempt, n))
        unsearched = own < FEW_LINES or _borrows(attempt, n)
        lines = _lines_of_the_book(n)
        alike = _method(tree, is_slow=own**2 > lines[SCAN] * lines[DIAGONAL])
        unpruned = self.why_slow(attempt, len(self._sizes))
        advice = _advice(alike, unsearched=unsearched, unpruned=unpruned)
        amount = comparison(own / lines[alike], "line")
        compared = f"At n = {n} your code runs {amount} {alike} of chapter {CHAPTERS[alike]}."
        praise = f"{passed.praise} {compared} {advice}"
        work = (("your code", own), *lines.items())
        return replace(passed, praise=praise, work=work, unsearched=unsearched)

    def _at(self, attempt: Attempt, n: int) -> int:
        if n not in self._lines:
            self._lines[n] = _own_lines(attempt, n, MAX_LINES)
        return self._lines[n]


def _own_lines(attempt: Attempt, n: int, most: int) -> int:
    budget = LineBudget(most)
    attempt.submission.load(monitor=budget.enforced).call((n,))  # afresh, with empty caches
    return most - budget.lines


def _borrows(attempt: Attempt, n: int) -> bool:
    """Does the code leave the search to this library?"""
    if "nqueens_lib" not in attempt.submission.runner.source:
        return False
    return _our_lines(lambda: attempt.submission.load().call((n,))) >= FEW_LINES


@cache
def _lines_of_the_book(n: int) -> dict[str, int]:
    return {name: _our_lines(partial(solve, n)) for name, solve in SOLVERS.items()}


def _our_lines(work: Callable[[], object]) -> int:
    budget = LineBudget(MAX_LINES, within=OUR_SOLVERS)
    with budget.enforced():
        work()
    return MAX_LINES - budget.lines


def _advice(alike: str, *, unsearched: bool, unpruned: Finding | None) -> str:
    if unsearched:
        return "If it looks the answers up, write the search next: an interviewer will ask for it."
    if unpruned:
        return "Next, make sure that a partial board is dropped at its first conflict (chapter 3)."
    if alike == BITMASK:
        return "The work can still be halved, with a mirror (chapter 7)."
    if alike == SCAN:
        return "Next, try to test a square in one step, with a flag for each line (chapter 4)."
    return "Next, try to test a whole row at once, with bitmasks (chapter 5)."


def _method(tree: ast.Module, *, is_slow: bool) -> str:
    """Name the book's solver that tests a square in the same way."""
    if nodes_in(tree, ast.LShift):
        return BITMASK
    has_flags = calls(tree, "set") or re.search(r"2 \* n|n \* 2", ast.unparse(tree), re.I)
    return SCAN if not has_flags and (is_slow or calls(tree, "abs")) else DIAGONAL
