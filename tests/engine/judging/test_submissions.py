"""Whole submissions, modeled on public bug reports."""

import pytest

from tests.specimens import expected_in, read
from tests.specimens.tools import verdict_if_late, verdict_on

pytestmark = pytest.mark.slow

EXPECTED = expected_in("submissions")
CAUSES = {
    "abs_diagonal_key.py": "abs-diagonal",
    "adjacent_only.py": "previous-row-only",
    "aliased_rows.py": "shared-rows",
    "check_exits_early.py": "return-in-loop",
    "diagonal_index_range.py": "diagonal-index",
    "first_solution_only.py": "gives-up-early",
    "hardcoded_size.py": "fixed-size",
    "index_wraparound.py": "wraparound",
    "last_row_off_by_one.py": "off-by-one",
    "mirror_double_count.py": "middle-twice",
    "missing_undo.py": "missing-undo",
    "no_column_check.py": "no-column-test",
    "no_diagonal.py": "no-diagonal-test",
    "one_diagonal.py": "one-diagonal",
    "order_duplicates.py": "any-order",
    "over_undo.py": "undoes-too-much",
    "saved_reference.py": "saved-without-copy",
    "small_n_guard.py": "small-n",
    "state_leak.py": "leftover-state",
    "unjoined_rows.py": "unjoined-rows",
    "wrong_row_distance.py": "row-distance",
}


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"too_slow.py"}))
def test_verdict_smallest_n_and_cause(name):
    verdict = verdict_on(read("submissions", name))
    assert verdict.passed == EXPECTED[name]["passed"]
    assert verdict.failing_n == EXPECTED[name]["failing_n"]
    assert verdict.cause == CAUSES.get(name, "")


def test_a_search_that_does_not_prune_is_told_so_when_it_is_late():
    source = read("submissions", "too_slow.py")
    assert verdict_if_late(source, 7).cause == "no-pruning"
