from itertools import islice

import pytest

from nqueens_lib.solvers import bitmask, brute_force, diagonals, scan
from tests import facts, oracle

BACKTRACKERS = [scan, diagonals, bitmask]


@pytest.mark.parametrize("solver", [brute_force, *BACKTRACKERS])
@pytest.mark.parametrize("n", range(9))
def test_the_boards_are_the_oracles_in_the_same_order(solver, n):
    assert solver.solve(n) == list(solver.solutions(n)) == oracle.solutions(n)
    assert solver.count(n) == len(oracle.solutions(n))


@pytest.mark.slow
@pytest.mark.parametrize("solver", BACKTRACKERS)
@pytest.mark.parametrize("n", [9, 10])
def test_larger_boards_match_the_published_counts(solver, n):
    boards = list(solver.solutions(n))
    assert boards == sorted(set(boards))
    assert all(oracle.peaceful(enumerate(board), n) for board in boards)
    assert len(boards) == solver.count(n) == facts.SOLUTIONS[n]


@pytest.mark.slow
def test_the_bitmask_counter_reaches_twelve():
    assert bitmask.count(12) == facts.SOLUTIONS[12]


@pytest.mark.parametrize("solver", BACKTRACKERS)
def test_listing_is_lazy(solver):
    """All the solutions for 19 would take days."""
    assert oracle.peaceful(enumerate(next(solver.solutions(19))), 19)


@pytest.mark.parametrize("solver", BACKTRACKERS)
def test_two_searches_do_not_disturb_each_other(solver):
    ahead, behind = islice(solver.solutions(7), 1, None), solver.solutions(7)
    expected = oracle.solutions(7)
    assert list(zip(ahead, behind, strict=False)) == list(zip(expected[1:], expected, strict=False))
