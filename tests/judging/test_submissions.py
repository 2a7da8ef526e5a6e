"""Whole submissions, modeled on public bug reports, through the public judge."""

import json
from pathlib import Path

import pytest

from nqueens_lib.judging.command import judge

FOLDER = Path(__file__).parents[1] / "specimens" / "submissions"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
HINTS = {
    "abs_diagonal_key.py": "two different diagonals the same name",
    "adjacent_only.py": "previous row only",
    "aliased_rows.py": "the same list",
    "check_exits_early.py": "line 8 is inside the loop",
    "diagonal_index_range.py": "offset is too large",
    "first_solution_only.py": "stops at the first",
    "hardcoded_size.py": "size of the board",
    "index_wraparound.py": "index goes negative",
    "last_row_off_by_one.py": "one row too early",
    "mirror_double_count.py": "counts those twice",
    "missing_undo.py": "line 16 chooses is probably never unchosen",
    "no_column_check.py": "column test is probably missing",
    "no_diagonal.py": "diagonals are probably never tested",
    "one_diagonal.py": "only one of the two diagonal directions",
    "order_duplicates.py": "n! times",
    "over_undo.py": "frees too much",
    "saved_reference.py": "not a copy",
    "small_n_guard.py": "special case for small n",
    "state_leak.py": "left over from an earlier call",
    "too_slow.py": "does not prune",
    "unjoined_rows.py": "never joined",
    "wrong_row_distance.py": "distance between rows",
}


@pytest.mark.parametrize("name", EXPECTED)
def test_verdict_smallest_n_and_cause(name, request):
    expected = EXPECTED[name]
    if name == "too_slow.py":
        request.getfixturevalue("short_limit")
    verdict = judge((FOLDER / name).read_text(encoding="utf-8"))
    assert verdict.passed == expected["passed"]
    assert verdict.failing_n in ((7, 8) if name == "too_slow.py" else (expected["failing_n"],))
    assert verdict.hint == "" if verdict.passed else HINTS[name] in verdict.hint
