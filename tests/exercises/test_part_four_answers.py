"""The references of Part IV compute what the judge expects, so they need oracles of their own."""

from copy import deepcopy
from itertools import combinations_with_replacement, permutations, product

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


def results(name):
    """Yield the arguments of each case, as the call leaves them, and what it returned."""
    exercise, namespace = find(name), {}
    exec(exercise.answer, namespace)
    for args in deepcopy(exercise.cases):
        yield args, namespace[exercise.function](*args)


@pytest.mark.parametrize(("name", "n"), FIRST_FAILURE.items())
def test_each_patient_first_fails_where_the_chapter_expects(name, n):
    assert verdict_on(find(name).starter, name).failing_n == n


def test_one_queen_given():
    for (n, row, col), count in results("one-queen-given"):
        assert count == sum(board[row] == col for board in oracle.solutions(n))


@pytest.mark.parametrize("name", ["permutations", "distinct-permutations"])
def test_permutations(name):
    for (nums,), found in results(name):
        orders = permutations(nums) if len(nums) < 8 else product(set(nums), repeat=len(nums))
        expected = {order for order in orders if sorted(order) == sorted(nums)}
        assert sorted(map(tuple, found)) == sorted(expected)


def test_parentheses():
    expected = {""}
    for _, found in results("parentheses"):
        expected = {f"{s[:cut]}(){s[cut:]}" for s in expected for cut in range(len(s) + 1)}
        assert sorted(found) == sorted(expected)


def test_combination_sum():
    for (coins, target), found in results("combination-sum"):
        sizes = range(target + 1)
        bags = (bag for size in sizes for bag in combinations_with_replacement(coins, size))
        expected = [sorted(bag) for bag in bags if sum(bag) == target]
        assert sorted(map(sorted, found)) == sorted(expected)


def test_sudoku_is_solved_and_any_order_of_digits_agrees():
    exercise = find("sudoku")
    for (puzzle,), ((grid,), _) in zip(exercise.cases, results("sudoku"), strict=True):
        bands = [grid[:3], grid[3:6], grid[6:]]
        boxes = [[d for line in band for d in line[c : c + 3]] for band in bands for c in (0, 3, 6)]
        for unit in [*grid, *zip(*grid, strict=True), *boxes]:
            assert "".join(sorted(unit)) == "123456789"
        assert all(puzzle[r][c] in (".", grid[r][c]) for r, c in product(range(9), repeat=2))
    # The first solution and the last are the same only if there is just one.
    assert verdict_on(exercise.answer.replace("123456789", "987654321"), "sudoku").passed


@pytest.mark.parametrize(("name", "words"), [("permutations", "copy"), ("sudoku", "unchooses")])
def test_the_usual_slips_get_a_hint(name, words):
    assert words in verdict_on(find(name).wrong[0].source, name).hint
