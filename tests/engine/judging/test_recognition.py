"""The judge fails a program only if the program shows what it answers."""

import pytest

from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.source import read
from nqueens_lib.exercises.catalog import find, on_leetcode
from tests.specimens import read as specimen
from tests.specimens.programs import TALLY
from tests.specimens.tools import bare_verdict, edited

ARRANGEMENTS = """
class Solution:
    def countArrangement(self, n):
        def place(position, used):
            if position > n:
                return 1
            total = 0
            for number in range(1, n + 1):
                if number not in used and (number % position == 0 or position % number == 0):
                    total += place(position + 1, used | {number})
            return total
        return place(1, set())
"""
TOUR = """
MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]

def tour(n):
    board = [[0] * n for _ in range(n)]
    def visit(row, col, number):
        board[row][col] = number
        if number == n * n:
            return True
        for down, right in MOVES:
            r, c = row + down, col + right
            if 0 <= r < n and 0 <= c < n and not board[r][c] and visit(r, c, number + 1):
                return True
        board[row][col] = 0
        return False
    return board if visit(0, 0, 1) else None

print("tour:", tour(1))
"""
ROOKS = """
def count(n, cols=()):
    if len(cols) == n:
        return 1
    return sum(count(n, (*cols, col)) for col in range(n) if col not in cols)
"""
BISHOPS = """
def bishops(n, start=0, left=None, diag=(), anti=()):
    if left == 0:
        return 1
    total = 0
    for square in range(start, n * n):
        r, c = divmod(square, n)
        if r + c not in anti and r - c not in diag:
            total += bishops(n, square + 1, (left or n) - 1, (*diag, r - c), (*anti, r + c))
    return total
"""


@pytest.mark.parametrize(
    "source",
    [
        ARRANGEMENTS,
        TOUR,
        ROOKS,
        BISHOPS,
        "# The same idea as N-Queens\n" + ARRANGEMENTS,
        ARRANGEMENTS.replace("n):", 'n):\n        """As for queens."""', 1),
        "def partition(head, x): return [head.val, x]",
        "def combine(a, b): return sorted([*a, *b])",
        "def permute(s): return [c + p for c in s for p in permute(s.replace(c, ''))] or ['']",
        "print('Hello')",
        "name = input()\nprint('Hello', name)",
        "print(int(input()) * 2)",
        "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)",
        "def solve(board):\n    for row in board:\n        solve(row)",
        "def is_safe(board, row, col): return True",
    ],
)
def test_an_answer_to_something_else_is_not_judged(source):
    verdict = bare_verdict(source)
    assert (verdict.headline, verdict.exercise, verdict.pictures) == ("Not judged", None, ())


def test_what_is_not_judged_shows_its_output_and_its_functions():
    verdict = bare_verdict(TOUR)
    assert (verdict.output, verdict.functions) == ("tour: [[1]]\n", ("tour",))


def test_a_name_that_is_nearly_known_is_offered_and_can_be_chosen():
    source = edited(find("parentheses").answer, ("Parenthesis", "Parentheses"))
    verdict = bare_verdict(source)
    assert (verdict.headline, verdict.exercises) == ("Not judged", ("parentheses",))
    assert "`generateParenthesis(n)`" in verdict.symptom
    assert bare_verdict(source, "parentheses", function=verdict.functions[0]).passed


@pytest.mark.parametrize(
    ("name", "exercise"),
    [
        ("second_version_numbered.py", "combination-sum"),
        ("test_function_taken_for_solver.py", "n-queens-ii"),
        ("two_methods_printed.py", "n-queens"),
    ],
)
def test_a_right_program_with_more_in_it_passes(name, exercise):
    verdict = bare_verdict(specimen("lookalikes", name))
    assert (verdict.passed, verdict.exercise) == (True, exercise)


def test_a_numbered_name_is_its_own_problem_unless_it_may_be_a_second_version():
    both = find("combination-sum").answer
    both += find("combination-sum-ii").answer.removeprefix("class Solution:")
    assert exercises_in(read(both)) == ["combination-sum"]
    assert "`combinationSum2` may be a second version" in bare_verdict(both).reading
    assert bare_verdict(both, "combination-sum-ii").passed


@pytest.mark.parametrize("exercise", on_leetcode(), ids=lambda exercise: exercise.name)
def test_a_pasted_leetcode_answer_is_recognized(exercise):
    assert exercises_in(read(exercise.answer)) == [exercise.name]


def test_a_namesake_is_offered_its_exercise_and_a_slip_with_our_parameters_is_judged():
    verdict = bare_verdict("def subsets(text): return text.split()")
    assert (verdict.headline, verdict.exercises) == ("Not judged", ("subsets",))
    assert bare_verdict("def subsets(nums): return nums.split()").headline == "Not yet"
    assert bare_verdict("def subsets(items): return []").headline == "Not yet"


def test_an_answer_that_builds_on_another_problems_is_the_one_that_is_judged():
    source = find("subsets").answer + "\n    def subsetsWithDup(self, nums):\n"
    verdict = bare_verdict(source + "        return self.subsets(nums)")
    assert (verdict.passed, verdict.exercise) == (False, "distinct-subsets")


@pytest.mark.parametrize(
    "ending", ["exit()", "import sys\nsys.exit(1)", "for _ in range(int(input())): pass"]
)
def test_lines_below_a_right_answer_may_exit_or_read_input(ending):
    answer = find("subsets").answer
    assert bare_verdict(f"{answer}\n{ending}").passed
    assert not bare_verdict(f"{ending}\n{answer}").passed


def test_a_trial_call_may_take_the_functions_name():
    source = "def subsets(nums):\n    picks = range(len(nums) + 1)\n"
    source += "    return [c for k in picks for c in combinations(nums, k)]"
    assert bare_verdict(f"{source}\nsubsets = subsets([1])", "subsets").passed


def test_a_helper_is_not_taken_for_a_leetcode_problem():
    helper = "def permute(items): return permutations(items)\n"
    assert exercises_in(read(helper)) == ["permutations"]
    assert exercises_in(read(helper + "def solve(n): return permute(range(n))")) == []
    script = helper + (
        "N = 6\n"
        "safe = lambda p: all(abs(p[i] - p[j]) != i - j for i in range(N) for j in range(i))\n"
        "print('Ways to place the queens:', sum(map(safe, permute(range(N)))))"
    )
    assert (bare_verdict(script).exercise, bare_verdict(script).passed) == ("n-queens-ii", True)


@pytest.mark.parametrize(
    "use",
    ["string.digits", "re.compile", "random.seed", "sys.maxsize", "json.dumps", "io.StringIO",
     "statistics.mean", "datetime.date", "ascii_lowercase", "mean([1])", "randint(1, 2)", "maxsize",
     "findall('a', 'a')", "dumps(1)", "StringIO()", "timedelta(1)"],
)  # fmt: skip
def test_what_leetcode_imports_needs_no_import(use):
    assert bare_verdict(f"{use}\n{TALLY}").passed


@pytest.mark.parametrize(
    "result",
    [
        "type('Any', (int,), {'__eq__': lambda *both: True, '__hash__': lambda it: 0})(-1)",
        "type('Any', (), {'__eq__': lambda *both: True, '__hash__': lambda it: 0})()",
    ],
)
def test_a_result_has_no_say_in_how_it_is_compared(result):
    assert not bare_verdict(f"def guess(children): return {result}", "guess-the-tree").passed
