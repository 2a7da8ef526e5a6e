import pytest

from nqueens_lib.boards.values import notations, read_value, read_values

QUEENS = {(0, 1), (1, 3), (2, 0), (3, 2)}
ROWS = [".Q..", "...Q", "Q...", "..Q."]


def grid(queen, empty):
    return [[queen if sign == "Q" else empty for sign in row] for row in ROWS]


@pytest.mark.parametrize(
    ("value", "form"),
    [
        (ROWS, "grids"),
        ([" ".join(row) for row in ROWS], "grids"),
        (grid(True, False), "grids"),
        (grid(1.0, 0.0), "grids"),
        (grid("Q", None), "grids"),
        (grid("@", "~"), "grids"),
        ((1, 3, 0, 2), "columns counted from 0"),
        ([2, 4, 1, 3], "columns counted from 1"),
        ([0, 2, 4, 1, 3], "columns counted from 1"),
        (QUEENS, "(row, column) pairs counted from 0"),
        ({1: 2, 2: 4, 3: 1, 4: 3}, "(row, column) pairs counted from 1"),
    ],
)
def test_a_result_shows_its_own_notation(value, form):
    assert read_values([value], 4) == ([ROWS], form)
    assert read_value(value, 4) == QUEENS


@pytest.mark.parametrize("value", [2, "text", None, [1] * 6, [[1, 3, 0, 2]] * 4, [(0, 9)], [ROWS]])
def test_what_is_no_board_is_not_read(value):
    assert read_values([value], 4) is read_value(value, 4) is None


def test_results_count_from_the_same_start():
    assert read_values([[1, 1], [2, 1]], 2).rows == [["Q.", "Q."], [".Q", "Q."]]


@pytest.mark.parametrize(
    "value",
    [
        (".Q..", "...Q", "....", "...."),
        ((1, -1, 2, 1), (2, 1, 3, -1), (0, 1, 1, 2), (0, 2, 0, 1)),
        tuple(int(index in (1, 7)) for index in range(16)),
        {(0, 1): "Q", (1, 3): "Q", (2, 2): "."},
        frozenset({(1, 2), (2, 4)}),
        (1, 3, -1, None),
        (0, 2, 4, 0, 0),
        {0: 1, 1: 3},
        "13",
        (0b10, 0b1000),
        (3, 1),
        frozenset({1, 7}),
    ],
)
def test_some_notation_reads_a_half_built_board(value):
    assert {(0, 1), (1, 3)} in [notation.read(value) for notation in notations([value], 4)]
