"""The checker of every exercise that asks for a whole N-Queens solver."""

from collections.abc import Sequence
from typing import Any

from nqueens_lib.engine.judging.checker import Checker
from nqueens_lib.engine.problem import Goal
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.code import same_name
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.puzzles.queens.results import (
    boards_fault,
    count_fault,
    one_board_fault,
)

GOALS: dict[str, Goal] = {"solveNQueens": "boards", "totalNQueens": "count"}
FAULTS = {"boards": boards_fault, "count": count_fault, "one board": one_board_fault}
SMALL = 6  # up to this size a search costs next to nothing


def checker_for(exercise: Exercise) -> Checker:
    """Return the checker that knows most about an exercise."""
    for function, goal in GOALS.items():
        if same_name(exercise.function, function) and exercise.parameters == ["n"]:
            checker = QueensChecker(exercise, goal)
            # A teacher may keep the name and change the rules.
            small = [args for args in exercise.cases if args[0] <= SMALL]
            if small and not any(checker.fault(args, exercise.expected(args)) for args in small):
                return checker
    return Checker(exercise)


class QueensChecker(Checker):
    """Inspects the boards themselves, at any size."""

    def __init__(self, exercise: Exercise, goal: Goal, sizes: Sequence[int] = ()) -> None:
        super().__init__(exercise)
        self.goal = self._goal = goal
        self.cases = [(n,) for n in sizes] or self.cases

    def fault(self, args: Args, result: Any) -> Verdict | None:
        return FAULTS[self._goal](args[0], result)

    def cases_to_confirm(self, failing: Args) -> Sequence[Args]:
        return [failing, *(args for args in self.cases if args[0] <= SMALL)]
