"""A browser, the built site under a sub-path, and a real JupyterLab, all on loopback."""

import os
import subprocess
import sys
import uuid
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import ROOT
from tests.browser import python_outside, servers
from tests.browser.tools import CLIPBOARD, PATIENCE_MS, Visit, run_all_cells, write_notebook
from tools.chromium import chromium

SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 625}}  # 768, less the browser's own bars
FLAGS = [
    # No request leaves the machine. Playwright's routes could see to that, but turn the cache off.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # To imitate a graphics card costs more than to draw without one.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # Threads talk to each other more cheaply than processes do.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
MATH = ["*/vendor/mathjax/*"]
THEME_EXTRAS = ["*/search*.js*", "*/language_data.js*", "*design*", "*/togglebutton.*", "*.woff2"]

# Runs before the widgets start, and before anything is laid out.
KEEP_ONLY = """(kinds) => {
    if (window !== top) return;
    const unseen = new CSSStyleSheet();
    unseen.replaceSync("body { display: none }");
    document.adoptedStyleSheets = [unseen];
    document.addEventListener("readystatechange", () => {
        const wanted = kinds.split(" ").map((kind) => `[data-nq="${kind}"]`);
        const rest = `.bd-sidebar li, .bd-sidebar-secondary li,
            article section:not(:has(${wanted})),
            article section > :not(h1, h2, h3, details, ${wanted}, :has(${wanted}))`;
        for (const part of document.querySelectorAll(rest)) part.remove();
        document.adoptedStyleSheets = [];
    }, { once: true });
}"""

# Who saves data gets no Python before Run. This reader then stops saving, and so gets the snapshot.
PYTHON_ON_RUN = """{
    let saving = true;
    Object.defineProperty(navigator.connection, "saveData", { get: () => saving });
    window.Worker = class extends Worker {
        constructor(...details) {
            super(...details);
            saving = false;
        }
    };
}"""

OPEN_NOTEBOOK = (
    "async (path) => { await jupyterapp.commands.execute('docmanager:open', { path }); }"
)
CLOSE_NOTEBOOK = """() => {
    for (const tab of [...jupyterapp.shell.widgets("main")]) if (tab.context) tab.dispose();
}"""
SHUT_DOWN = "async () => { await jupyterapp.serviceManager.sessions.shutdownAll(); }"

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
    """Open a page of the book by name. A script error or a third-party request fails the test.

    Formulas take most of the time that a page needs to load, so they are set only with `math`.
    The rest of a chapter takes half of what remains, so `only` names the kinds of widget to keep.
    Python takes longer still. With `python="on run"` it starts only when it is needed, and with
    "early" as it does for a reader. "outside" is for tests that only need its answers.
    """
    visits = []

    def open_(
        name, *, only="", python="on run", math=False, from_file=False, init_script=None, **options
    ):
        visits.append(new_visit(**options))
        page = visits[-1].page
        if not math:
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.setBlockedURLs", {"urls": MATH + (THEME_EXTRAS if only else [])})
        if only:
            page.add_init_script(f"({KEEP_ONLY})({only!r})")
        if python == "on run":
            page.add_init_script(PYTHON_ON_RUN)
        elif python == "outside":
            python_outside.install(page)
        if init_script:
            page.add_init_script(init_script)
        page.goto(f"{site_folder.as_uri() if from_file else site_url}/book/{name}.html")
        return page

    yield open_
    assert [complaint for visit in visits for complaint in visit.complaints] == []


@pytest.fixture
def open_editors(open_page):
    """`open_page`, for only the parts of a page in which a reader works."""
    return partial(open_page, only="exercise interview practice")


@pytest.fixture
def open_html(new_visit, tmp_path):
    """Open a page from a file, in a tab of its own with no network, and return its player."""
    visits = []

    def open_(text, **options):
        path = tmp_path / f"{len(visits)}.html"
        path.write_text(text, encoding="utf-8")
        visits.append(new_visit(offline=True, **options))
        visits[-1].page.goto(path.as_uri())
        return visits[-1].page.locator(".nq-player")

    yield open_
    assert [complaint for visit in visits for complaint in visit.complaints] == []


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with servers.jupyter_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def open_notebook(lab, new_visit):
    """Open cells of code, or the notebook at a path, in a new JupyterLab, and run them all.

    JupyterLab is slow to load, so a test does all that it needs in one. A notebook closes the last.
    """
    page = new_visit(permissions=CLIPBOARD, **SMALL_LAPTOP).page
    page.goto(f"{lab.url}/lab/workspaces/{uuid.uuid4().hex}?token={lab.token}")
    page.locator(".jp-Launcher").wait_for(timeout=180_000)

    def open_(*cells):
        page.evaluate(CLOSE_NOTEBOOK)
        page.evaluate(OPEN_NOTEBOOK, write_notebook(lab.folder, cells))
        run_all_cells(page)
        return page

    yield open_
    page.evaluate(SHUT_DOWN)
