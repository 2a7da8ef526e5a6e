"""The plots and widgets of chapters 7 to 9, as far as they can be seen without a browser."""

import numpy as np
import pytest
from matplotlib import pyplot as plt

from nqueens_lib.viz.plots.attacks import plot_words
from nqueens_lib.viz.plots.charts import plot_first_row
from nqueens_lib.viz.plots.halves import plot_halves, plot_pairings, plot_quarters
from nqueens_lib.viz.widgets.listing import Listing
from nqueens_lib.viz.widgets.turntable import Turntable
from tests import oracle
from tests.grids import grid_images, grid_of

SEVEN = (1, 4, 0, 3, 6, 2, 5)


def texts(ax):
    return [text.get_text() for text in ax.texts]


@pytest.mark.parametrize(
    ("plot", "data"),
    [
        (plot_first_row, [0, 0]),
        (plot_words, {"x": 0}),
        (plot_halves, (0,)),
        (plot_pairings, [(0,)]),
        (plot_quarters, (0,)),
    ],
)
def test_a_plot_draws_its_smallest_input_on_the_axes_given(plot, data):
    figure, ax = plt.subplots()
    assert plot(data, ax=ax, title="Least") is ax
    assert ax.get_title() == "Least"
    assert ax.get_label()
    figure.canvas.draw()


def test_the_middle_bar_is_solid_and_those_beyond_it_are_hollow():
    bars = plot_first_row([4, 7, 6, 7, 4]).patches
    assert [bar.get_height() for bar in bars] == [4, 7, 6, 7, 4]
    assert [bar.get_facecolor()[3] for bar in bars] == [1, 1, 1, 0, 0]


def test_a_word_keeps_its_lowest_eight_bits():
    assert plot_words({"x": 800}).get_label() == "x is 800, and an 8-bit word keeps 32."


def test_the_halves_list_their_lines():
    written = texts(plot_halves(SEVEN))
    assert "rows 2, 3, 4\ncolumns 0, 3, 6" in written
    assert "rows 0, 1, 5, 6\ncolumns 1, 2, 4, 5" in written


def test_pairings_show_each_half_once():
    table = plot_pairings([SEVEN, (1, 4, 6, 3, 0, 2, 5)])
    assert "2 white halves to each of 1 black" in table.get_label()


def test_the_quarters_are_counted():
    label = plot_quarters(SEVEN).get_label()
    assert "even rows and even columns: 2 queens" in label
    assert "odd rows and odd columns: 1 queen." in label


def test_the_turntable_follows_the_top_queen_through_all_eight_images():
    boards = oracle.solutions(7)
    for board, pictures in zip(boards, Turntable(boards)._solutions, strict=True):
        marked = grid_of(board)
        marked[0] *= 2
        for grid, picture in zip(grid_images(marked), pictures, strict=True):
            assert np.array_equal(grid_of(picture["board"]), grid > 0)
            assert 2 in grid[picture["followed"]]


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: Turntable([]), ValueError, "no solution"),
        (lambda: Turntable([(0, 1, 2)]), ValueError, r"\(0, 1, 2\) is not a solution"),
        (lambda: Turntable((1, 3, 0, 2)), TypeError, "a list of boards"),
        (lambda: Listing("flags"), ValueError, "unknown listing 'flags'.*diagonals"),
        (lambda: Listing("scan", language="Rust"), ValueError, "unknown language.*Go"),
        (lambda: plot_words({"x": -1}), ValueError, "only 0 to 4,095"),
        (lambda: plot_pairings([]), ValueError, "no board"),
        (lambda: plot_halves(()), ValueError, "no queens"),
        (lambda: plot_quarters(()), ValueError, "no queens"),
    ],
)
def test_bad_input_is_named(make, error, message):
    with pytest.raises(error, match=message):
        make()
