"""Each kind of mistake gets its own hint, in whatever style it is made."""

import pytest

from nqueens_lib.exercises.catalog import find
from nqueens_lib.judging import speed
from tests.specimens.mistakes import IN_THE_BOARDS, IN_THE_SEARCH
from tests.specimens.programs import GRID, SETS, TALLY, counting
from tests.specimens.tools import edited, verdict_on

SEARCHES = [(words, edited(program, *changes)) for words, program, *changes in IN_THE_SEARCH]
SPECIMENS = {
    source: words
    for words, source in [
        *SEARCHES,
        *((words, counting(source)) for words, source in SEARCHES),
        *((words, edited(program, *changes)) for words, program, *changes in IN_THE_BOARDS),
    ]
}


@pytest.mark.parametrize(("source", "words"), SPECIMENS.items(), ids=list(SPECIMENS.values()))
def test_the_hint_points_at_the_cause(source, words):
    verdict = verdict_on(source)
    assert not verdict.passed
    assert words in verdict.hint


@pytest.mark.parametrize(
    "source",
    [
        "def totalNQueens(n): return 7 * n",
        "def totalNQueens(n): return 0",
        "def solveNQueens(n): return []",
        "def totalNQueens(n): return [1, 0, 0, 2, 10, 4, 40, 92, 351][n - 1]",
        edited(SETS, ("(r + c) in pos", "(r * c) in pos"), (".remove(", ".discard(")).replace(
            "(r - c) in neg", "(r * c) in neg"
        ),
        edited(TALLY, ("if any(", "if not any(")),
        edited(GRID, ("return True", "return False")),
    ],
)
def test_unclear_evidence_gives_the_symptom_alone(source):
    verdict = verdict_on(source)
    assert verdict.symptom
    assert verdict.hint == ""


def test_conflicts_on_one_kind_of_line_name_it():
    verdict = verdict_on(edited(GRID, ("i, j = i - 1, j + 1", "i, j = i - 1, j + 2")))
    assert "lie on anti-diagonals" in verdict.hint


def test_an_edit_that_never_ends_is_given_up():
    # Mending the `break` makes this loop endless, which must not hold the verdict up.
    source = "def totalNQueens(n):\n    while True:\n        if n: break\n    return 5"
    assert verdict_on(source).failing_n == 1


def test_global_in_place_of_nonlocal_is_named():
    source = edited(find("clinic-counter").answer, ("nonlocal", "global"))
    assert "use `nonlocal`" in verdict_on(source).hint


@pytest.mark.parametrize(("program", "chapter"), [(SETS, 5), (GRID, 4)])
def test_a_slow_run_does_not_make_the_advice_deny_what_the_code_does(monkeypatch, program, chapter):
    monkeypatch.setattr(speed, "_seconds", lambda work: 1e-5)
    assert f"(chapter {chapter})" in verdict_on(program).praise


def test_an_untouched_starter_is_told_where_to_write():
    verdict = verdict_on(find("count-with-flags").starter, "count-with-flags")
    assert (verdict.symptom, verdict.hint) == (
        "`extend` is still empty. Write your code there.",
        "",
    )


@pytest.mark.parametrize(
    ("earlier", "is_blamed"),
    [
        ([0.0003, 0.003, 0.05, 0.9], True),
        ([0.0003, 0.003, 0.2, 0.9], True),  # the machine was busy for one size
        ([0.0003, 0.03, 0.2, 0.9], True),
        ([0.012, 0.05, 0.25, 1.2], False),  # slow, but it grows as backtracking does
    ],
)
def test_the_lack_of_pruning_shows_through_noisy_times(earlier, is_blamed):
    assert ("does not prune" in speed.why_slow(5, earlier)) == is_blamed
