"""The worked answers of chapters 10 and 11 set what the judge expects, so check them too."""

from ast import parse
from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from nqueens_lib.engine.hints.interruptions import why_endless
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.exercises.catalog import find
from nqueens_lib.solvers import construction
from nqueens_lib.solvers.local_search import LineCounts, repair
from tests import cp_sat, oracle


def answered(name):
    """Each case of an exercise, with what its worked answer returns."""
    exercise, namespace = find(name), {}
    exec(exercise.answer, namespace)
    return [(args, namespace[exercise.function](*args)) for args in exercise.cases]


def test_conflicts_in_one_pass():
    for (board,), result in answered("conflicts-in-one-pass"):
        lines = Counter((way, row + way * col) for row, col in enumerate(board) for way in (1, -1))
        assert result == sum(comb(queens, 2) for queens in lines.values())


def test_stuck_or_not():
    cases = answered("stuck-or-not")
    for (board,), result in cases:
        counts = LineCounts(list(board))
        assert result == (counts.conflicts > 0 and repair(counts, Random(0)) is None)
    assert {result for (board,), result in cases if len(board) == 6} == {True, False}


def test_one_row_of_the_formula():
    namespace = {}
    exec(find("one-row-of-the-formula").answer, namespace)
    for n in range(4, 100):
        assert tuple(namespace["column"](n, row) for row in range(n)) == construction.solution(n)


@pytest.mark.parametrize(
    ("result", "symptom"),
    [
        ([2, 0, 3, 1], None),
        ([0, 2, 3, 1], "(1, 2) and (2, 3) attack each other"),
        ([1, 3, 0], "each column from 0 to 3"),
        ([".Q..", "...Q", "Q...", "..Q."], "a list of columns"),
    ],
)
def test_any_solution_passes_and_nothing_else(result, symptom):
    said = find("any-one-solution").check((4,), result, [1, 3, 0, 2])
    assert said is None if symptom is None else symptom in said


def test_most_constrained_row():
    for (n, queens), result in answered("most-constrained-row"):
        assert oracle.peaceful(queens, n)
        attacked = Counter(row for row, _ in set().union(*(oracle.reach(q, n) for q in queens)))
        empty = [row for row in range(n) if row not in dict(queens)]
        assert result == max(empty, key=attacked.__getitem__)


def test_count_completions():
    for args, result in answered("count-completions"):
        assert result == len(cp_sat.completions(*args))


def test_fewest_clues():
    for (board,), result in answered("fewest-clues"):
        solutions = [set(enumerate(other)) for other in oracle.solutions(len(board))]
        assert board in oracle.solutions(len(board))
        assert result == min(
            size
            for size in range(len(board) + 1)
            for clues in combinations(enumerate(board), size)
            if sum(solution.issuperset(clues) for solution in solutions) == 1
        )


def test_a_random_search_that_never_ends_is_told_to_restart():
    stuck = PythonRunner.of(text := "while conflicts(q): swap(q, random.randrange(n))", parse(text))
    assert why_endless(stuck, 5, [0.001]).cause == "stuck-by-chance"
