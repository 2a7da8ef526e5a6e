import numpy as np
import pytest

from nqueens_lib.api.solving import fundamental
from tests import facts, oracle
from tests.grids import symmetry_class


@pytest.mark.parametrize("n", range(9))
def test_it_yields_the_smallest_board_of_each_class_in_order(n):
    smallest = {min(symmetry_class(board)) for board in oracle.solutions(n)}
    assert list(fundamental(n)) == sorted(smallest)


@pytest.mark.parametrize("n", range(11))
def test_the_number_of_classes_is_the_published_one(n):
    assert len(list(fundamental(n))) == facts.FUNDAMENTAL[n]


def test_it_is_lazy_and_takes_a_numpy_integer():
    assert oracle.peaceful(enumerate(next(fundamental(np.int64(17)))), 17)


@pytest.mark.parametrize(
    ("n", "error", "message"),
    [
        (-1, ValueError, "0 or more"),
        (33, ValueError, "find_one"),
        (8.0, TypeError, "float"),
        ("8", TypeError, "str"),
        (True, TypeError, "bool"),
        (None, TypeError, "NoneType"),
    ],
)
def test_a_bad_size_is_refused_at_the_call(n, error, message):
    with pytest.raises(error, match=message):
        fundamental(n)
