"""Work an in-page editor as a reader does."""

import json

import nbformat
from playwright.sync_api import expect

from tests import ROOT

SUBMISSIONS = ROOT / "tests" / "specimens" / "submissions"
CHAPTER = "12-interview"


class Editor:
    """The editor of the named exercise, or of the mock interview."""

    def __init__(self, page, name="n-queens", *, kind="exercise"):
        roots = page.locator(f'[data-nq="{kind}"]')
        states = roots.locator("> script").all_text_contents()
        index = next(i for i, state in enumerate(states) if f'"name":"{name}"' in state)
        self.page = page
        self.root = roots.nth(index)
        self.live = self.root.locator(".nq-live")
        self.box = self.live.locator(".nq-code")
        self.status = self.live.get_by_role("status")
        self.warning = self.live.get_by_role("alert")

    @property
    def code(self):
        return self.box.evaluate("box => ace.edit(box).getValue()")

    def button(self, name):
        return self.live.get_by_role("button", name=name, exact=True)

    def write(self, code):
        """Select everything, and paste over it."""
        self.box.evaluate(
            """(box, code) => {
                const editor = ace.edit(box);
                editor.focus();
                editor.selectAll();
                editor.onPaste(code);
            }""",
            code,
        )

    def press(self, name):
        """Press Run or Try, and return the card that answers."""
        self.button(name).click()
        card = self.status.locator(".nq-card")
        card.wait_for()
        return card

    def run(self, code):
        self.write(code)
        return self.press("Run")

    def wait_for_code(self, code):
        same = "([box, code]) => ace.edit(box).getValue() === code"
        self.page.wait_for_function(same, arg=[self.box.element_handle(), code])

    def download(self, folder):
        """Press "Download my answers", and return the path of the valid notebook."""
        with self.page.expect_download() as event:
            self.button("Download my answers").click()
        path = folder / event.value.suggested_filename
        event.value.save_as(path)
        nbformat.validate(json.loads(path.read_bytes()))
        expect(self.live).to_contain_text(path.name)
        return path


def stored(page):
    """What the book keeps in local storage, as text by key."""
    entries = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in entries.items() if key.startswith("nqueens:")}


def storing(entries):
    """A script that fills local storage before a tab's first page loads."""
    return f"""if (!sessionStorage.filled) Object.assign(localStorage, {json.dumps(entries)});
               sessionStorage.filled = true;"""


def sources(notebook, cell_type="code"):
    cells = nbformat.read(notebook, as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == cell_type]
