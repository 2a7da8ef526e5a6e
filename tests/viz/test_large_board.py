import pytest
from matplotlib import pyplot as plt

from nqueens_lib.api.finding import find_one
from nqueens_lib.viz.plots.large_board import plot_large_board
from nqueens_lib.viz.svg import capture
from tests import oracle


def test_each_queen_is_a_dot_with_row_0_on_top():
    board = find_one(100)
    own = plt.subplots()[1]
    assert plot_large_board(board, ax=own) is own
    assert own.lines[0].get_xydata().tolist() == [[col, row] for row, col in enumerate(board)]
    assert own.yaxis_inverted()
    assert "100 queens, none attacked" in own.get_label()


def test_exactly_the_attacked_queens_are_ringed():
    board = (0, 4, 7, 5, 2, 6, 1, 1)
    squares = set(enumerate(board))
    attacked = {square for square in squares if oracle.reach(square, 8) & squares}
    ax = plot_large_board(board)
    assert {(row, col) for col, row in ax.collections[-1].get_offsets().tolist()} == attacked
    assert f"{len(attacked)} attacked" in ax.get_label()


def test_a_huge_board_is_a_density_map_that_holds_every_queen():
    counts = plot_large_board(find_one(100_000)).images[0].get_array()
    assert counts.sum() == 100_000
    assert counts[0].nonzero()[0].tolist() == [0, 1]  # The first staircase starts at the top left.


def test_a_huge_board_full_of_conflicts_makes_a_small_file():
    picture = capture(lambda: plot_large_board(range(200_000)))
    assert "200,000 attacked" in picture
    assert len(picture) < 100_000


@pytest.mark.parametrize(
    ("board", "error", "message"),
    [
        (None, TypeError, "must hold columns"),
        ([(0, 1), (1, 0)], TypeError, "a column must be an integer"),
        ([0.5], TypeError, "a column must be an integer"),
        ((), ValueError, "empty"),
        ((0, 2), ValueError, "row 1 has its queen in column 2"),
    ],
)
def test_what_is_not_a_board_is_refused(board, error, message):
    with pytest.raises(error, match=message):
        plot_large_board(board)
