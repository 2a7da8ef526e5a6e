"""Small edits that undo mistakes. The learner hears where to look, and never sees the edit.

Each looks at one place, and yields changes to try, with the hint to give if the code then works.
"""

from functools import partial

from nqueens_lib.engine.hints.edits import (
    bits,
    choices,
    grids,
    loops,
    queens,
    recursion,
    results,
    sharing,
    undo,
)
from nqueens_lib.engine.hints.places import Edit
from nqueens_lib.engine.problem import Failure

# The first that works gives the hint, so the narrower kinds come first.
IN_ANY_SEARCH = (
    sharing.shared_rows,
    sharing.shared_containers,
    sharing.saved_reference,
    loops.early_return,
    results.idle_comparison,
    undo.missing_undo,
    undo.wrong_undo,
    loops.giving_up,
    recursion.first_choice_only,
    recursion.no_dead_end,
    results.lost_total,
    results.scope,
    recursion.dropped_result,
    results.wrong_return,
    results.no_return,
    choices.wrong_step,
    bits.words_for_signs,
    bits.caret_for_power,
    bits.precedence,
    bits.unmasked,
    bits.unshifted,
)
IN_OTHER_SEARCHES = (
    choices.loop_from_the_start,
    grids.no_near_edge,
    grids.missing_direction,
    grids.revisits,
    grids.numbers_for_digits,
)


def known_mistakes(failure: Failure) -> list[Edit]:
    """List the kinds of edit that suit the exercise."""
    if not failure.problem.goal:
        return [*IN_ANY_SEARCH, *IN_OTHER_SEARCHES]
    fixed_size = partial(queens.fixed_size, entry=failure.submission.entry.function)
    return [queens.abs_diagonal, queens.reversed_queens, fixed_size, *IN_ANY_SEARCH]
