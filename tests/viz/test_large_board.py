import pytest
from matplotlib import pyplot as plt

from nqueens_lib.api.solving import find_one
from nqueens_lib.viz.plots.board import CELLS, plot_large_board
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


def test_a_huge_board_is_a_map_of_shapes_that_is_dark_where_the_queens_are():
    ax = plot_large_board(find_one(100_000))
    empty, full = ax.patches
    assert sum(full.get_facecolor()) < sum(empty.get_facecolor())
    top_row = [((col + 0.5) / CELLS, 1 - 0.5 / CELLS) for col in range(CELLS)]
    # The first staircase starts at the top left, and goes two columns right for each row.
    assert full.get_path().contains_points(top_row).nonzero()[0].tolist() == [0, 1]
    assert f"holds {100_000 // CELLS // 2:,} queens" in ax.get_label()


def test_a_huge_board_full_of_conflicts_makes_a_small_file():
    picture = capture(lambda: plot_large_board(range(200_000)))
    assert "200,000 attacked" in picture
    assert "<image" not in picture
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
