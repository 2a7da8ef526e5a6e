"""The interview problems without queens, against answers that do not backtrack."""

from itertools import combinations, combinations_with_replacement, pairwise, permutations, product
from string import ascii_lowercase

import pytest

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.handout import students_copy
from nqueens_lib.exercises.reader import parse

SIGNATURES = {
    17: "letterCombinations(digits)",
    22: "generateParenthesis(n)",
    37: "solveSudoku(board)",
    39: "combinationSum(candidates, target)",
    40: "combinationSum2(candidates, target)",
    46: "permute(nums)",
    47: "permuteUnique(nums)",
    51: "solveNQueens(n)",
    52: "totalNQueens(n)",
    77: "combine(n, k)",
    78: "subsets(nums)",
    79: "exist(board, word)",
    90: "subsetsWithDup(nums)",
    131: "partition(s)",
}
PROBLEMS = [exercise for exercise in catalog().values() if exercise.leetcode]


def bags(items):
    return {bag for size in range(len(items) + 1) for bag in combinations(sorted(items), size)}


def balanced(n):
    shorter = balanced(n - 1) if n > 1 else {""}
    return {f"{s[:cut]}(){s[cut:]}" for s in shorter for cut in range(len(s) + 1)}


def change(coins, target):
    sizes = range(target // min(coins) + 1)
    purses = (bag for size in sizes for bag in combinations_with_replacement(coins, size))
    return {bag for bag in purses if sum(bag) == target}


def keypad(digits):
    keys = dict(zip(ascii_lowercase, "22233344455566677778889999", strict=True))
    letters = [[letter for letter in keys if keys[letter] == digit] for digit in digits]
    return set(map("".join, product(*letters))) - {""}


def palindromes(s):
    ways = ([s[a:b] for a, b in pairwise((0, *cuts, len(s)))] for cuts in bags(range(1, len(s))))
    return {tuple(way) for way in ways if all(piece == piece[::-1] for piece in way)}


def can_spell(board, word):
    squares = list(product(range(len(board)), range(len(board[0]))))
    walks = [()]
    for letter in word:
        walks = [
            (*walk, (r, c))
            for walk in walks
            for r, c in squares
            if board[r][c] == letter and (r, c) not in walk
            if not walk or abs(walk[-1][0] - r) + abs(walk[-1][1] - c) == 1
        ]
    return bool(walks)


ORACLES = {
    "permutations": lambda nums: set(permutations(nums)),
    "distinct-permutations": lambda nums: set(permutations(nums)),
    "parentheses": balanced,
    "combination-sum": change,
    "subsets": bags,
    "distinct-subsets": bags,
    "combinations": lambda n, k: set(combinations(range(n, 0, -1), k)),
    "combination-sum-ii": lambda coins, target: {b for b in bags(coins) if sum(b) == target},
    "letter-combinations": keypad,
    "palindrome-partitions": palindromes,
    "word-search": can_spell,
}


@pytest.mark.parametrize("name", ORACLES)
def test_the_answer_agrees_with_an_oracle_that_lists_in_another_order(name):
    exercise = find(name)
    for args in exercise.fixed + exercise.random:
        assert exercise.check(args, ORACLES[name](*args), exercise.expected(args)) is None, args


@pytest.mark.parametrize("name", ["permutations", "distinct-permutations", "palindrome-partitions"])
def test_the_order_inside_an_item_counts_where_the_problem_says_so(name):
    exercise = find(name)
    args = exercise.random[-1]
    expected = exercise.expected(args)
    assert "lacks" in exercise.check(args, list(map(sorted, expected)), expected)


def test_the_names_are_leetcodes():
    assert sorted(exercise.leetcode for exercise in PROBLEMS) == list(SIGNATURES)
    for exercise in PROBLEMS:
        assert (
            f"{exercise.function}({', '.join(exercise.parameters)})"
            == SIGNATURES[exercise.leetcode]
        )
        assert exercise.starter.startswith("class Solution:")


@pytest.mark.parametrize("exercise", PROBLEMS, ids=lambda exercise: exercise.name)
def test_each_problem_can_be_asked_in_an_interview(exercise):
    assert len(exercise.follow_ups) >= 2
    assert all(question and answer for question, answer in exercise.follow_ups)


@pytest.mark.parametrize("exercise", PROBLEMS, ids=lambda exercise: exercise.name)
def test_the_constraints_are_shown_once_and_every_case_meets_them(exercise):
    assert all(map(exercise.allows, exercise.cases))
    for shown in (exercise, parse(students_copy(exercise))):
        assert all(shown.statement.count(f"`{rule}`") == 1 for rule in exercise.constraints)


@pytest.mark.parametrize(
    ("name", "measure", "edges"),
    [
        ("combination-sum-ii", lambda coins, target: len(coins), (1, 100)),
        ("combination-sum", lambda coins, target: len(coins), (1, 30)),
        ("combination-sum", lambda coins, target: target, (1, 40)),
        ("combinations", lambda n, k: k, (1, 20)),
        ("word-search", lambda board, word: len(board) * len(board[0]), (1, 36)),
        ("word-search", lambda board, word: len(word), (1, 15)),
        ("sudoku", lambda board: 81 - str(board).count("."), (17, 80)),
        ("distinct-subsets", max, (0, 10)),
        ("distinct-permutations", len, (1, 8)),
        ("letter-combinations", len, (1, 4)),
        ("palindrome-partitions", len, (1, 16)),
    ],
)
def test_the_cases_reach_the_edges_of_the_constraints(name, measure, edges):
    reached = [measure(*args) for args in find(name).cases]
    assert min(reached) <= edges[0] and max(reached) == edges[1]
