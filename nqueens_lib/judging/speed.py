"""Compare a passing solver's speed with the book's three, and suggest the next step."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import log
from timeit import repeat

from nqueens_lib.board import Board, to_rows
from nqueens_lib.hints.interruptions import LEAP
from nqueens_lib.running.program import Outcome, clock
from nqueens_lib.running.source import calls
from nqueens_lib.solvers import bitmask, diagonals, scan
from nqueens_lib.verdict import Verdict

SCAN, DIAGONAL, BITMASK = "the scan solver", "the diagonal solver", "the bitmask solver"
SOLVERS = {SCAN: scan, DIAGONAL: diagonals, BITMASK: bitmask}
RUNS = 3  # the best counts, since a busy machine only ever adds time
ALIKE = 1.5  # times within this factor are too close to call
FAR = 4
INSTANT = 0.05  # no search in Python is this much faster than the bitmask solver
STEEP = 7  # backtracking grows about fivefold with each n, and n! faster than this


def why_slow(limit: float, earlier: Sequence[float]) -> str:
    """Explain running out of time, by how the seconds grew with each smaller n."""
    if len(earlier) < 3 or earlier[-1] * LEAP < limit:
        return ""
    # A hiccup lengthens one time and hides the growth, so look back further than one step.
    last, *before = reversed(earlier[-4:])
    was_steep = any(last >= STEEP**steps * time for steps, time in enumerate(before, start=1))
    if not was_steep and limit < STEEP * last:
        return ""
    return (
        "The smaller boards were right, but the time grows too steeply. Probably the search does "
        "not prune: it builds whole arrangements and only then tests them, or reaches the same "
        "one in many orders. A partial board with a conflict can be dropped at once."
    )


def with_speed(passed: Verdict, tree: ast.Module, n: int, own: Outcome, *, lists: bool) -> Verdict:
    """Time the book's solvers at the job that the learner's code has just done."""
    times = {
        name: _seconds(partial(_list, solver.solutions, n) if lists else partial(solver.count, n))
        for name, solver in SOLVERS.items()
    }
    seconds = max(own.seconds, 1e-6)
    nearest = min(times, key=lambda name: abs(log(seconds / times[name])))
    comparison = _comparison(seconds / times[nearest], nearest)
    advice = _advice(tree, own, nearest, seconds / times[nearest])
    praise = f"Right for every n from 1 to {n}. At n = {n} your code {comparison}. {advice}"
    return replace(passed, praise=praise, timings=(("your code", seconds), *times.items()))


def _list(solutions: Callable[[int], Iterator[Board]], n: int) -> list[list[str]]:
    return [to_rows(board) for board in solutions(n)]


def _seconds(work: Callable[[], object]) -> float:
    return max(min(repeat(work, timer=clock, number=1, repeat=RUNS)), 1e-6)


def _comparison(ratio: float, name: str) -> str:
    if ratio > ALIKE:
        return f"takes about {ratio:.0f} times as long as {name}"
    return f"is faster than {name}" if ratio < 1 / ALIKE else f"is about as fast as {name}"


def _advice(tree: ast.Module, own: Outcome, nearest: str, ratio: float) -> str:
    if own.output and nearest != BITMASK:
        return "Printing takes time too, so try it once more without the prints."
    if nearest == BITMASK and ratio < INSTANT:
        return "If it looks the answers up, write the search next: an interviewer will ask for it."
    if any(isinstance(node, ast.LShift) for node in ast.walk(tree)):
        return "Next, try to halve the work with a mirror (chapter 7)."
    # Times vary too much to accuse anyone by, so the code must agree with them.
    if nearest == SCAN and ratio > FAR and (calls(tree, "permutations") or calls(tree, "product")):
        return "Next, make sure that a partial board is dropped at its first conflict (chapter 3)."
    if nearest == SCAN and not _numbers_its_lines(tree):
        return "Next, try to test a square in one step, with a flag for each line (chapter 4)."
    return "For more speed, try to test a whole row at once, with bitmasks (chapter 5)."


def _numbers_its_lines(tree: ast.Module) -> bool:
    """Does the code keep sets, or arrays of about 2n flags?"""
    return calls(tree, "set") or bool(re.search(r"2 \* n|n \* 2", ast.unparse(tree)))
