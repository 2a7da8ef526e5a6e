"""The exercises of chapters 12 and 13."""

import pytest

from nqueens_lib.exercises.catalog import find
from tests import oracle
from tests.specimens.tools import verdict_on

FIRST_FAILURE = {
    "clinic-counter": 1,
    "clinic-crowd": 4,
    "clinic-echo": 4,
    "clinic-memory": 2,
    "clinic-phantom": 4,
    "clinic-hasty": 3,
    "clinic-twins": 4,
    "clinic-eraser": 5,
    "clinic-mirror": 5,
    "clinic-two-bugs": 4,
}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "n"), FIRST_FAILURE.items())
def test_each_patient_first_fails_where_the_chapter_expects(name, n):
    assert verdict_on(find(name).starter, name).failing_n == n


def test_one_queen_given():
    exercise = find("one-queen-given")
    for n, row, col in exercise.cases:
        count = exercise.expected((n, row, col))
        assert count == sum(board[row] == col for board in oracle.solutions(n))
