"""Answers that avoid the work are noted, and honest ones never are."""

from pathlib import Path

import pytest

from nqueens_lib.exercises.catalog import find
from nqueens_lib.homework.folder import on_offer, ready_names
from nqueens_lib.homework.marks import shortcut
from tests.specimens.programs import TALLY

COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352]
DEF = "def totalNQueens(n):"


def noted(source, exercise=None):
    return shortcut(source, exercise or find("n-queens-ii"))


@pytest.mark.parametrize(
    "source",
    [
        f"import nqueens_lib as nq\n{DEF} return nq.count(n)",
        f"import nqueens_lib.solvers.scan\n{DEF} return len(nqueens_lib.solvers.scan.solve(n))",
        f"from nqueens_lib import *\n{DEF} return count(n)",
        f"from nqueens_lib import count as c\ndef mine(n): return c(n)\n{DEF} return mine(n)",
        f"{DEF}\n    from nqueens_lib.solvers import bitmask\n    return len(bitmask.solve(n))",
        f"{DEF} return __import__('nqueens_lib').count(n)",
        "from nqueens_lib import count as totalNQueens",
        "import nqueens_lib as nq\ntotal_n_queens = nq.count",
    ],
)
def test_calls_of_the_library(source):
    assert "library" in noted(source)


@pytest.mark.parametrize(
    "source",
    [
        f"{DEF} return {COUNTS}[n - 1]",
        f"KNOWN = {dict(enumerate(COUNTS, 1))}\nclass Solution:\n def totalNQueens(_, n): KNOWN[n]",
        f"{DEF} return int('{' '.join(map(str, COUNTS))}'.split()[n - 1])",
        DEF + "".join(f"\n    if n == {n}: return {c}" for n, c in enumerate(COUNTS, 1)),
    ],
)
def test_tables(source):
    assert "table" in noted(source)


@pytest.mark.parametrize("name", [*ready_names(), "n-queens", "permutations", "sudoku"])
def test_a_table_of_the_public_cases_of_any_exercise(name):
    exercise = on_offer()[name]
    table = [(args, exercise.expected(args)) for args in exercise.public]
    source = f"def {exercise.function}(*args): return next(r for a, r in {table} if a == args)"
    assert "table" in noted(source, exercise)


@pytest.mark.parametrize("name", ["attacks", "class-size", "count-completions"])
def test_a_table_of_results_that_are_commonplace(name):
    exercise = find(name)
    table = {repr(args): exercise.expected(args) for args in exercise.public}
    assert "table" in noted(f"def {exercise.function}(*args): return {table}[repr(args)]", exercise)


@pytest.mark.parametrize(
    "source",
    [
        f"{TALLY}\nassert [totalNQueens(n) for n in range(1, 10)] == {COUNTS}",
        f"import nqueens_lib as nq\n{TALLY}\nassert totalNQueens(6) == nq.count(6)",
        f"{DEF}\n    '''Like nqueens_lib.count: {COUNTS}'''\n    return search(n)",
    ],
)
def test_a_students_own_checks_are_no_shortcut(source):
    assert noted(source) == ""


def test_no_honest_specimen_is_noted():
    paths = list((Path(__file__).parents[1] / "specimens" / "submissions").glob("*.py"))
    assert len(paths) > 20
    for path in paths:
        for name in ("n-queens", "n-queens-ii"):
            assert noted(path.read_text(encoding="utf-8"), find(name)) == "", path.name
