"""The reference answers of chapters 7 to 9, against independent accounts of the same things."""

from itertools import product

import numpy as np
import pytest

import nqueens_lib as nq
from nqueens_lib.exercises.catalog import find
from tests import facts, oracle
from tests.grids import board_of, grid_of, symmetry_class


def answer_to(name):
    exercise, names = find(name), {}
    exec(exercise.answer, names)
    return names.get(exercise.function) or names["total_n_queens"]


def test_counting_without_recursion():
    count = answer_to("count-without-recursion")
    assert tuple(map(count, range(1, 10))) == facts.SOLUTIONS[1:10]


@pytest.mark.parametrize("n", range(2, 9))
def test_the_openings_lead_to_exactly_half_of_the_solutions(n):
    openings = answer_to("mirror-openings")(n)
    assert all(oracle.peaceful(enumerate(opening), n) for opening in openings)
    assert 2 * sum(board[:2] in openings for board in oracle.solutions(n)) == facts.SOLUTIONS[n]


@pytest.mark.parametrize("n", range(1, 9))
def test_transposing_and_the_size_of_a_class(n):
    for board in oracle.solutions(n):
        assert answer_to("transpose-a-board")(board) == board_of(grid_of(board).T)
        assert answer_to("class-size")(board) == len(symmetry_class(board))


@pytest.mark.parametrize("n", range(1, 11))
def test_half_turn_solutions(n):
    grids = map(grid_of, nq.solutions(n))
    expected = sum((grid == np.rot90(grid, 2)).all() for grid in grids)
    assert answer_to("half-turn-solutions")(n) == expected


def test_words_overflow_as_numpy_s_do():
    for value, width in find("signed-word").cases:
        word = np.array(value % 2**64, dtype=np.uint64).astype(f"int{width}")
        assert answer_to("signed-word")(value, width) == word
    limits = [answer_to("first-overflow")(facts.SOLUTIONS, width) for width in (8, 16, 32, 64)]
    assert limits == [9, 13, 19, -1]


def test_pairing_up_halves_is_the_same_as_trying_every_pair():
    for n, white, black in find("pair-up-halves").cases:
        pairs = [(w, b) for w, b in product(white, black) if not w & b and w + b == 2**n - 1]
        expected = sum(white[w] * black[b] for w, b in pairs)
        assert answer_to("pair-up-halves")(n, white, black) == expected


@pytest.mark.parametrize("n", range(4, 9))
def test_the_quarters_of_real_solutions(n):
    for grid in map(grid_of, oracle.solutions(n)):
        *others, k = (grid[row::2, col::2].sum() for row, col in product((0, 1), repeat=2))
        assert answer_to("quarter-sizes")(n, k) == tuple(others)


def test_white_halves_are_the_peaceful_choices_of_white_squares():
    for n, rows in find("count-white-halves").cases:
        choices = [[(row, col) for col in range(n) if (row + col) % 2 == 0] for row in rows]
        expected = sum(oracle.peaceful(half, n) for half in product(*choices))
        assert answer_to("count-white-halves")(n, rows) == expected
