"""Do one job: arrange its terms, build the tables of the four quarters, and join them."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from nqueens_lib.fast import symmetry
from nqueens_lib.fast.jit import announce_compiling, interrupt_between_passes
from nqueens_lib.fast.join import Color, sum_terms
from nqueens_lib.fast.plan import GROUP_SIZES, Job, Plan
from nqueens_lib.fast.symmetry import LineSets, Terms
from nqueens_lib.fast.tables import Bank, Listed, build_bank, build_list, list_placements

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
    n, terms = job.n, _arranged(job)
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


def _arranged(job: Job) -> Terms:
    """Return terms that add up to the same as the job's own, and whose tables are smaller."""
    terms = job.terms()
    if job.n % 2 and len(job.even_rows) == len(symmetry.terms(job.n, job.k).even_rows.masks):
        terms = _halve_even_rows(job.n, terms)
    return terms._replace(even_cols=_by_size(job.n, terms.even_cols))


def _halve_even_rows(n: int, terms: Terms) -> Terms:
    """Leave out the mirror images of A, in place of those of B, since there are more sets A.

    On an odd board one mirror reverses both, so a job that has every A may choose.
    """
    evens, odds = symmetry.line_counts(n)
    kept, copies = symmetry.without_images(terms.even_rows.masks.tolist(), evens)
    ranks = terms.odd_rows.ranks.tolist()  # A set's rank is its own mask, or its image's.
    both = [(mask, rank, 1) for rank in ranks for mask in {rank, symmetry.reverse(rank, odds)}]
    return terms._replace(
        even_rows=LineSets.of(kept, [symmetry.UNRANKED] * len(kept), copies),
        odd_rows=LineSets.of(*zip(*both, strict=True)),
    )


def _by_size(n: int, sets: LineSets) -> LineSets:
    """Within a rank, bring groups of like size together: a strip is as deep as its largest."""
    evens, _ = symmetry.line_counts(n)
    spreads = np.array([_spread(mask, evens) for mask in sets.masks.tolist()])
    order = np.lexsort((spreads, sets.ranks))
    return LineSets(*(array[order] for array in sets))


@cache
def _spread(mask: int, lines: int) -> int:
    """Add up the gaps between the columns of the color with more. Wide gaps make large groups."""
    larger = max(mask, mask ^ ((1 << lines) - 1), key=int.bit_count)
    cols = [line for line in range(lines) if larger >> line & 1]
    return sum(right - left for left, right in combinations(cols, 2))


def _portions(terms: Terms) -> Iterator[LineSets]:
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
