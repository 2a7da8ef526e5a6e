"""Do one job: build the tables of the four quarters, join them, and weigh the result."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from functools import cache

import numpy as np
from numpy.typing import NDArray

from nqueens_lib.fast import symmetry
from nqueens_lib.fast.arranging import arranged
from nqueens_lib.fast.banks import Bank, build_bank
from nqueens_lib.fast.jit import announce_compiling, interrupt_between_passes
from nqueens_lib.fast.join import Color, sum_terms
from nqueens_lib.fast.lists import Listed, build_list
from nqueens_lib.fast.placements import list_placements
from nqueens_lib.fast.plan import GROUP_SIZES, Job, Plan

EVEN, ODD = 0, 1

PORTION, MAX_SETS = 50_000, 16
"""About how many banked placements, and at most how many row sets, are built at a time. More
would leave the processor's cache."""

Masks = NDArray[np.int64]


def run_job(job: Job, *, give_up: NDArray[np.bool_] | None = None) -> int:
    """Return `symmetry.SCALE` times the number of solutions that a job stands for.

    Compiled code does not notice Ctrl-C. To cancel it, another thread sets `give_up[0]`.
    """
    if give_up is None:
        give_up = np.array([False])
    n, terms = job.n, arranged(job)
    _, b, c, d = (sets.masks for sets in terms)
    evens, odds = ((1 << lines) - 1 for lines in symmetry.line_counts(n))
    # On a white square the row and the column are both even or both odd. Black has the rest.
    white_list, black_bank = _list(n, b, d), _bank(n, ODD, odds ^ b, evens ^ c)
    total = 0
    for even_rows in _portions(terms):
        a = even_rows.masks
        white = Color(white_list, _bank(n, EVEN, a, c))
        black = Color(_list(n, evens ^ a, odds ^ d), black_bank)
        by_ties = sum_terms(terms._replace(even_rows=even_rows), white, black, give_up)
        if give_up[0]:
            raise CancelledError
        total += symmetry.weigh(n, by_ties.tolist())
    return total


@cache
def warm_up() -> None:
    """Load or compile the kernels now: once, and not in every worker at the same time."""
    with announce_compiling(), interrupt_between_passes():
        run_job(Plan(1)[0])


def _portions(terms: symmetry.Terms) -> Iterator[symmetry.LineSets]:
    """Take the even rows a few sets at a time, since each one's tables are used once."""
    every = terms.even_rows
    queens = int(every.masks[0]).bit_count()
    placements = len(terms.even_cols.masks) * GROUP_SIZES[queens]
    step = max(1, min(PORTION // placements, MAX_SETS))
    for first in range(0, len(every.masks), step):
        yield every.part(range(first, first + step))


def _list(n: int, row_sets: Masks, col_sets: Masks) -> Listed:
    """List a quarter in the odd columns."""
    _, width = symmetry.line_counts(n)
    placements = list_placements(row_sets, col_sets, width, int(row_sets[0]).bit_count())
    return build_list(placements, width)


def _bank(n: int, parity: int, row_sets: Masks, col_sets: Masks) -> Bank:
    """Bank a quarter in the even columns, whose rows have this parity."""
    width, _ = symmetry.line_counts(n)
    placements = list_placements(row_sets, col_sets, width, int(row_sets[0]).bit_count())
    return build_bank(placements, _diagonals(n, parity, EVEN), _diagonals(n, 1 - parity, ODD))


@cache
def _diagonals(n: int, first_row: int, first_col: int) -> NDArray[np.uint8]:
    """Number the two diagonals of each square of a quarter, from 0 to 2n within its color."""
    rows, cols = range(first_row, n, 2), range(first_col, n, 2)
    pairs = [((row - col + n - 1) // 2, n + (row + col) // 2) for row in rows for col in cols]
    return np.array(pairs, np.uint8).reshape(len(rows), len(cols), 2)
