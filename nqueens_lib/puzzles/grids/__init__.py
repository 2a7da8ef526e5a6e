"""Searches that walk a grid."""

from typing import TYPE_CHECKING

from nqueens_lib.engine.problem import Mistakes, Problem

if TYPE_CHECKING:
    from nqueens_lib.engine.tracing.run import Run
    from nqueens_lib.engine.tracing.view import View


class Grids(Problem):
    """A word to find on a grid of letters."""

    @classmethod
    def mistakes(cls) -> Mistakes:
        from nqueens_lib.puzzles.grids.hints import MISTAKES

        return MISTAKES

    @classmethod
    def view(cls, run: "Run") -> "View | None":
        from nqueens_lib.puzzles.grids.view import view_of  # late: a verdict seldom needs it

        return view_of(run)


PROBLEM = Grids
