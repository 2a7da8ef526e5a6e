"""A student does a homework on the practice page, with only a browser."""

import nbformat
from playwright.sync_api import expect

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.reader import parse
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.handout import notebook
from tests.browser.editing import MARKUP, Bench, sources, stored
from tests.browser.tools import PHONE, serious_violations

ATTACKS, OTHER = find("attacks"), find("lowest-bit")


def test_from_the_teachers_file_to_the_one_to_hand_in(open_page, tmp_path):
    # The teacher's own exercise has markup in its texts, and the name of one of the book's.
    text = ATTACKS.text.replace('name = "attacks"', 'name = "n-queens"')
    text = text.replace(ATTACKS.statement, f"{MARKUP} [a](javascript:1)\n\n- **one**\n- `two`")
    own = parse(text.replace(ATTACKS.title, MARKUP).replace(ATTACKS.hints[0], MARKUP))
    file = tmp_path / "given" / "week-3.ipynb"
    file.parent.mkdir()
    file.write_bytes(notebook(Homework(tmp_path, MARKUP, (own, OTHER))))

    page = open_page("practice", **PHONE)
    homework = Bench(page.locator('[data-part="homework"]'))
    homework.live.locator("input[type=file]").set_input_files(file)
    first, second = (Bench(homework.live.locator(".nq-assigned").nth(index)) for index in (0, 1))
    expect(first.live.get_by_role("listitem")).to_have_text(["one", "two"])
    assert homework.live.text_content().count(MARKUP) >= 4
    assert homework.live.locator("img, a").count() == 0
    assert (first.code, second.code) == (ATTACKS.starter, OTHER.starter)
    expect(first.run(ATTACKS.answer)).to_contain_text("Passed")
    first.write("# later")
    assert "nqueens:exercise:n-queens" not in stored(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_violations(homework.live) == []

    homework.live.locator("input[type=file]").set_input_files(file)  # A second copy wipes nothing.
    page.reload()
    assert first.code == "# later"
    handed_in = homework.download(tmp_path, "Download to hand in")
    assert handed_in.name == file.name
    assert sources(handed_in, "markdown") == sources(file, "markdown")
    assert sources(handed_in) == [
        *sources(file)[:-2],
        f"%%judge n-queens\n{ATTACKS.answer}",
        "%%judge n-queens\n# later",
        sources(file)[-1],
    ]

    page.evaluate("localStorage.clear()")  # As on another device.
    homework.live.locator("input[type=file]").set_input_files(handed_in)
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('handout'))")
    assert first.code == "# later"
    assert sources(homework.download(tmp_path / "again", "Download to hand in")) == sources(
        handed_in
    )

    damaged = nbformat.read(file, as_version=4)
    for cell in damaged.cells:
        cell.source = cell.source.replace('{"format": 1', '{"format": 2')
    nbformat.write(damaged, file)
    homework.live.locator("input[type=file]").set_input_files(file)
    expect(homework.live).to_contain_text("A newer edition")
