"""Nothing that a beginner reads has to be scrolled sideways."""

import pytest

from tests.book.pages import CHAPTERS
from tests.browser.tools import DESKTOP, PHONE, Visit

PAGES = ["short-version", *(path.stem for path in CHAPTERS[:5]), "teaching", "worksheet"]
TOO_WIDE = """() => {
    for (const fold of document.querySelectorAll("article details")) fold.open = true;
    const boxes = `article :is(pre, .highlight, .output, .nq-lines, .nq-table, .ace_scrollbar-h,
        .pst-scrollable-table-container)`;
    return [document.documentElement, ...document.querySelectorAll(boxes)]
        .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.className}: ${box.textContent.slice(0, 60)}`);
}"""


@pytest.fixture(scope="module")
def page(browser):
    with Visit(browser) as visit:
        yield visit.page
        assert visit.complaints == []


@pytest.mark.parametrize("name", PAGES)
def test_no_code_or_table_is_wider_than_a_phone_or_a_desktop(page, site_url, name):
    page.set_viewport_size(PHONE["viewport"])
    page.goto(f"{site_url}/book/{name}.html")
    for editor in page.locator(".nq-code").all():  # An editor starts when it comes into view.
        editor.scroll_into_view_if_needed()
    assert page.evaluate(TOO_WIDE) == []
    page.set_viewport_size(DESKTOP["viewport"])
    assert page.evaluate(TOO_WIDE) == []
