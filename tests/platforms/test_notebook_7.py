"""Widgets and `%%judge` in Jupyter Notebook 7, which many classes use in place of JupyterLab."""

from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.tools import run_all_cells, squares_with, write_notebook

CELLS = [
    'viz.Player("bitmask")',
    "viz.Chooser(lambda n: viz.plot_board(nq.find_one(n)), range(4, 9))",
    "%%judge\ndef totalNQueens(n):\n    return 1",
]


def test_widgets_and_the_judge_work(new_visit, tmp_path):
    with servers.jupyter_lab(tmp_path, front_end="notebook") as server:
        page = new_visit().page
        name = write_notebook(server.folder, CELLS)
        page.goto(f"{server.url}/notebooks/{name}?token={server.token}")
        run_all_cells(page)
        player = page.locator(".jp-OutputArea").nth(1)
        for _ in range(12):
            player.get_by_role("button", name="Step forward", exact=True).click()
        assert squares_with("queen", player)
        expect(page.locator(".widget-slider")).to_be_visible()
        expect(page.locator(".jp-OutputArea").nth(3)).to_contain_text("totalNQueens(2)")
