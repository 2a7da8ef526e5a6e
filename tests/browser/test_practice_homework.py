"""A student does a homework on the practice page, with only a browser."""

import json

import nbformat
from playwright.sync_api import expect

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.reader import parse
from tests.browser.editing import MARKUP, Bench, answers, open_file, part, sources, stored
from tests.browser.tools import PHONE, serious_violations

ATTACKS, OTHER = find("attacks"), find("lowest-bit")
STATEMENT = f"""{MARKUP} [a](javascript:1) ![b](b.png) $\\href{{javascript:1}}{{c}}$

### Rules

- **one**
  1. `two`

| n | count |
|---|---|
| 4 | 2 |

> It costs $5 or $6, and takes $O(n_1 * n_2)$ steps.

$$\\frac{{n!}}{{2}}$$

\\begin{{align}} a &= 1 \\\\
b &= 2 \\end{{align}} where \\(a_1 < b\\)"""


def handout(folder, *texts, title="Week 3"):
    """Write a teacher's notebook, as docs/homework.md lays it out."""
    exercises = [parse(text) for text in texts]
    data = {"format": 1, "title": title, "exercises": [{"text": text} for text in texts]}
    code = [f"%%homework\n{json.dumps(data)}"]
    code += [f"%%judge {each.name}\n{each.starter}" for each in exercises]
    cells = [nbformat.v4.new_markdown_cell("# Read me"), *map(nbformat.v4.new_code_cell, code)]
    path = folder / "given" / "week-3.ipynb"
    path.parent.mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def assigned(page, index=0):
    return Bench(page.locator(".nq-assigned").nth(index))


def test_from_the_teachers_file_to_the_one_to_hand_in(open_editors, tmp_path):
    # The teacher's own exercise has markup in its texts, and the name of one of the book's.
    text = ATTACKS.text.replace('name = "attacks"', 'name = "n-queens"\nprivate_cases = 3')
    text = text.replace(ATTACKS.statement, STATEMENT).replace(ATTACKS.title, MARKUP)
    file = handout(tmp_path, text.replace(ATTACKS.hints[0], MARKUP), OTHER.text, title=MARKUP)
    page = open_editors("practice", **PHONE)
    homework, first, second = part(page, "homework"), assigned(page), assigned(page, 1)
    open_file(page, file, "homework")

    statement = first.live.locator(".nq-markdown").first
    for selector, words in {"h5": "Rules", "ul ol code": "two", "td:last-child": "2"}.items():
        expect(statement.locator(selector)).to_have_text(words)
    expect(statement.locator("blockquote")).to_contain_text("It costs $5 or $6")
    assert [statement.locator(f"math {tag}").count() for tag in ("msub", "mfrac")] == [3, 1]
    assert statement.locator("math mtr").count() == 2
    assert homework.live.text_content().count(MARKUP) >= 4
    assert homework.live.locator("img, a, [href]").count() == 0
    expect(first.live).to_contain_text("3 private cases")
    expect(second.live).not_to_contain_text("private")
    assert (first.code, second.code) == (ATTACKS.starter, OTHER.starter)
    expect(first.run(ATTACKS.answer)).to_contain_text("Passed")
    assert not any(":exercise:" in key for key in stored(page))
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_violations(homework.live) == []

    handed_in = homework.download(tmp_path, "Download to hand in")
    assert handed_in.name == file.name
    assert sources(handed_in, "markdown") == sources(file, "markdown")
    assert answers(handed_in) == [f"%%judge n-queens\n{ATTACKS.answer}", answers(file)[1]]
    everything = part(page, "answers").download(tmp_path)
    assert sources(everything)[1:] == sources(handed_in)

    for path in (handed_in, everything):
        page.evaluate("localStorage.clear()")  # As on another device.
        page.reload()
        open_file(page, path)
        assert (first.code, second.code) == (ATTACKS.answer, OTHER.starter)

    file.write_text(file.read_text().replace('{\\"format\\": 1', '{\\"format\\": 2'))
    expect(open_file(page, file)).to_contain_text("A newer edition")


def test_on_a_shared_computer_each_student_hands_in_their_own_code(open_editors, tmp_path):
    file = handout(tmp_path, OTHER.text)
    page = open_editors("practice", python="outside")
    page.on("dialog", lambda dialog: dialog.accept())
    homework, editor, people = part(page, "homework"), assigned(page), part(page, "people")
    open_file(page, file, "homework")
    expect(editor.run(f"{OTHER.answer}  # first")).to_contain_text("Passed")

    open_file(page, file, "homework")  # The next student goes on as if the work were theirs.
    homework.button("Yes, go on with it").click()
    editor.button("Reset").click()
    editor.write("second = 2")
    assert "# first" not in homework.download(tmp_path, "Download to hand in").read_text()

    open_file(page, file, "homework")
    with page.expect_navigation():
        homework.button("No, start as a new person").click()
    assert (editor.code, editor.versions()) == (OTHER.starter, [])
    editor.write("third = 3")
    assert "# first" not in part(page, "answers").download(tmp_path).read_text()
    homework.button("Remove this homework").click()
    expect(editor.live).to_have_count(0)
    assert "third" not in str(stored(page))

    with page.expect_navigation():
        people.live.get_by_role("button", name="Go back to").click()
    assert (editor.code, editor.versions()) == ("second = 2", [f"{OTHER.answer}  # first"])
    with page.expect_navigation():
        people.button("Remove all my work").click()
    assert "# first" not in str(stored(page))
