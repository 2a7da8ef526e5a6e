import pytest

from nqueens_lib.exercises.catalog import find
from nqueens_lib.viz.plots.sudoku import plot_sudoku
from nqueens_lib.viz.plots.trees import plot_choices

(GRID,) = find("sudoku").cases[0]


def test_a_tree_has_a_node_for_each_prefix():
    ax = plot_choices(["(())", "()()"])
    assert ax.get_title() == "8 nodes, 2 answers"
    assert len(ax.collections[0].get_segments()) == 7


def test_a_sudoku_shows_each_digit_on_its_square():
    solved = [[digit.replace(".", "4") for digit in row] for row in GRID]
    ax = plot_sudoku(GRID, filled=solved, through=(7, 5))
    written = {text.get_position(): text for text in ax.texts}
    assert written[2.5, 0.5].get_text() == GRID[0][2]
    assert written[2.5, 0.5].get_weight() == "bold"
    assert (written[5.5, 7.5].get_text(), written[5.5, 7.5].get_weight()) == ("4", "normal")


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(ValueError, match="1 to 50 answers"):
        plot_choices([])
    with pytest.raises(ValueError, match="nine rows"):
        plot_sudoku(["123"])
    with pytest.raises(ValueError, match="off the 9 by 9"):
        plot_sudoku(GRID, through=(9, 0))
