"""Hints beyond LeetCode 51 and 52, and for programs as people bring them."""

import pytest

from nqueens_lib.exercises.catalog import find
from tests.specimens import expected_in, read
from tests.specimens.slips import ELSEWHERE, IN_CHAPTER_5
from tests.specimens.tools import edited, verdict_on

pytestmark = pytest.mark.slow

EXPECTED, IN_STYLES = expected_in("brought"), expected_in("styles")
# The cause that is to be named, and words that tie the hint to this program.
HINTS = {
    "break_for_continue.py": ("gives-up-early", "Line 14"),
    "break_for_continue_2.py": ("leaves-loop", "Line 10"),
    "count_kept_outside.py": ("missing-return", "The result is in `total`"),
    "first_per_opening_column.py": ("gives-up-early", "Line 13"),
    "mask_compared_with_n.py": ("wrong-value", "`n` on line 5"),
    "masks_changed_in_loop.py": ("changed-in-place", "Line 12"),
    "no_full_mask.py": ("unmasked", "line 8"),
    "notes_above_solution.py": ("pasted-text", "`#`"),
    "path_saved_without_copy.py": ("particular", "not a copy"),
    "reversed_row_distance.py": ("row-distance", "line 4"),
    "row_tested_before_filled.py": ("wrong-order", "Line 17"),
    "shift_precedence.py": ("precedence", "`diag | bit << 1`"),
    "shifts_absent.py": ("unshifted", "line 12"),
    "shifts_swapped.py": ("swapped", "line 12"),
    "stdin_count_wrong.py": ("missing-undo", "`v3`"),
    "string_grown_in_place.py": ("changed-in-place", "`s`"),
    "sudoku_undo_wrong_column.py": ("wrong-undo", "line 28"),
    "swap_loop_from_zero.py": ("no-start-index", "line 8"),
    "undo_clears_everything.py": ("wrong-undo", "lines 16 to 18"),
    "yield_in_inner_function.py": ("idle-generator", "line 22"),
}
WRONG_ANSWERS = [
    ("subsets", "`i + 1` is passed down in place of `j + 1`", "wrong-start"),
    ("combinations", "the start index is left out", "no-start-index"),
    ("combination-sum", "the start index is left out", "no-start-index"),
    ("combination-sum", "a number cannot be used again", "wrong-start"),
    ("combination-sum", "the loop breaks, but the numbers are not sorted", "unsorted"),
    ("combination-sum-ii", "`start + 1` is passed down in place of `index + 1`", "wrong-start"),
    ("distinct-subsets", "duplicates are skipped without sorting", "unsorted"),
    ("distinct-subsets", "duplicates are skipped at every depth", "duplicates-lost"),
    ("distinct-permutations", "equal numbers are separate choices", "duplicates-kept"),
    ("letter-combinations", "the string is grown in place", "changed-in-place"),
    ("palindrome-partitions", "only the two ends are compared", "first-wrong-step"),
    ("word-search", "a visited mark is never cleared", "missing-undo"),
    ("word-search", "a square can be used twice", "revisits"),
    ("word-search", "a negative index wraps around", "wraparound"),
    ("word-search", "a direction is missing", "missing-direction"),
    ("sudoku", "a digit is never erased", "missing-undo"),
]


@pytest.mark.parametrize(
    "name", [name for name, facts in EXPECTED.items() if name[-3:] == ".py" and not facts["passed"]]
)
def test_a_program_that_was_brought_hears_its_cause(name):
    verdict = verdict_on(read("brought", name), EXPECTED[name]["exercise"])
    cause, words = HINTS[name]
    assert verdict.headline == "Not yet"
    assert EXPECTED[name]["failing_n"] in (verdict.failing_n, None)
    assert verdict.cause == cause
    assert words in verdict.hint


@pytest.mark.parametrize("slip", IN_CHAPTER_5 + ELSEWHERE, ids=lambda slip: "-".join(slip[:2]))
def test_an_ordinary_slip_is_named(slip):
    cause, name, *changes = slip
    assert verdict_on(edited(find(name).answer, *changes), name).cause == cause


@pytest.mark.parametrize(("name", "slip", "cause"), WRONG_ANSWERS)
def test_the_usual_slips_of_an_interview_are_named(name, slip, cause):
    assert verdict_on(dict(find(name).wrong)[slip], name).cause == cause


@pytest.mark.parametrize("name", IN_STYLES)
def test_a_slip_is_named_in_another_style_than_the_books(name):
    exercise, cause = IN_STYLES[name].values()
    assert verdict_on(read("styles", name), exercise).cause == cause


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("palindrome-partitions", ("extend(0)", "extend(1)"), "copy"),
        ("combination-sum-ii", ("num > left", "num < left"), "skipped"),
        ("count-with-bits", ("(1 << n) - 1", "1 << n"), "stops at the first"),
    ],
)
def test_results_that_only_resemble_a_known_mistake_are_not_taken_for_it(name, change, words):
    hint = verdict_on(edited(find(name).answer, change), name).hint
    assert hint
    assert words not in hint


def test_a_recursion_that_stands_still_is_shown_its_arguments():
    source = edited(find("count-with-bits").answer, ("& -free", "& (free - 1)"))
    assert "`cols=0, diag=0, anti=0`" in verdict_on(source, "count-with-bits").hint


def test_where_edits_on_two_lines_work_neither_is_blamed_alone():
    verdict = verdict_on(dict(find("combinations").wrong)["the loop stops one short"])
    assert "line 9 or line 10" in verdict.hint


def test_an_edit_that_works_by_accident_blames_no_bound():
    source = """
        def exist(board, word):
            def go(r, c, i, seen):
                if i == len(word): return True
                if (r, c) in seen or board[r][c] != word[i]: return False
                for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
                    if 0 <= r + a < len(board) and 0 <= c + b < len(board[0]):
                        if go(r + a, c + b, i + 1, seen | {(r, c)}): return True
                return False
            return any(go(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))
    """
    verdict = verdict_on(source)
    assert not verdict.passed and "`0`" not in verdict.hint


def test_a_hint_does_not_repeat_that_a_square_is_empty():
    source = """
        def solveSudoku(board):
            for row in board:
                row[:] = [digit.strip() for digit in row]
    """
    verdict = verdict_on(source)
    assert "still empty" in verdict.symptom and "still empty" not in verdict.hint
