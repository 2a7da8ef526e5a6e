"""A browser, the built site under a sub-path, and a real JupyterLab, all on loopback."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import ROOT
from tests.browser import servers
from tests.browser.tools import CLIPBOARD, Visit, run_all_cells, write_notebook
from tools.chromium import chromium

PATIENCE_MS = 30_000
SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 625}}  # 768, less the browser's own bars
FLAGS = [
    # No request leaves the machine. Playwright's routes could see to that, but turn the cache off.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # To imitate a graphics card costs more than to draw without one.
    "--disable-gpu",
    "--disable-software-rasterizer",
]

OPEN_NOTEBOOK = (
    "async (path) => { await jupyterapp.commands.execute('docmanager:open', { path }); }"
)
CLOSE_NOTEBOOKS = """async () => {
    for (const notebook of [...jupyterapp.shell.widgets("main")].filter((tab) => tab.context)) {
        await notebook.sessionContext.shutdown();
        notebook.dispose();
    }
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium(playwright, *FLAGS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The built book: the folder that NQUEENS_SITE names, or else a new build."""
    if built := os.environ.get("NQUEENS_SITE"):
        return Path(built).resolve()
    output = tmp_path_factory.mktemp("site")
    jupyter_book = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    subprocess.run([*jupyter_book, "build", ROOT, "-W", "--path-output", output], check=True)
    return output / "_build" / "html"


@pytest.fixture(scope="session")
def site_url(site_folder):
    with servers.site(site_folder) as url:
        yield url


@pytest.fixture
def new_visit(browser):
    """Start a browser tab with a profile of its own. The options are Playwright's."""
    with ExitStack() as visits:
        yield lambda **options: visits.enter_context(Visit(browser, **options))


@pytest.fixture
def open_page(new_visit, site_url, site_folder):
    """Open a page of the book by name. A script error or a third-party request fails the test."""
    visits = []

    def open_(name, *, from_file=False, init_script=None, **options):
        visits.append(new_visit(**options))
        page = visits[-1].page
        if init_script:
            page.add_init_script(init_script)
        page.goto(f"{site_folder.as_uri() if from_file else site_url}/book/{name}.html")
        return page

    yield open_
    assert [complaint for visit in visits for complaint in visit.complaints] == []


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with servers.jupyter_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="session")
def lab_tab(browser, lab):
    """JupyterLab is slow to load, so all notebooks open in this tab, each with a new kernel."""
    with Visit(browser, permissions=CLIPBOARD, **SMALL_LAPTOP) as visit:
        visit.page.goto(f"{lab.url}/lab?token={lab.token}")
        visit.page.locator(".jp-Launcher").wait_for(timeout=180_000)
        yield visit.page


@pytest.fixture
def open_notebook(lab, lab_tab):
    """Open cells of code, or the notebook at a path, in JupyterLab, and run them all."""

    def open_(*cells):
        lab_tab.evaluate(OPEN_NOTEBOOK, write_notebook(lab.folder, cells))
        run_all_cells(lab_tab)
        return lab_tab

    yield open_
    lab_tab.evaluate(CLOSE_NOTEBOOKS)
