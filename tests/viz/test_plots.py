"""The figures of Part I show what they should, read back from what they drew."""

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib import pyplot as plt
from matplotlib.collections import PathCollection
from matplotlib.colors import to_hex

import nqueens_lib as nq
from nqueens_lib import viz
from nqueens_lib.analysis.profile import nodes
from nqueens_lib.viz import canvas
from nqueens_lib.viz.style import COLORS
from tests import facts, oracle

PLOTS = {
    "board": lambda ax: viz.plot_board((1, 3, 0, 2), ax=ax),
    "gallery": lambda ax: viz.plot_gallery(nq.solutions(5), ax=ax),
    "scan": lambda ax: viz.plot_scan((1,), 4, 3, ax=ax),
    "lines": lambda ax: viz.plot_lines(4, "diagonal", ax=ax),
    "flags": lambda ax: viz.plot_flags((1,), 4, 3, ax=ax),
    "bits": lambda ax: viz.plot_bits({"x": 5}, 4, ax=ax),
    "masks": lambda ax: viz.plot_masks((1,), 4, ax=ax),
    "tree": lambda ax: viz.plot_tree(4, ax=ax),
    "pruning": lambda ax: viz.plot_pruning((1, 3), n=4, ax=ax),
    "levels": lambda ax: viz.plot_levels([1, 4, 6, 4, 2], ax=ax),
    "bars": lambda ax: viz.plot_bars({"a": 1, "b": 20}, xlabel="reads", log=True, ax=ax),
    "curves": lambda ax: viz.plot_curves({"a": {1: 0, 2: 5}}, ylabel="reads", ax=ax),
}


def stamped(ax, shape, tone):
    """The (row, column) squares on which a shape of one color was drawn."""
    return sorted(
        (y, x)
        for stamps in ax.collections
        if isinstance(stamps, PathCollection)
        and stamps.get_paths()[0] is shape
        and to_hex(stamps.get_facecolor()[0]) == COLORS[tone]
        for x, y in np.asarray(stamps.get_offsets()).tolist()
    )


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_uses_the_given_axes_describes_itself_and_leaves_the_style_alone(name):
    figure, ax = plt.subplots()
    before = dict(mpl.rcParams)
    assert PLOTS[name](ax) is ax
    figure.canvas.draw()
    assert len(ax.get_label()) > 20
    assert plt.get_fignums() == [figure.number]
    assert dict(mpl.rcParams) == before


def test_only_queens_in_conflict_are_red():
    ax = viz.plot_board([(0, 0), (1, 2), (3, 3)])
    assert stamped(ax, canvas.queen_outline(), "conflict") == [(0, 0), (3, 3)]
    assert stamped(ax, canvas.queen_outline(), "queen") == [(1, 2)]


def test_rays_cover_the_squares_that_a_queen_reaches():
    ax = viz.plot_board([(2, 1)], n=6, attacks=True)
    kinds = ("row", "column", "diagonal", "anti-diagonal")
    dots = {kind: stamped(ax, canvas.mark_outlines()["dot"], kind) for kind in kinds}
    assert set().union(*dots.values()) == oracle.reach((2, 1), 6)
    assert dots["diagonal"] == [(1, 0), (3, 2), (4, 3), (5, 4)]


@pytest.mark.parametrize("n", [1, 2, 6, 8])
def test_a_gallery_draws_every_solution(n):
    ax = viz.plot_gallery(nq.solutions(n), n=n)
    assert len(stamped(ax, canvas.queen_outline(), "queen")) == n * facts.SOLUTIONS[n]
    assert ("none" in [text.get_text() for text in ax.texts]) == (n in (2, 3))


def test_a_gallery_says_when_it_stops_early():
    assert viz.plot_gallery(nq.solutions(12)).get_title() == "The first 100"


def test_the_rings_of_the_masks_are_the_safe_squares():
    for board in [board for board in nodes(4) if len(board) < 4]:
        row = [(len(board), col) for col in range(4)]
        safe = [square for square in row if oracle.peaceful([*enumerate(board), square], 4)]
        assert stamped(viz.plot_masks(board, 4), canvas.mark_outlines()["ring"], "accent") == safe


def test_bits_are_shown_in_board_order_and_as_a_numeral():
    texts = [text.get_text() for text in viz.plot_bits({"x": -2}, 3).texts]
    assert texts[-5:] == ["0", "1", "1", "x", "…1110"]
    assert viz.plot_bits({"x": 6}, 4).texts[-1].get_text() == "0b0110"


def test_the_numeral_of_diag_keeps_the_bits_beyond_the_edge():
    for board in [board for board in nodes(5) if len(board) == 3][::3]:
        diag = sum(2 ** (col + len(board) - row) for row, col in enumerate(board))
        ax = viz.plot_masks(board, 5)
        numerals = [text.get_text() for text in ax.texts if text.get_text().startswith("0b")]
        assert int(numerals[1], 2) == diag
        assert ("beyond the edge" in ax.get_label()) == (diag >= 2**5)
    assert f"0b{112:b}" in [text.get_text() for text in viz.plot_masks((1, 3, 5), 6).texts]


def test_the_pruned_placements_are_those_that_are_attacked():
    board = (1, 3, 0, 2)
    tried = [(*board[:row], col) for row in range(4) for col in range(4)]
    captions = [text.get_text() for text in viz.plot_pruning(board).texts]
    attacked = [not oracle.peaceful(enumerate(each), 4) for each in tried]
    assert [caption == "pruned" for caption in captions] == attacked
    assert captions.count("solution") == 1


def test_the_tree_can_show_what_each_call_returns():
    texts = [text.get_text() for text in viz.plot_tree(4, counts=True).texts]
    below = [sum(s[: len(node)] == node for s in oracle.solutions(4)) for node in nodes(4)]
    assert [int(text) for text in texts if text.isdigit()] == below


def test_the_tinted_line_is_the_one_through_the_square():
    ax = viz.plot_lines(4, "anti-diagonal", through=(1, 1))
    assert stamped(ax, canvas.SQUARE, "anti-diagonal") == [(0, 2), (1, 1), (2, 0)]


@pytest.mark.parametrize("n", [0, 1, 3, 4, 5, 7])
def test_the_tree_has_the_published_size(n):
    assert viz.plot_tree(n).get_title().startswith(f"{facts.NODES[n]} node")


def test_the_tree_for_four_has_a_board_at_each_node():
    queens = stamped(viz.plot_tree(4), canvas.queen_outline(), "queen")
    assert len(queens) == sum(depth * size for depth, size in enumerate(facts.LEVELS[4]))


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: viz.plot_board([(0, 4)], n=4), "off the 4 by 4 board"),
        (lambda: viz.plot_board(range(100)), "plot_large_board"),
        (lambda: viz.plot_gallery([(0,)], captions=["a", "b"]), "2 captions"),
        (lambda: viz.plot_tree(12), "plot_levels"),
        (lambda: viz.plot_tree(5, counts=True), "without its counts"),
        (lambda: viz.plot_pruning((0, 1), n=4), "attack each other"),
        (lambda: viz.plot_pruning((), n=4), "at least one queen"),
        (lambda: viz.plot_lines(4, "knight"), "choose from"),
        (lambda: viz.plot_masks((0,), 1), "no next row"),
    ],
)
def test_bad_input_is_named_before_anything_is_drawn(draw, message):
    with pytest.raises(ValueError, match=message):
        draw()
    assert plt.get_fignums() == []
