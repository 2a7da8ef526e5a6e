"""What a solver returns for several n, and the questions to ask of that."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nqueens_lib.board import to_rows
from nqueens_lib.engine.languages.line_budget import LineBudget
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.puzzles.queens.faulty import Search
from nqueens_lib.puzzles.queens.miscounts import right
from nqueens_lib.puzzles.queens.results import Rows, is_rows, solutions

MAX_N = 7
MAX_LINES = 1_000_000
MAX_COUNT = 5040  # 7!, so that no pattern takes long to check


@dataclass(frozen=True)
class Evidence:
    """What fresh copies of the code returned for each n. LeetCode 52 gives only counts."""

    failing_n: int
    counts: dict[int, int]
    boards: dict[int, list[Rows]]

    def follows(self, formula: Callable[[int], int]) -> bool:
        """Do the counts follow a formula? Those below n = 4 are often special cases."""
        large = {n: count for n, count in self.counts.items() if n >= 4}
        return 5 in large and all(count == formula(n) for n, count in large.items())

    def explained_by(self, formula: Callable[[int], int]) -> bool:
        """Do they follow it, and does it give the count that has failed, however small its n?"""
        return self.follows(formula) and self.counts[self.failing_n] == formula(self.failing_n)

    def is_right_from_4(self) -> bool:
        """Is everything right from n = 4 on?"""
        drawn = all(set(b) == set(solutions(n)) for n, b in self.boards.items() if n >= 4)
        return 6 in self.counts and self.follows(right) and drawn

    def all_boards(self, test: Callable[[int, Rows], bool]) -> bool:
        """Are there boards from n = 4 on, and do all of them pass a test?"""
        seen = [(n, rows) for n, boards in self.boards.items() for rows in boards if n >= 4]
        return bool(seen) and all(test(n, rows) for n, rows in seen)

    def could_come_from(self, search: Search) -> bool:
        """Does a faulty search find the same boards, or as many, at the failure and from n = 4?"""
        return all(self._agrees(n, search) for n in self.counts if n >= 4 or n == self.failing_n)

    def _agrees(self, n: int, search: Search) -> bool:
        found = [tuple(to_rows(board)) for board in search(n)]
        if n not in self.boards or len(found) != self.counts[n]:
            return len(found) == self.counts[n]
        turned = [tuple(map("".join, zip(*rows, strict=True))) for rows in found]
        # The code may fill its board by columns, or from the bottom, or from the right.
        views = (found, turned, [rows[::-1] for rows in found], [_mirror(rows) for rows in found])
        return any(sorted(view) == sorted(self.boards[n]) for view in views)


def gather(submission: Submission, failing_n: int, *, lists: bool) -> Evidence:
    """Run fresh copies of the code on growing boards, for as long as that is cheap."""
    evidence, budget = Evidence(failing_n, {}, {}), LineBudget(MAX_LINES)
    costs = [1]
    for n in range(1, MAX_N + 1):
        left = budget.lines
        if n > 5 and costs[-1] ** 2 / costs[-2] > left:  # growing as before, it could not finish
            break
        result = submission.load(monitor=budget.enforced).call((n,)).result
        costs.append(1 + left - budget.lines)
        if not lists and type(result) is int and result <= MAX_COUNT:
            evidence.counts[n] = result
        elif lists and _is_short_list_of_boards(result):
            evidence.counts[n], evidence.boards[n] = len(result), list(map(tuple, result))
        else:
            break
    return evidence


def _is_short_list_of_boards(result: Any) -> bool:
    is_list = isinstance(result, list | tuple | set)
    return is_list and len(result) <= MAX_COUNT and all(map(is_rows, result))


def _mirror(rows: Rows) -> Rows:
    return tuple(row[::-1] for row in rows)
