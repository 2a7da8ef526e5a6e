"""Drafts in local storage, and "Download my answers"."""

import json
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from nqueens_lib.exercises.catalog import find
from tests import STORED_FORMATS
from tests.browser.editing import (
    CHAPTER,
    Editor,
    holding,
    sources,
    start_interview,
    stored,
    storing,
)
from tests.browser.tools import NO_STORAGE

KEY = "nqueens:exercise:n-queens"
FORMAT_1 = json.loads((STORED_FORMATS / "drafts-1.json").read_bytes())
FILL_UP = """() => {
    for (let size = 2 ** 22, index = 0; size >= 1; index += 1) {
        try { localStorage.setItem(index, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


def test_format_1_opens(open_page):
    entries = {key: json.dumps(record) for key, record in FORMAT_1.items()}
    page = open_page(CHAPTER, init_script=storing(entries))
    editor, record = Editor(page, "n-queens-ii"), FORMAT_1["nqueens:exercise:n-queens-ii"]
    assert editor.code == record["code"]
    expect(editor.live).to_contain_text("✓ Passed")
    interview = Editor(page, kind="interview")
    expect(interview.live).to_contain_text("You finished in 20:34, with 2 hints.")
    assert interview.code == FORMAT_1["nqueens:interview:n-queens"]["code"]
    assert stored(page) == entries  # Reading has changed nothing.
    editor.button("Undo reset").click()
    assert [editor.code] == record["earlier"]


def test_no_reset_loses_work_even_across_a_reload(open_page):
    editor = Editor(open_page(CHAPTER))
    expect(editor.button("Undo reset")).to_be_hidden()
    for code in ("first = 1", "second = 2"):
        editor.write(code)
        editor.button("Reset").click()
        editor.button("Reset").click()
        assert editor.code == find("n-queens").starter
    editor.write("third = 3")
    editor.page.reload()
    for code in ("third = 3", "second = 2", "first = 1", "third = 3"):
        assert editor.code == code
        editor.button("Undo reset").click()


def test_a_pass_can_be_restored_and_is_downloaded_whatever_came_after(open_page, tmp_path):
    passed = "# From my notebook\n%%judge n-queens\nright = 1"
    editor = Editor(open_page(CHAPTER, init_script=holding(n_queens={"passed": passed})))
    cell = "%%judge n-queens\n# From my notebook\nright = 1"
    assert sources(editor.download(tmp_path))[1:] == [cell]
    editor.write("%%judge n-queens\nlater = 2")
    assert sources(editor.download(tmp_path))[1:] == [cell, "%%judge n-queens\nlater = 2"]
    editor.button("Restore my pass").click()
    assert editor.code == passed
    expect(editor.button("Restore my pass")).to_be_hidden()
    editor.button("Undo reset").click()
    assert editor.code.endswith("later = 2")


def test_two_tabs_keep_each_others_drafts(open_page):
    first = open_page(CHAPTER)
    second = first.context.new_page()
    second.goto(first.url)
    Editor(first).write("one = 1")
    Editor(second, "n-queens-ii").write("two = 2")
    Editor(second).wait_for_code("one = 1")
    Editor(first, "n-queens-ii").wait_for_code("two = 2")
    first.reload()
    assert [Editor(first).code, Editor(first, "n-queens-ii").code] == ["one = 1", "two = 2"]


def test_refused_storage_warns_and_the_draft_can_be_downloaded(open_page, tmp_path):
    editor = Editor(open_page(CHAPTER, init_script=NO_STORAGE))
    editor.write("kept = True")
    expect(editor.warning).to_contain_text("not saved")
    warns = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert editor.page.evaluate(warns)
    assert sources(editor.download(tmp_path))[1:] == ["%%judge n-queens\nkept = True"]
    assert not editor.page.evaluate(warns)


def test_full_storage_keeps_the_old_draft_and_saves_again_when_there_is_room(open_page):
    editor = Editor(open_page(CHAPTER))
    editor.write("old = 1")
    editor.page.evaluate(FILL_UP)
    editor.focus()
    editor.page.keyboard.type("00000000")
    expect(editor.warning).to_contain_text("not saved")
    assert json.loads(stored(editor.page)[KEY])["code"].startswith("old = 1")
    editor.page.evaluate("localStorage.removeItem(0)")
    editor.page.keyboard.type("5")
    expect(editor.warning).to_be_hidden()
    assert json.loads(stored(editor.page)[KEY])["code"] == "old = 1000000005"


@pytest.mark.parametrize(
    ("text", "problem", "is_replaced"),
    [
        ('{"format": 1, "code": "cut sho', "damaged", True),
        ('{"format": 1, "code": ["odd"]}', "damaged", True),
        ('{"format": 2, "lines": ["future"]}', "newer edition", False),
    ],
)
def test_a_draft_that_cannot_be_read_is_kept(open_page, tmp_path, text, problem, is_replaced):
    editor = Editor(open_page(CHAPTER, init_script=storing({KEY: text})))
    expect(editor.warning).to_contain_text(problem)
    assert editor.code == find("n-queens").starter
    editor.write("new = 1")
    assert text in stored(editor.page).values()
    assert (stored(editor.page)[KEY] != text) == is_replaced
    notebook = editor.download(tmp_path)
    assert sources(notebook)[1:] == ["%%judge n-queens\nnew = 1"]
    assert sources(notebook, "raw") == [text]


def test_answers_from_all_chapters_run_in_jupyter_and_can_be_marked(open_page, tmp_path):
    page = open_page(CHAPTER)
    Editor(page).button("Download my answers").click()
    expect(Editor(page).live).to_contain_text("nothing to download")
    Editor(page).write(find("n-queens").answer)
    Editor(page, "n-queens-ii").write('def totalNQueens(n):\n    return 1  # "一" \\')
    start_interview(page).write("unfinished(")
    page.goto(page.url.replace(CHAPTER, "01-puzzle"))
    Editor(page, "attacks").write(find("attacks").answer)
    path = Editor(page, "attacks").download(tmp_path)

    assert [source.splitlines()[0] for source in sources(path)] == [
        "%load_ext nqueens_lib",
        *(f"%%judge {name}" for name in ("attacks", "n-queens", "n-queens", "n-queens-ii")),
    ]
    ran = NotebookClient(nbformat.read(path, as_version=4)).execute()
    said = [out.data["text/plain"] for cell in ran.cells for out in cell.get("outputs", [])]
    assert [text.split(".")[0] for text in said] == ["Passed", "Not yet", "Passed", "Not yet"]

    command = [sys.executable, "-m", "nqueens_lib", "judge", path, "--json"]
    marks = json.loads(subprocess.run(command, capture_output=True).stdout)
    assert [(mark["exercise"], mark["passed"], mark["failing_n"]) for mark in marks] == [
        ("attacks", True, None),
        ("n-queens", True, None),
        ("n-queens-ii", False, 2),
    ]
