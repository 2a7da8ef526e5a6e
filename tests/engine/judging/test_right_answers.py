"""What once failed a right answer, or blamed it for the wrong thing."""

import sys
from textwrap import dedent

import pytest

from nqueens_lib.exercises.catalog import find
from tests.specimens.programs import GRID, PATH, SETS, TALLY
from tests.specimens.tools import edited, verdict_on


def descending(depth, *, top="", inside=""):
    """Return a right counter that first recurses to a depth."""
    down = "def down(k):\n    return k and down(k - 1)\n"
    return (
        top
        + down
        + edited(TALLY, ("    return ways", f"    {inside}down({depth})\n    return ways"))
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        descending(995),
        descending(50_000, top="import sys\nsys.setrecursionlimit(10**9)\n"),
        descending(
            5000, top="from sys import setrecursionlimit as allow\n", inside="allow(6000); "
        ),
    ],
    ids=["by default", "raised at the top", "raised in the call"],
)
def test_recursion_may_go_as_deep_as_in_plain_python(source):
    assert verdict_on(source).passed


@pytest.mark.slow
def test_deep_recursion_is_told_from_endless_recursion():
    assert verdict_on(descending(3000)).cause == "deep-recursion"
    assert verdict_on(descending(0.5)).cause != "deep-recursion"


@pytest.mark.parametrize(
    "top",
    [
        "coins: List[Integer] = []",
        "def unused(node: TreeNode | 3) -> int[1 / 0]: pass",
        "%%judge n-queens-ii\n%%judge n-queens-ii",
        "%%judge\n\n# mine\n%%judge",
    ],
)
def test_annotations_and_magics_do_not_run(top):
    assert verdict_on(f"{top}\n{TALLY}").passed


@pytest.mark.parametrize(
    ("line", "version"),
    [
        ('text = f"{"".join([])}"', (3, 12)),
        ("text = f'a {1} {dict(k=1)['k']} b'", (3, 12)),
        ("text = f\"{'\\n'.join([])}\"", (3, 12)),
        ('text = f"{\n1}"', (3, 12)),
        ("type Board = list[int]", (3, 12)),
        ("def first[T](items: list[T]): pass", (3, 12)),
        ("from itertools import batched", (3, 12)),
    ],
)
def test_newer_python_passes_or_is_named_with_its_version(line, version):
    verdict = verdict_on(f"{line}\n{TALLY}")
    assert verdict.passed == (sys.version_info >= version)
    assert verdict.passed or "needs Python {}.{} or newer".format(*version) in verdict.hint


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print 'done'", "python-2"),
        ("for i in xrange(3): pass", "python-2"),
        ("// Time: O(n!)", "pasted-text"),
        ("Time complexity: O(n!)", "pasted-text"),
        ("Here's my solution, with sets", "pasted-text"),
        ("Explanation:", "pasted-text"),
        ("we try every column in turn", "pasted-text"),
        ("total = 0 // the count", "pasted-text"),
        ("if True: // note", "pasted-text"),
        ("retrun total", ""),
        ("For col in range(3):", ""),
        ("int total = 0", ""),
        ("half = 8 // 2 +", ""),
        ('text = f"{1" + "}"', ""),
    ],
)
def test_python_2_and_notes_are_named_with_their_line(line, cause):
    verdict = verdict_on(f"import sys\n{line}\n{TALLY}")
    assert (verdict.line, verdict.cause) == (2, cause)


def test_an_exercise_may_forbid_recursion():
    exercise = find("count-without-recursion")
    recursive = TALLY.replace("total_n_queens", exercise.function)
    verdict = verdict_on(recursive, exercise)
    assert (verdict.passed, verdict.cause) == (False, "recursion-forbidden")
    assert "ways(placed + [x])" in verdict.code
    assert verdict_on(f"def unused(k): unused(k)\n{exercise.answer}", exercise).passed


@pytest.mark.parametrize("kept", ["deque(results)", "dict(enumerate(results)).values()"])
def test_what_is_as_good_as_a_list_passes(kept):
    source = edited(find("subsets").answer, ("return results", f"return {kept}"))
    assert verdict_on(source).passed


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("n-queens", "[map(str, board) for board in {}]"),
        ("n-queens", "map(iter, {})"),
        ("subsets", "tuple(map(reversed, {}))"),
        ("permutations", "((item for item in order) for order in {})"),
    ],
)
def test_the_parts_of_a_result_may_be_lazy(name, result):
    source = edited(find(name).answer, ("return results", f"return {result.format('results')}"))
    assert verdict_on(source).passed


METHODS = GRID.replace("class Solution:\n", "")


@pytest.mark.parametrize(
    "source",
    [
        METHODS,
        METHODS.strip(),
        "import sys\n" + METHODS.strip(),
        "def unused():\n    pass\nimport sys" + METHODS,
        dedent(METHODS) + "print(Solution().solveNQueens(4))",
        edited(METHODS, ("def isSafe(self, ", "@staticmethod\n    def isSafe(")),
        edited(SETS, ("class Solution:\n    ", "")),
        edited(TALLY, ("queens(n)", "queens(self, n)")) + "print(total_n_queens(None, 4))",
    ],
)
def test_methods_may_be_pasted_without_their_class(source):
    verdict = verdict_on(source)
    assert (verdict.passed, verdict.reading) == (True, "")


def test_a_pasted_method_keeps_its_lines_in_hints():
    source = edited(METHODS, ('grid[x][y] = "."', "pass")).strip()
    line = [text.strip() for text in source.split("\n")].index('grid[x][y] = "Q"') + 1
    assert f"Line {line} changes `grid`, and that is not undone" in verdict_on(source).hint


def test_a_slip_in_pasted_methods_is_not_blamed_on_their_indentation():
    verdict = verdict_on("import sys" + edited(METHODS, ("(self, n):", "(self, n)")))
    assert (verdict.cause, verdict.code) == ("punctuation", "def solveNQueens(self, n)")


def test_a_pass_shows_what_a_trial_call_printed():
    assert verdict_on(TALLY + "print(total_n_queens(6))").output == "4\n"


def test_a_script_may_call_leetcodes_name_for_its_prints():
    prints = edited(TALLY, ("total_n_queens", "count")) + (
        "def totalNQueens(n): print(count(n), 'solutions')\ntotalNQueens(8)\n"
    )
    verdict = verdict_on(prints)
    assert verdict.passed and "prints the count" in verdict.reading


@pytest.mark.parametrize("name", ["solveNQueens", "solve_n_queens"])
@pytest.mark.parametrize("trial", ["print({}(4))", "{}(4)"])
def test_a_missing_return_is_not_taken_for_a_script(name, trial):
    source = edited(PATH, ("return res", "pass"), ("solve_n_queens", name)) + trial.format(name)
    assert verdict_on(source).cause == "missing-return"


def test_a_return_on_success_is_not_said_to_pass_up_a_dead_end():
    source = edited(
        find("n-queens").answer,
        ("                return\n", "                return True\n"),
        ("extend(row + 1)", "if extend(row + 1): return True"),
    )
    verdict = verdict_on(source)
    assert verdict.cause == "gives-up-early" and "leaves the loop" in verdict.hint
