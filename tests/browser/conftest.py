"""A browser, the built site under a sub-path, and a real JupyterLab, all on loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import ROOT
from tests.browser import servers
from tests.browser.tools import Visit, run_all_cells, write_notebook
from tools.chromium import chromium

DESKTOP = {"width": 1366, "height": 768}
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium(playwright)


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


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with servers.jupyter_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def new_visit(browser):
    """Start a browser tab with a profile of its own. The options are Playwright's."""
    contexts = []

    def start(**options):
        contexts.append(browser.new_context(**{"viewport": DESKTOP, **options}))
        return Visit(contexts[-1])

    yield start
    for context in contexts:
        context.close()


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
    for visit in visits:
        assert visit.script_errors == []
        assert visit.third_party_requests == []


@pytest.fixture
def open_notebook(new_visit, lab):
    """Open cells of code, or the notebook at a path, in JupyterLab, and run them all."""

    def open_(*cells, **options):
        name = write_notebook(lab.folder, cells)
        page = new_visit(**options).page
        page.goto(f"{lab.url}/lab/workspaces/{Path(name).stem}/tree/{name}?token={lab.token}")
        run_all_cells(page)
        return page

    yield open_
    lab.stop_kernels()
