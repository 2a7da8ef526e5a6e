from copy import deepcopy
from itertools import product

import pytest

from nqueens_lib.exercises.catalog import find
from tests.specimens.tools import edited, verdict_on

SUDOKU = find("sudoku")
ROWS = ".23.97645 456238971 719564382 .97.23564 238456197 564719238 645382719 971645823 382971456"
PUZZLE = [list(row) for row in ROWS.split()]
BLANKS = [(0, 0), (0, 3), (3, 0), (3, 3)]


def filled(digits):
    board = deepcopy(PUZZLE)
    for (row, col), digit in zip(BLANKS, digits, strict=True):
        board[row][col] = digit
    return board


def test_each_puzzle_is_solved_and_has_no_other_solution():
    backward = {}
    exec(edited(SUDOKU.answer, ("123456789", "987654321")), backward)
    for (puzzle,) in SUDOKU.cases:
        grid = SUDOKU.expected((puzzle,))
        bands = [grid[:3], grid[3:6], grid[6:]]
        boxes = [[d for line in band for d in line[c : c + 3]] for band in bands for c in (0, 3, 6)]
        for unit in [*grid, *zip(*grid, strict=True), *boxes]:
            assert "".join(sorted(unit)) == "123456789"
        assert all(puzzle[r][c] in (".", grid[r][c]) for r, c in product(range(9), repeat=2))
        # The first solution and the last are the same only if there is just one.
        assert SUDOKU.result_of(backward, (puzzle,)) == grid


@pytest.mark.parametrize(
    ("digits", "symptom", "marked"),
    [
        ("8118", None, 0),
        ("1881", "The top left box holds 1 twice, on (0, 0) and (2, 1).", 9),
        ("8818", "Row 0 holds 8 twice, on (0, 0) and (0, 3).", 9),
        ("8181", "Column 0 holds 8 twice, on (0, 0) and (3, 0).", 9),
        ("811.", "Square (3, 3) is still empty.", 1),
        ("8...", "3 squares are still empty, from (0, 3) on.", 3),
        ([8, 1, 1, 8], "Square (0, 0) holds `8`, and not a string from `'1'` to `'9'`.", 1),
    ],
)
def test_the_broken_rule_is_named_and_marked(digits, symptom, marked):
    assert SUDOKU.check((PUZZLE,), filled(digits), None) == symptom
    assert len(SUDOKU.picture_of_result((PUZZLE,), filled(digits)).marked) == marked


def test_a_full_grid_that_changes_the_clues_is_wrong():
    other = SUDOKU.expected(SUDOKU.cases[0])
    assert SUDOKU.check((PUZZLE,), other, None) == "The clue 2 on square (0, 1) is gone."


def test_a_box_test_that_looks_only_upward_is_shown_its_own_grid():
    verdict = verdict_on(edited(SUDOKU.answer, ("top : top + 3", "top:row")), "sudoku")
    (picture,) = verdict.pictures
    assert verdict.call == "solveSudoku(board)"
    assert "box holds" in verdict.symptom
    digits = {shape[1:3]: shape.extra for shape in picture.shapes if shape.kind == "note"}
    assert len({digits[square] for square in picture.squares("frame")}) == 1
    assert picture.to_svg().count('data-shape="frame"') == 2
    assert picture.to_svg().count('data-shape="tint"') == 9


def test_a_search_that_goes_on_after_success_is_told_so():
    assert "erases its digits" in verdict_on(SUDOKU.wrong[0].source, "sudoku").hint
