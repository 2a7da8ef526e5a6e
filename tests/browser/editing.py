"""Work an in-page editor as a reader does."""

import json
import re

import nbformat
from playwright.sync_api import expect

from tests import ROOT
from tests.browser.servers import SUB_PATH

SUBMISSIONS = ROOT / "tests" / "specimens" / "submissions"
CHAPTER = "12-interview"
MARKUP = "<img src=x onerror=window.hacked=1>"


class Bench:
    """Any part of a page that holds one editor."""

    def __init__(self, live):
        self.page = live.page
        self.live = live
        self.box = live.locator(".nq-workbench .ace_editor, .nq-workbench textarea.nq-code")
        self.status = live.locator(".nq-result > [role=status]")
        self.warning = live.get_by_role("alert")
        self.player = live.locator(".nq-player")

    @property
    def code(self):
        return self.box.evaluate("box => ace.edit(box).getValue()")

    @property
    def worker(self):
        """The latest worker that runs Python. The other one only downloads it."""
        return [each for each in self.page.workers if each.url.startswith("data:")][-1]

    def button(self, name):
        return self.live.get_by_role("button", name=name, exact=True).first

    def focus(self):
        self.box.evaluate("box => ace.edit(box).focus()")

    def write(self, code):
        """Type over everything. This takes no focus, so Python does not start."""
        self.box.evaluate("(box, code) => { ace.edit(box).setValue(code, 1); }", code)

    def paste(self, code):
        script = "(box, code) => { ace.edit(box).selectAll(); ace.edit(box).onPaste(code); }"
        self.box.evaluate(script, code)

    def press(self, name):
        """Press a button, and return the card or the output that answers."""
        self.button(name).click()
        # A locator's own wait looks less and less often, and would lose half a second.
        answered = "status => status.querySelector('.nq-card, .nq-output') || !status.isConnected"
        self.page.wait_for_function(answered, arg=self.status.element_handle(), polling=50)
        card = self.status.locator(".nq-card, .nq-output").first
        card.wait_for()
        return card

    def run(self, code):
        self.write(code)
        return self.press("Run")

    def versions(self):
        """Unfold the earlier versions, and return their texts, the latest first."""
        fold = self.live.locator(".nq-versions")
        fold.evaluate("fold => { fold.open = true; fold.dispatchEvent(new Event('toggle')); }")
        return fold.locator("pre").all_text_contents()

    def version(self, text):
        return self.live.locator(".nq-versions li").nth(self.versions().index(text))

    def restore(self, text):
        self.version(text).get_by_role("button", name="Restore").click()

    def wait_for_code(self, code):
        same = "([box, code]) => ace.edit(box).getValue() === code"
        self.page.wait_for_function(same, arg=[self.box.element_handle(), code])

    def download(self, folder, button="Download my answers"):
        """Press the button, and return the path of the valid notebook."""
        with self.page.expect_download() as event:
            self.button(button).click()
        path = folder / event.value.suggested_filename
        event.value.save_as(path)
        nbformat.validate(json.loads(path.read_bytes()))
        expect(self.live).to_contain_text(path.name)
        return path


class Editor(Bench):
    """The editor of the named exercise, or of the mock interview."""

    def __init__(self, page, name="n-queens", *, kind="exercise"):
        roots = page.locator(f'[data-nq="{kind}"]')
        states = roots.locator("> script").all_text_contents()
        index = next(i for i, state in enumerate(states) if f'"name":"{name}"' in state)
        self.root = roots.nth(index)
        super().__init__(self.root.locator(".nq-live"))


def start_interview(page, name="n-queens"):
    interview = Editor(page, kind="interview")
    interview.live.get_by_role("combobox").select_option(name)
    interview.button("Start the interview").dblclick()
    return interview


def stored(page):
    """What the book keeps in local storage, as text by key."""
    entries = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in entries.items() if key.startswith("nqueens:")}


def key_of(name, kind="exercise"):
    return f"nqueens:{SUB_PATH}/ 0:{kind}:{name}"


def record(page, name, kind="exercise"):
    return json.loads(stored(page)[key_of(name, kind)])


def part(page, name):
    """One part of the practice page."""
    return Bench(page.locator(f'[data-part="{name}"]').last)


def open_file(page, path, where="answers"):
    """Open a file on the practice page, and return the line that says what happened."""
    status = part(page, where).live.locator("> [role=status]")
    status.evaluate("line => line.replaceChildren()")
    part(page, where).live.locator("input[type=file]").set_input_files(path)
    expect(status).to_contain_text(re.compile("opened|already has work", re.I))
    return status


def storing(entries):
    """A script that fills local storage before a tab's first page loads."""
    return f"""if (!sessionStorage.filled) Object.assign(localStorage, {json.dumps(entries)});
               sessionStorage.filled = true;"""


def holding(**records):
    """`storing` for exercises' records of format 1, with `_` for `-` in their names."""
    return storing(
        {
            f"nqueens:exercise:{name.replace('_', '-')}": json.dumps({"format": 1, **record})
            for name, record in records.items()
        }
    )


def answers(notebook):
    """The cells that a teacher's marking reads."""
    return [source for source in sources(notebook) if source.startswith("%%judge")]


def sources(notebook, cell_type="code"):
    cells = nbformat.read(notebook, as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == cell_type]
