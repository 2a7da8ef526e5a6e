"""Each kind of mistake gets its own hint, in whatever style it is made."""

import pytest

from nqueens_lib.exercises.catalog import find
from tests.specimens.mistakes import DISCARD, IN_THE_BOARDS, IN_THE_SEARCH
from tests.specimens.programs import GRID, SETS, TALLY, counting
from tests.specimens.tools import edited, verdict_on

SEARCHES = [(cause, edited(program, *changes)) for cause, program, *changes in IN_THE_SEARCH]
SPECIMENS = {
    source: cause
    for cause, source in [
        *SEARCHES,
        *((cause, counting(source)) for cause, source in SEARCHES),
        *((cause, edited(program, *changes)) for cause, program, *changes in IN_THE_BOARDS),
    ]
}


def one_of_each_cause_is_quick():
    first = {cause: source for source, cause in reversed(SPECIMENS.items())}
    for source, cause in SPECIMENS.items():
        marks = () if source is first[cause] else pytest.mark.slow
        yield pytest.param(source, cause, id=cause, marks=marks)


@pytest.mark.parametrize(("source", "cause"), list(one_of_each_cause_is_quick()))
def test_the_hint_points_at_the_cause(source, cause):
    verdict = verdict_on(source)
    assert not verdict.passed
    assert verdict.cause == cause


@pytest.mark.parametrize(
    "source",
    [
        "def totalNQueens(n): return 7 * n",
        "def totalNQueens(n): return 0",
        "def solveNQueens(n): return []",
    ],
)
def test_unclear_evidence_gives_the_symptom_alone(source):
    verdict = verdict_on(source)
    assert verdict.symptom
    assert verdict.hint == ""


def test_where_no_edit_helps_the_first_wrong_step_is_the_hint():
    verdict = verdict_on(edited(SETS, ("r + c", "r * c"), ("r - c", "r * c"), DISCARD))
    assert verdict.cause == "first-wrong-step"
    assert "the queens on (0, 0) and (1, 1) share a diagonal" in verdict.hint


@pytest.mark.slow
def test_conflicts_on_one_kind_of_line_name_it():
    verdict = verdict_on(edited(GRID, ("i, j = i - 1, j + 1", "i, j = i - 1, j + 2")))
    assert "All the conflicts lie on anti-diagonals" in verdict.hint


def test_an_edit_that_never_ends_is_given_up():
    # Fixing the `break` makes this loop endless, which must not hold the verdict up.
    source = "def totalNQueens(n):\n    while True:\n        if n: break\n    return 5"
    assert verdict_on(source).failing_n == 1


def test_global_in_place_of_nonlocal_is_named():
    source = edited(find("clinic-counter").answer, ("nonlocal", "global"))
    assert "use `nonlocal`" in verdict_on(source).hint


def test_an_untouched_starter_is_told_where_to_write():
    verdict = verdict_on(find("count-with-flags").starter, "count-with-flags")
    assert (verdict.symptom, verdict.hint) == (
        "`extend` is still empty. Write your code there.",
        "",
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        [("def total", "N = 8\ndef total"), ("== n", "== N"), ("range(n)", "range(N)")],
        [
            ("ways(placed):", "ways(placed, size=8):"),
            ("== n", "== size"),
            ("range(n)", "range(size)"),
        ],
    ],
)
def test_a_size_that_is_fixed_under_a_name_is_shown_its_line(changes):
    source = edited(TALLY, *changes)
    line = source[: source.index("8")].count("\n") + 1
    assert f"The 8 on line {line} " in verdict_on(source).hint
