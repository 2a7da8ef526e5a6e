"""What browser tests share: watching a tab, running a notebook, and reading a drawn board."""

import re
import shutil
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

from tests import ROOT

PATIENCE_MS = 180_000  # Only a failing test waits this long, unless the machine is very busy.
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 660}, "has_touch": True, "is_mobile": True}
DARK_PHONE = {**PHONE, "color_scheme": "dark"}
WITH_MOTION = {"reduced_motion": "no-preference"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
    configurable: true,
});"""
# To measure contrast, axe-core maps every element of the page, which takes seconds in a chapter.
AXE_ALONE = """async (element) => {
    const aside = [];
    for (let part = element; part.parentElement.closest("article"); part = part.parentElement) {
        for (const other of [...part.parentElement.children].filter((each) => each !== part)) {
            aside.push([other, new Comment()]);
        }
    }
    const { scrollX, scrollY } = window;
    for (const [other, mark] of aside) other.replaceWith(mark);
    const { violations } = await axe.run(element, { resultTypes: ["violations"], preload: false });
    for (const [other, mark] of aside) mark.replaceWith(other);
    scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
    return violations;
}"""
PRELUDE = "import nqueens_lib as nq\nfrom nqueens_lib import viz\n%load_ext nqueens_lib"


class Visit:
    """A browser tab that notes script errors, and requests that would leave loopback."""

    def __init__(self, browser, **options):
        # Each frame of an animation costs time, so a test that is about motion asks for it.
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **options})
        self.complaints = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("requestfailed", self._note)  # The browser's flags make every such request fail.
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack or error))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.page.context.close()

    def _note(self, request):
        parts = urlsplit(request.url)
        if parts.scheme in ("http", "https") and parts.hostname != "127.0.0.1":
            self.complaints.append(f"a request for {request.url}")


def write_notebook(folder, cells):
    """Write cells of code after the chapters' imports, or copy the one notebook given."""
    name = f"{uuid.uuid4().hex}.ipynb"
    if isinstance(cells[0], Path):
        shutil.copyfile(cells[0], folder / name)
    else:
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in (PRELUDE, *cells)],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        nbformat.write(notebook, folder / name)
    return name


def run_all_cells(page):
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'", timeout=180_000)
    page.evaluate(f"async () => {{ await {kernel}.info; }}")
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells'); }")


def run_in_kernel(page, code):
    """Run code in the open notebook's kernel, and return what it printed or raised."""
    return page.evaluate(
        """async (code) => {
            const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
            const future = kernel.requestExecute({ code });
            let text = "";
            future.onIOPub = ({ content }) => { text += content.text ?? content.evalue ?? ""; };
            await future.done;
            return text.trim();
        }""",
        code,
    )


def squares_with(shape, board):
    """The squares on which a drawn board shows a "queen", "dot", "tint" and so on, sorted."""
    found = board.locator(f'[data-shape="{shape}"]').evaluate_all(
        "shapes => shapes.map(({ dataset }) => [Number(dataset.row), Number(dataset.col)])"
    )
    return sorted(map(tuple, found))


def prints_as_a_picture(page, kind):
    page.emulate_media(media="print")
    expect(page.locator(f'[data-nq="{kind}"] .nq-still svg').first).to_be_visible()
    expect(page.locator(f'[data-nq="{kind}"] .nq-live')).to_be_hidden()


def sheets(page):
    """How many sheets the page takes in print, on A4 and on Letter."""
    printed = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in printed]


def serious_violations(widget):
    """What axe-core finds serious or critical inside an element."""
    if not widget.page.evaluate("'axe' in window"):
        axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
        widget.page.evaluate(axe.read_text(encoding="utf-8"))
    return [
        (violation["id"], [node["html"][:200] for node in violation["nodes"][:3]])
        for violation in widget.evaluate(AXE_ALONE)
        if violation["impact"] in ("serious", "critical")
    ]
