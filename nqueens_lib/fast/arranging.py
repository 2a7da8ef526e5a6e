"""Rearrange a job's terms so that its tables come out smaller. Their sum stays the same."""

from functools import cache
from itertools import combinations

import numpy as np

from nqueens_lib.fast import symmetry
from nqueens_lib.fast.plan import Job
from nqueens_lib.fast.symmetry import LineSets, Terms


def arranged(job: Job) -> Terms:
    """Return terms that add up to the same as the job's own."""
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
