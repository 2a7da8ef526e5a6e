"""Gather what went wrong, and keep the earliest.

Right programs place and then test, overwrite in place of undoing, and skip mirror images. So the
search begins from a harm that the oracle confirms, and only then looks for an earlier cause.
"""

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.tracing.boards.queens import Boards
from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves
from nqueens_lib.engine.tracing.wrong import answers, endings, queens, sudoku
from nqueens_lib.engine.tracing.wrong.findings import earliest
from nqueens_lib.engine.tracing.wrong.leftovers import leftover


def first_wrong(
    run: Run, saves: Saves, boards: Boards | None, grids: list[str] | None
) -> WrongStep | None:
    """Return the first step that accounts for a run's failure, if one is found."""
    if not run.has_failed:
        return None
    if run.error and not isinstance(run.error, OutOfLines):
        return endings.crash(run)
    if run.error:
        return endings.no_progress(run) or endings.endless_recursion(run)
    if spoiled := endings.spoiled_results(run, saves):
        return spoiled
    if grids:
        harm = sudoku.harm(run, grids)
    elif run.asked.is_solver:
        harm = queens.harm(run, saves, boards) if boards else None
    else:
        harm = answers.harm(run, saves)
    if harm is None and (lost := endings.lost_results(run, saves)):
        return lost
    cause = leftover(run, saves) if harm or _is_silent(run, saves) else None
    return earliest(harm, cause)


def _is_silent(run: Run, saves: Saves) -> bool:
    """A search that answers with a number or a yes or no has no result to inspect."""
    return (
        not run.asked.is_solver and isinstance(run.asked.expected, int) and len(run.tree.nodes) > 2
    )
