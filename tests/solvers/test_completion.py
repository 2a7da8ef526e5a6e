from itertools import islice, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_lib.board import is_solution
from nqueens_lib.solvers import completion, local_search
from tests import cp_sat, facts, oracle


@st.composite
def puzzles(draw):
    n = draw(st.integers(4, 8))
    square = st.tuples(st.integers(0, n - 1), st.integers(0, n - 1))
    return n, draw(st.lists(square, max_size=2)), draw(st.lists(square, max_size=2 * n))


@pytest.mark.parametrize("n", range(10))
def test_an_empty_board_has_every_solution_once(n):
    boards = list(completion.solutions(n, [], []))
    assert len(boards) == len(set(boards)) == facts.SOLUTIONS[n]
    assert all(map(is_solution, boards))


@given(puzzles())
def test_small_puzzles_agree_with_cp_sat(puzzle):
    assert sorted(completion.solutions(*puzzle)) == cp_sat.completions(*puzzle)


@pytest.mark.parametrize("seed", range(6))
def test_larger_puzzles_with_a_planted_solution_agree_with_cp_sat(seed):
    n, rng = 16, Random(seed)
    planted = list(enumerate(local_search.solution(n, rng)))
    queens = rng.sample(planted, 4)
    blocked = rng.sample(sorted(set(product(range(n), repeat=2)) - set(planted)), 40)
    expected = cp_sat.completions(n, queens, blocked)
    assert expected
    assert sorted(completion.solutions(n, queens, blocked)) == expected


@pytest.mark.parametrize("n", [30, 37, 50, 88])
def test_one_given_queen_never_leads_to_a_long_search(n, monkeypatch):
    place, rng = completion.place, Random(n)

    def place_within_budget(*arguments):
        assert next(budget, None) is not None
        return place(*arguments)

    monkeypatch.setattr(completion, "place", place_within_budget)
    for row, col in [(31 % n, 1), *rng.sample(list(product(range(n), repeat=2)), 10)]:
        budget = iter(range(10_000))
        boards = set(islice(completion.solutions(n, [(row, col)], []), 5))
        assert len(boards) == 5
        assert all(is_solution(board) and board[row] == col for board in boards)


def test_placing_a_queen_removes_exactly_her_reach():
    n = 6
    for queen in product(range(n), repeat=2):
        free = completion.place(completion.start(n, [], []), *queen)
        left = {(row, col) for row in free for col in range(n) if free[row] >> col & 1}
        assert left == set(product(range(n), repeat=2)) - oracle.reach(queen, n) - {queen}


@pytest.mark.parametrize(
    ("queens", "blocked"),
    [
        ([(198, 0), (199, 1)], []),
        ([], [(199, col) for col in range(200)]),
        ([], [(row, 7) for row in range(200)]),
    ],
    ids=["conflict in the last rows", "last row blocked", "column blocked"],
)
def test_a_plainly_hopeless_large_board_is_given_up_at_once(queens, blocked):
    assert list(completion.solutions(200, queens, blocked)) == []
