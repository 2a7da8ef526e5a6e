from nqueens_lib.viz.plots.board import plot_free_squares
from tests import oracle


def test_each_empty_row_shows_its_count_and_the_tightest_is_bold():
    queens = [(1, 2), (4, 1)]
    attacked = set().union(*(oracle.reach(queen, 6) for queen in queens))
    counts = [sum((row, col) not in attacked for col in range(6)) for row in (0, 2, 3, 5)]
    labels = [text for text in plot_free_squares(queens, n=6).texts if "free" in text.get_text()]
    assert [label.get_text() for label in labels] == [f"{count} free" for count in counts]
    bold = [index for index, label in enumerate(labels) if label.get_weight() == "bold"]
    assert bold == [counts.index(min(counts))]


def test_a_full_board_has_no_row_to_count():
    assert "free" not in plot_free_squares(enumerate((1, 3, 0, 2)), n=4).get_label()
