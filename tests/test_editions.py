import re
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from ruff import find_ruff_bin

from nqueens_lib.book_files import book_folder
from nqueens_lib.editions import edition, teachers_files


def write(book, files):
    for name, text in files.items():
        (book / name).parent.mkdir(exist_ok=True)
        (book / name).write_bytes(text.encode())


def sources(content):
    return [cell.source for cell in nbformat.reads(content.decode(), 4).cells]


def test_caches_and_the_machinery_of_the_site_stay_behind(tmp_path):
    unwanted = ["_ext/a.py", ".ipynb_checkpoints/a.ipynb", "listings/.DS_Store"]
    write(tmp_path, dict.fromkeys([*unwanted, "listings/a.go"], "x"))
    assert edition(tmp_path) == {"listings/a.go": b"x"}


@pytest.mark.parametrize("text", ["```{eval-rst}\n```", ":::{note}\n:::", "A {term}`node`."])
def test_a_page_with_directives_stays_behind_and_links_to_it_become_words(tmp_path, text):
    links = "See [the\nreference](site.md#count), [× this](plain.md#top) and `calls[0](n)`."
    chapter = new_notebook(cells=[new_markdown_cell(links), new_code_cell(f'"""{links}"""')])
    write(tmp_path, {"site.md": text, "plain.md": links, "a.ipynb": nbformat.writes(chapter)})
    files = edition(tmp_path)
    in_words = (
        "See the\nreference (in the published book), [× this](plain.md#top) and `calls[0](n)`."
    )
    assert set(files) == {"plain.md", "a.ipynb"}
    assert files["plain.md"].decode() == in_words
    assert sources(files["a.ipynb"]) == [in_words, f'"""{links}"""']


def test_links_get_jupyterlabs_anchors_and_the_sites_buttons_go_unmentioned(tmp_path):
    text = (
        "## Optional: `N-Queens II` (LeetCode 52)\n[a](#optional-n-queens-ii-leetcode-52), "
        '[b](b.md#why-two). <span class="on-screen web-only">Press **Watch**.</span>'
    )
    chapter = nbformat.writes(new_notebook(cells=[new_markdown_cell(text)]))
    write(tmp_path, {"a.ipynb": chapter, "b.md": "# Why two?"})
    [cell] = sources(edition(tmp_path)["a.ipynb"])
    assert cell.endswith("[a](a.ipynb#Optional:-N-Queens-II-(LeetCode-52)), [b](b.md#Why-two?).")


def test_a_set_in_code_is_not_taken_for_a_role(tmp_path):
    write(tmp_path, {"sets.md": "The sets `{0}` and `{col}`, as bits: `1` and `1 << col`."})
    assert list(edition(tmp_path)) == ["sets.md"]


def test_only_the_student_edition_loses_the_answers_and_the_guide(tmp_path):
    cells = [
        new_markdown_cell("Why?", metadata={"tags": ["exercise-statement"]}),
        new_markdown_cell("Because.", metadata={"tags": ["answer", "exercise-answer"]}),
        new_code_cell("key()", metadata={"tags": ["remove-input", "answer"]}),
    ]
    write(tmp_path, {"a.ipynb": nbformat.writes(new_notebook(cells=cells)), "teaching.md": "Ask."})
    whole, student = edition(tmp_path), edition(tmp_path, student=True)
    assert (list(whole), list(student)) == (["a.ipynb", "teaching.md"], ["a.ipynb"])
    assert sources(whole["a.ipynb"]) == ["Why?", "Because.", "key()"]
    assert sources(student["a.ipynb"]) == ["Why?"]


def test_students_get_no_slides_and_no_folder_that_has_some(tmp_path):
    deck = "slides/lesson-1.ipynb"
    assert deck in edition(book_folder())
    assert [name for name in edition(book_folder(), student=True) if "slides" in name] == []
    (tmp_path / "slides").mkdir()
    (tmp_path / deck).write_text("{}")
    assert teachers_files(tmp_path, book_folder()) == [deck]


def test_no_cell_depends_on_a_check_or_an_answer_that_an_edition_leaves_out(tmp_path):
    for name, content in edition(book_folder(), student=True).items():
        if name.endswith(".ipynb"):
            (tmp_path / name).write_bytes(content)
    undefined = ["check", "--isolated", "--select=F821", "--output-format=concise", "--quiet"]
    ruff = subprocess.run([find_ruff_bin(), *undefined, tmp_path], capture_output=True, text=True)
    assert (ruff.stdout, ruff.returncode) == ("", 0)


def test_no_notebook_tells_its_reader_to_press_a_button_of_the_site():
    notebooks = {name: text for name, text in edition(book_folder()).items() if ".ipynb" in name}
    button = re.compile(rb"\*\*(Watch the answer|Edit and run|Keep the book offline)\*\*")
    assert [name for name, text in notebooks.items() if button.search(text)] == []
