"""Every widget in a real JupyterLab. That is slow to load, so one test holds them all."""

from playwright.sync_api import expect

from nqueens_lib.editions import edition
from tests.book.pages import BOOK
from tests.browser import (
    test_bit_lab,
    test_board,
    test_chooser,
    test_interview,
    test_line_puzzle,
    test_listing,
    test_paste_box,
    test_player,
    test_race,
    test_turntable,
)
from tests.browser.conftest import OPEN_NOTEBOOK

CELLS = {
    test_board: ["board = viz.PlayableBoard(n=5)\nboard", "viz.PlayableBoard(n=4)"],
    test_bit_lab: ["lab = viz.BitLab(x=12)\nlab", "viz.BitLab(x=0)"],
    test_chooser: [
        "viz.Chooser(lambda n: viz.plot_gallery(nq.solutions(n), n=n), range(1, 7), value=4)",
        "viz.Chooser(lambda n: viz.plot_board([], n=4 // (2 - n)), [1, 2])",
    ],
    test_interview: ["viz.MockInterview(['Why `a < b`?', 'And then?'], minutes=20)"],
    test_line_puzzle: ['viz.LinePuzzle("backtrack")'],
    test_listing: ['viz.Listing("scan")'],
    test_paste_box: ["viz.PasteBox()"],
    test_race: ["viz.Race()"],
    test_turntable: ["viz.Turntable(nq.fundamental(8))"],
}


def test_every_widget_works_and_talks_to_its_kernel(open_notebook, lab):
    test_player.in_jupyterlab(open_notebook)
    page = open_notebook(*(cell for cells in CELLS.values() for cell in cells))
    for widget in CELLS:
        widget.in_jupyterlab(page)
    links_reach_their_sections(page, lab)


def links_reach_their_sections(page, lab):
    files = edition(BOOK)
    for name in ("practice.ipynb", "12-interview.ipynb"):
        (lab.folder / name).write_bytes(files[name])
    page.evaluate(OPEN_NOTEBOOK, "practice.ipynb")
    page.get_by_role("link", name="mock interview").first.click()
    expect(page.get_by_role("heading", name="Your turn")).to_be_in_viewport()
