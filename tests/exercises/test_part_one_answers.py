"""A reference answer decides what the judge expects, so each is held to an oracle here."""

import ast
import inspect
from itertools import combinations, product

import pytest

from nqueens_lib.analysis.profile import nodes
from nqueens_lib.exercises.catalog import find
from nqueens_lib.solvers import scan
from tests import facts, oracle
from tests.specimens.tools import edited, verdict_on


def safe_squares(n, queens):
    taken = set(queens).union(*(oracle.reach(queen, n) for queen in queens))
    return [square for square in product(range(n), repeat=2) if square not in taken]


def is_valid(grid, row, col):
    return all(grid[r][c] == "." for r, c in oracle.reach((row, col), len(grid)))


def set_bits(x):
    return [place for place, digit in enumerate(reversed(f"{x:b}")) if digit == "1"]


def lowest_and_rest(x):
    powers = [2**place for place in set_bits(x)]
    return sum(powers[:1]), sum(powers[1:])


def free_mask(n, board):
    return sum(2**c for r, c in safe_squares(n, list(enumerate(board))) if r == len(board))


def indexes(n, row, col):
    """The number of steps from the top right corner, and from the top left."""
    return abs(row) + abs(n - 1 - col), abs(row) + abs(col)


def is_solution(board):
    return board in oracle.solutions(len(board))


ORACLES = {
    "attacks": lambda a, b: b in oracle.reach(a, 4),
    "count-conflicts": lambda qs: sum(b in oracle.reach(a, 4) for a, b in combinations(qs, 2)),
    "safe-squares": safe_squares,
    "to-rows": lambda board: ["".join(".Q"[c == q] for c in range(len(board))) for q in board],
    "check-board": is_solution,
    "first-queen-counts": lambda n: [
        [b[0] for b in oracle.solutions(n)].count(c) for c in range(n)
    ],
    "no-neighbors": lambda n: [r for r in map("".join, product(".K", repeat=n)) if "KK" not in r],
    "is-valid": is_valid,
    "first-solution": lambda n: next((board for board in nodes(n) if len(board) == n), None),
    "diagonal-indexes": indexes,
    "count-with-flags": facts.SOLUTIONS.__getitem__,
    "check-quickly": lambda board: is_solution(board) if len(board) < 9 else len(board) % 2 == 1,
    "lowest-bit": lowest_and_rest,
    "mask-to-columns": set_bits,
    "free-mask": free_mask,
    "count-with-bits": facts.SOLUTIONS.__getitem__,
    "nodes-to-first": lambda n: next(i for i, board in enumerate(nodes(n), 1) if len(board) == n),
}


def reference(name, function=None):
    namespace = {}
    exec(find(name).answer, namespace)
    return namespace[function or find(name).function]


@pytest.mark.parametrize("name", ORACLES)
def test_the_reference_agrees_with_an_oracle(name):
    answer = reference(name, "total_n_queens" if name.startswith("count-with") else None)
    for args in find(name).cases:
        assert answer(*args) == ORACLES[name](*args), args


def test_the_references_about_the_tree_agree_with_published_figures():
    assert {n: reference("level-sizes")(n) for n in facts.LEVELS} == facts.LEVELS
    guesses = [reference("guess-the-tree")(seen) for seen in ([4, 2], [4, 2, 1], [4, 1, 1, 1])]
    assert guesses[0] / 4 + guesses[1] / 4 + guesses[2] / 2 == facts.NODES[4]


def test_fifteen_queens_reach_a_solution_sooner_than_fourteen():
    assert reference("nodes-to-first")(15) < reference("nodes-to-first")(14)


@pytest.mark.parametrize(
    ("name", "change", "hint"),
    [
        ("first-solution", ("(col,)", "(col)"), "`(item,)`"),
        ("no-neighbors", ("path and path[-1]", "path[-1]"), "`path` has no items"),
        ("check-board", ("abs(", "nq.abs("), "in this code itself"),
        ("is-valid", ("0 <= c < n", "c < n"), "-1"),
        ("free-mask", ("1 << col", "col"), "As numerals"),
    ],
)
def test_a_beginners_slip_gets_a_hint_that_fits(name, change, hint):
    assert hint in verdict_on(edited(find(name).answer, change), name).hint


def test_the_search_exercise_has_the_chapters_is_valid():
    def signature_and_code(source):
        function = ast.parse(source).body[0]
        start = 1 if ast.get_docstring(function) else 0
        return [arg.arg for arg in function.args.args], list(map(ast.dump, function.body[start:]))

    exercise, shown = find("backtrack"), signature_and_code(inspect.getsource(scan.is_valid))
    assert signature_and_code(exercise.starter) == signature_and_code(exercise.answer) == shown
