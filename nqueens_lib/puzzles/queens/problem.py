"""The problems that exercises about queens set."""

from collections.abc import Sequence
from typing import Any

from nqueens_lib.engine.languages.program import Runner
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Attempt, Problem
from nqueens_lib.engine.verdict import Finding, Verdict
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.puzzles.queens.effort import Effort
from nqueens_lib.puzzles.queens.results import FAULTS, Goal

GOALS: dict[str, Goal] = {"solveNQueens": "boards", "totalNQueens": "count"}
SMALL = 6  # up to this size a search costs next to nothing


class Queens(Problem):
    """Any exercise whose search places queens on a board of size n."""

    @classmethod
    def of(cls, exercise: Exercise) -> Problem:
        for function, goal in GOALS.items():
            if same_name(exercise.function, function) and exercise.parameters == ["n"]:
                solver = Solver(exercise, goal)
                # A teacher may keep the name and change the rules.
                small = [args for args in exercise.cases if args[0] <= SMALL]
                if small and not any(solver.fault(a, exercise.expected(a)) for a in small):
                    return solver
        return cls(exercise)

    @classmethod
    def adapt(
        cls, runner: Runner, function: str | None, named: Attempt | None, timekeeper: Timekeeper
    ) -> Attempt | Verdict | None:
        from nqueens_lib.puzzles.queens.shapes import adapted  # late, since it needs this module

        return adapted(runner, function, named, timekeeper)


class Solver(Queens):
    """The whole puzzle: all the boards, their number, or one of them, at any size."""

    goal: Goal

    def __init__(self, exercise: Exercise, goal: Goal, sizes: Sequence[int] = ()) -> None:
        super().__init__(exercise)
        self.goal = goal
        self.cases = [(n,) for n in sizes] or self.cases
        self._effort = Effort(goal, [n for (n,) in self.cases])

    def symptom(self, args: Args, result: Any) -> str | None:
        fault = self.fault(args, result)
        return fault.symptom if fault else None

    def fault(self, args: Args, result: Any) -> Verdict | None:
        return FAULTS[self.goal](args[0], result)

    def cases_to_confirm(self, failing: Args) -> Sequence[Args]:
        return [failing, *(args for args in self.cases if args[0] <= SMALL)]

    def why_slow(self, attempt: Attempt, passed: int) -> Finding | None:
        return self._effort.why_slow(attempt, passed)

    def praise(self, attempt: Attempt, verdict: Verdict) -> Verdict:
        return self._effort.praise(attempt, verdict)
