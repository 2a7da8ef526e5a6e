"""The examiner of every exercise that asks for a whole N-Queens solver."""

import ast
from collections.abc import Iterable, Sequence
from typing import Any

from nqueens_lib.exercises.book.leetcode import N_QUEENS, N_QUEENS_II
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.hints.queens.evidence import gather
from nqueens_lib.hints.queens.guesses import guesses
from nqueens_lib.hints.queens.nothing import why_nothing
from nqueens_lib.hints.queens.patterns import likely_cause
from nqueens_lib.hints.queens.symptoms import boards_fault, count_fault, is_rows, queens_on
from nqueens_lib.judging.examiner import Examiner
from nqueens_lib.judging.speed import RUNS, why_slow, with_speed
from nqueens_lib.running.program import Outcome, Program
from nqueens_lib.running.source import same_name, without_trial_calls
from nqueens_lib.verdict import Picture, Verdict

CONFIRMED_UP_TO = 6
QUICK = 0.15  # seconds; a slower solver is not worth timing again
MAX_PICTURES = 4
MAX_DRAWN = 16


def examiner_for(exercise: Exercise) -> Examiner:
    """Return the examiner that knows most about an exercise."""
    is_solver = any(same_name(exercise.function, e.function) for e in (N_QUEENS, N_QUEENS_II))
    return QueensExaminer(exercise) if is_solver else Examiner(exercise)


class QueensExaminer(Examiner):
    """Inspects the boards, knows the usual mistakes, and compares speeds."""

    @property
    def _lists(self) -> bool:
        return same_name(self.exercise.function, N_QUEENS.function)

    def fault(self, args: Args, result: Any) -> Verdict | None:
        return (boards_fault if self._lists else count_fault)(args[0], result)

    def pictures(self, result: Any) -> tuple[Picture, ...]:
        boards = result if isinstance(result, list | tuple) else []
        return tuple(
            Picture(len(rows), queens_on(rows), f"Board {number} of {len(boards):,}")
            for number, rows in enumerate(boards[:MAX_PICTURES], start=1)
            if is_rows(rows) and len(rows) <= MAX_DRAWN and set(map(len, rows)) == {len(rows)}
        )

    def cases_to_confirm(self, failing: Args) -> Sequence[Args]:
        return [failing, *((n,) for n in range(1, CONFIRMED_UP_TO + 1))]

    def guesses(self, tree: ast.Module) -> Iterable[tuple[str, str]]:
        return guesses(tree, self.exercise.function)

    def pattern(self, tree: ast.Module, failing: Args) -> str:
        evidence = gather(tree, self.exercise, lists=self._lists)
        if (n := failing[0]) not in evidence.counts:
            return ""
        return likely_cause(evidence, n) if any(evidence.counts.values()) else why_nothing(tree)

    def slowness(self, limit: float, earlier: Sequence[float]) -> str:
        return why_slow(limit, earlier)

    def praise(self, tree: ast.Module, outcomes: Sequence[Outcome], passed: Verdict) -> Verdict:
        (n,) = self.exercise.cases[-1]
        runs, bare = [outcomes[-1]], without_trial_calls(tree, self.exercise.function)
        if runs[0].seconds < QUICK:
            # Fresh modules, or a cache would answer in no time.
            runs += [Program(bare, self.exercise).call((n,)) for _ in range(RUNS - 1)]
        best = min((run for run in runs if run.error is None), key=lambda run: run.seconds)
        return with_speed(passed, tree, n, best, lists=self._lists)
