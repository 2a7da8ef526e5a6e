"""Sudoku."""

from typing import TYPE_CHECKING

from nqueens_lib.engine.problem import Mistakes, Problem

if TYPE_CHECKING:
    from nqueens_lib.engine.tracing.run import Run
    from nqueens_lib.engine.tracing.view import View


class Sudoku(Problem):
    """A board of digits to fill in."""

    @classmethod
    def mistakes(cls) -> Mistakes:
        from nqueens_lib.puzzles.sudoku.hints import MISTAKES

        return MISTAKES

    @classmethod
    def view(cls, run: "Run") -> "View | None":
        from nqueens_lib.puzzles.sudoku.view import view_of  # late: a verdict seldom needs it

        return view_of(run)


PROBLEM = Sudoku
