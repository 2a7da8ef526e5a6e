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
    93: "restoreIpAddresses(s)",
    131: "partition(s)",
    473: "makesquare(matchsticks)",
    698: "canPartitionKSubsets(nums, k)",
    1239: "maxLength(arr)",
    1849: "splitString(s)",
    1980: "findDifferentBinaryString(nums)",
}
PROBLEMS = [exercise for exercise in catalog().values() if exercise.leetcode]


def bags(items):
    return {bag for size in range(len(items) + 1) for bag in combinations(sorted(items), size)}


def balanced(n):
    shorter = balanced(n - 1) if n > 1 else {""}
    return {f"{s[:cut]}(){s[cut:]}" for s in shorter for cut in range(len(s) + 1)}


def sums_to(nums, target):
    sizes = range(target // min(nums) + 1)
    picks = (bag for size in sizes for bag in combinations_with_replacement(nums, size))
    return {bag for bag in picks if sum(bag) == target}


def keypad(digits):
    keys = dict(zip(ascii_lowercase, "22233344455566677778889999", strict=True))
    letters = [[letter for letter in keys if keys[letter] == digit] for digit in digits]
    return set(map("".join, product(*letters))) - {""}


def splits(s):
    return ([s[a:b] for a, b in pairwise((0, *cuts, len(s)))] for cuts in bags(range(1, len(s))))


def palindromes(s):
    return {tuple(way) for way in splits(s) if all(piece == piece[::-1] for piece in way)}


def addresses(s):
    numbers = set(map(str, range(256)))
    return {".".join(way) for way in splits(s) if len(way) == 4 and numbers.issuperset(way)}


def counts_down(s):
    return any({int(a) - int(b) for a, b in pairwise(way)} == {1} for way in splits(s))


def splits_evenly(nums, k):
    sums = {(0,) * k}
    for num in nums:
        sums = {tuple(sorted((*s[:g], s[g] + num, *s[g + 1 :]))) for s in sums for g in range(k)}
    return any(s[0] == s[-1] for s in sums)


def longest_unique(words):
    return max(len(text) for text in map("".join, bags(words)) if len(set(text)) == len(text))


def missing_string(nums):
    return "".join("10"[int(num[place])] for place, num in enumerate(nums))


def coloring(n, edges, k):
    ways = product(range(k), repeat=n)
    return next((way[::-1] for way in ways if all(way[~a] != way[~b] for a, b in edges)), [])


def ways_out(maze):
    free = {(r, c) for r, row in enumerate(maze) for c, sign in enumerate(row) if sign == "."}
    names = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}
    walks = [("", [(0, 0)])]
    for letters, walk in walks:  # The list grows as it is read.
        row, col = walk[-1]
        steps = {(r, c): names.get((r - row, c - col)) for r, c in free - set(walk)}
        walks += [(letters + name, [*walk, square]) for square, name in steps.items() if name]
    return {letters for letters, walk in walks if walk[-1] == max(free)}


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
    "combination-sum": sums_to,
    "subsets": bags,
    "distinct-subsets": bags,
    "combinations": lambda n, k: set(combinations(range(n, 0, -1), k)),
    "combination-sum-ii": lambda nums, target: {b for b in bags(nums) if sum(b) == target},
    "letter-combinations": keypad,
    "palindrome-partitions": palindromes,
    "word-search": can_spell,
    "maze-paths": ways_out,
    "graph-coloring": coloring,
    "matchsticks": lambda sticks: splits_evenly(sticks, 4),
    "equal-sum-subsets": splits_evenly,
    "unique-binary-string": missing_string,
    "restore-ip-addresses": addresses,
    "descending-split": counts_down,
    "unique-characters": longest_unique,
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


def test_any_knights_tour_is_right_and_nothing_else():
    exercise = find("knights-tour")
    assert [n for n in range(1, 7) if not exercise.expected((n,))] == [2, 3, 4]
    tour = exercise.expected((5,))
    assert exercise.check((5,), list(zip(*tour, strict=True)), tour) is None
    assert "should be on (0, 0)" in exercise.check((5,), tour[::-1], tour)
    in_rows = [list(range(row * 5, row * 5 + 5)) for row in range(5)]
    assert "Step 1 goes from (0, 0) to (0, 1)" in exercise.check((5,), in_rows, tour)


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
        _, line = shown.statement.split("**Constraints:**")
        for rule in exercise.constraints:
            code, _, words = rule.partition("  # ")
            assert line.count(words or f"`{code}`") == 1


@pytest.mark.parametrize(
    ("name", "measure", "edges"),
    [
        ("combination-sum-ii", lambda nums, target: len(nums), (1, 100)),
        ("combination-sum", lambda nums, target: len(nums), (1, 30)),
        ("combination-sum", lambda nums, target: target, (1, 40)),
        ("combinations", lambda n, k: k, (1, 20)),
        ("word-search", lambda board, word: len(board) * len(board[0]), (1, 36)),
        ("word-search", lambda board, word: len(word), (1, 15)),
        ("sudoku", lambda board: 81 - str(board).count("."), (17, 80)),
        ("distinct-subsets", max, (0, 10)),
        ("distinct-permutations", len, (1, 8)),
        ("letter-combinations", len, (1, 4)),
        ("palindrome-partitions", len, (1, 16)),
        ("matchsticks", len, (1, 15)),
        ("matchsticks", max, (1, 10**8)),
        ("equal-sum-subsets", lambda nums, k: k, (1, 16)),
        ("unique-binary-string", len, (1, 16)),
        ("restore-ip-addresses", len, (1, 20)),
        ("descending-split", len, (1, 20)),
        ("unique-characters", len, (1, 16)),
    ],
)
def test_the_cases_reach_the_edges_of_the_constraints(name, measure, edges):
    reached = [measure(*args) for args in find(name).cases]
    assert min(reached) <= edges[0] and max(reached) == edges[1]
