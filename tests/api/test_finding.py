import random

import numpy as np
import pytest

from nqueens_lib.api.solving import FINDERS, completions, find_one
from nqueens_lib.board import is_solution


@pytest.mark.parametrize("method", FINDERS)
def test_find_one_solves_every_size_that_can_be_solved(method):
    assert [find_one(n, method=method) for n in range(4)] == [(), (0,), None, None]
    for n in [*range(4, 40), np.int64(5000)]:
        board = find_one(n, method=method, seed=np.int8(1))
        assert type(board) is tuple
        assert len(board) == n
        assert is_solution(board)


def test_a_seed_repeats_its_board_and_leaves_the_global_generator_alone():
    state = random.getstate()
    boards = [find_one(60, method="local_search", seed=seed) for seed in (0, 0, 1, None, None)]
    assert boards[0] == boards[1]
    assert len(set(boards)) == 4
    assert random.getstate() == state


@pytest.mark.parametrize("function", [find_one, completions])
@pytest.mark.parametrize("n", [8.0, "8", True, None])
def test_n_must_be_an_integer(function, n):
    with pytest.raises(TypeError, match="n must be an integer"):
        function(n)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: find_one(-1), ValueError, "0 or more"),
        (lambda: find_one(10_000_001), ValueError, "limit of 10,000,000: .*formula"),
        (lambda: find_one(2, method="luck"), ValueError, "construction, local_search"),
        (lambda: find_one(8, seed=0.5), TypeError, "seed must be an integer"),
        (lambda: completions(-1), ValueError, "0 or more"),
        (lambda: completions(201), ValueError, "limit of 200: use find_one"),
        (lambda: completions(8, queens=[(0, 8)]), ValueError, r"\(0, 8\) in queens is off"),
        (lambda: completions(8, blocked=[(-1, 0)]), ValueError, r"\(-1, 0\) in blocked is off"),
        (lambda: completions(8, queens=(0, 1)), TypeError, "a square is a .* pair, not 0"),
        (lambda: completions(8, queens=[(0, 1.0)]), TypeError, "a column must be an integer"),
        (lambda: completions(8, blocked=None), TypeError, "blocked must hold"),
    ],
)
def test_bad_input_is_refused_at_the_call(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("other", [(3, 6), (7, 3), (5, 5), (1, 5)])
def test_queens_that_attack_each_other_have_no_completion(other):
    assert list(completions(8, queens=[(3, 3)]))
    assert list(completions(8, queens=[(3, 3), other])) == []


def test_a_queen_on_a_blocked_square_has_no_completion():
    assert list(completions(8, queens=[(3, 3)], blocked=[(3, 3)])) == []


def test_squares_may_come_in_any_iterable_and_more_than_once():
    assert list(completions(4, queens=enumerate((1, 3, 0, 2)))) == [(1, 3, 0, 2)]
    assert list(completions(4, queens=np.array([[0, 1], [0, 1]]))) == [(1, 3, 0, 2)]


def test_completions_are_lazy_on_the_largest_board():
    board = next(completions(200, queens=[(199, 0)], blocked=[(0, 100)]))
    assert is_solution(board)
    assert (len(board), board[199]) == (200, 0)
    assert board[0] != 100
