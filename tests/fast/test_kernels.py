from itertools import combinations, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_lib.fast import symmetry
from nqueens_lib.fast.join import Color, sum_terms
from nqueens_lib.fast.plan import Job, Plan
from nqueens_lib.fast.quarters import run_job
from nqueens_lib.fast.tables import MAX_WIDTH, Placements, build_bank, build_list, list_placements
from tests import oracle


def masks(*line_sets):
    return np.array([sum(1 << line for line in lines) for lines in line_sets], np.int64)


def placements(rows, cols, n):
    every = (tuple(zip(rows, order, strict=True)) for order in permutations(cols))
    return [squares for squares in every if oracle.peaceful(squares, n)]


@given(st.data(), st.integers(0, 5))
def test_a_group_has_every_placement_once(data, queens):
    lines = st.sampled_from(list(combinations(range(MAX_WIDTH), queens)))
    row_sets, col_sets = (
        data.draw(st.lists(lines, min_size=1, max_size=3, unique=True)) for _ in "rc"
    )
    columns, _, starts = list_placements(masks(*row_sets), masks(*col_sets), MAX_WIDTH, queens)
    for (r, rows), (c, cols) in product(enumerate(row_sets), enumerate(col_sets)):
        group = columns[starts[r, c] : starts[r, c + 1]].tolist()
        found = [tuple((row, each >> 4 * i & 15) for i, row in enumerate(rows)) for each in group]
        assert sorted(found) == placements(rows, cols, MAX_WIDTH)


def count_completions(n, allowed):
    """Count the solutions on some allowed squares, by the oracle's rules."""
    if not allowed:
        return 1
    rest = allowed[1:]
    return sum(
        count_completions(n, sorted((row - gone for row in rest), key=len))
        for square in allowed[0]
        for gone in [oracle.reach(square, n)]
    )


def half_count(n, rows, cols, color):
    return count_completions(n, [{(r, c) for c in cols if (r + c) % 2 == color} for r in rows])


def lines_of(even_mask, odd_mask, n):
    return {line for line in range(n) if (odd_mask if line % 2 else even_mask) >> line // 2 & 1}


def test_terms_of_the_largest_board_match_a_plain_search():
    """No whole count can check n = 25, whose diagonals reach the last bits of every table."""
    job = Job(25, 6, range(1400, 1401), range(2, 3), range(900, 901))
    terms = job.terms()
    everything = set(range(25))
    rows = lines_of(terms.even_rows.masks[0], terms.odd_rows.masks[0], 25)
    by_ties = [0, 0]
    for mask, rank, copies in zip(*terms.odd_cols, strict=True):
        cols = lines_of(terms.even_cols.masks[0], mask, 25)
        ways = half_count(25, rows, cols, 0) * half_count(
            25, everything - rows, everything - cols, 1
        )
        by_ties[int(rank == terms.odd_rows.ranks[0])] += ways * int(
            copies * terms.odd_rows.copies[0]
        )
    assert run_job(job) == symmetry.weigh(25, by_ties) > 0


@pytest.mark.parametrize("n", [11, 13])
def test_a_job_is_the_sum_of_its_parts(n):
    """Only the whole is mirrored another way. A checkpoint may hold either's subtotal."""
    for whole in Plan(n):
        for b in whole.odd_rows:
            job = whole._replace(odd_rows=range(b, b + 1))
            halves = filter(None, (job.even_rows[:1], job.even_rows[1:]))
            assert run_job(job) == sum(run_job(job._replace(even_rows=half)) for half in halves)


def test_a_huge_group_does_not_overflow_the_narrow_counters():
    def copies_of_one_queen(number):
        return Placements(np.zeros(number, np.int64), np.array([[0]]), np.array([[0, number]]))

    own, partner = np.array([[[0, 1]]], np.uint8), np.array([[[2, 3]]], np.uint8)
    listed = build_list(copies_of_one_queen(10_000), 1)
    color = Color(listed, build_bank(copies_of_one_queen(50), own, partner))
    one_term = symmetry.terms(1, 0)
    assert sum_terms(one_term, color, color, np.array([False])).sum() == (10_000 * 50) ** 2
