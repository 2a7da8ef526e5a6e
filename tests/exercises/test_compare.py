from collections import Counter
from random import Random

import pytest

from nqueens_lib.exercises.compare import any_order, any_order_inside, exact, plain


@pytest.mark.parametrize(
    ("result", "symptom"),
    [
        ({(3,), (2, 1)}, None),
        ([{1, 2}, {3}], None),
        ([[3]], "The result lacks `[1, 2]`."),
        ([], "The result lacks `[1, 2]` and 1 other."),
        ([[1, 2], [3], 4], "The result holds `4`, which does not belong there."),
        (
            [[1, 2], [3], [3, 3], {}],
            "The result holds `[3, 3]` and 1 other, which do not belong there.",
        ),
        ([[1, 2], [3]] * 3, "The result holds `[1, 2]` 3 times, and repeats 1 other."),
        (
            [[True, 2], [3]],
            "The result lacks `[1, 2]`. It holds `[True, 2]`, which does not belong there.",
        ),
        (2, "The result is an integer, but should be a list."),
    ],
)
def test_what_is_missing_extra_or_repeated_is_said(result, symptom):
    assert any_order_inside((), result, [[1, 2], [3]]) == symptom


def test_a_result_passes_exactly_when_its_items_tally():
    random = Random(0)

    def lists():
        return [random.choices((0, 1), k=random.randrange(3)) for _ in range(random.randrange(3))]

    for _ in range(3000):
        a, b = lists(), lists()
        assert (exact((), a, b) is None) == (a == b)
        assert (any_order((), a, b) is None) == (sorted(a) == sorted(b))
        inside = sorted(map(sorted, a)) == sorted(map(sorted, b))
        assert (any_order_inside((), a, b) is None) == inside


def test_dictionaries_and_other_unhashable_values_can_be_compared():
    assert exact((), Counter("aab"), {"b": 1, "a": 2}) is None
    assert any_order((), plain([{"a": [1]}, bytearray(1)]), [bytes(1), {"a": [1]}]) is None
