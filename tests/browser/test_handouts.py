"""What a teacher takes from the site: the wheel, and paper."""

import io
import zipfile

import pytest
from pypdf import PdfReader

from nqueens_lib import __version__
from tests.browser.tools import sheets

PALE_TEXT = """() => [...document.querySelectorAll("article *")].filter((element) => {
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    const channels = getComputedStyle(element).color.match(/[\\d.]+/g).slice(0, 3);
    const isShown = hasText && element.checkVisibility();
    return isShown && channels.reduce((a, b) => +a + +b) > 420;
}).map((element) => element.outerHTML.slice(0, 100))"""


def test_the_setup_page_offers_the_wheel(open_page):
    page = open_page("setup")
    with page.expect_download() as started:
        page.get_by_role("link", name=".whl").click()
    assert started.value.suggested_filename == f"nqueens_lib-{__version__}-py3-none-any.whl"
    with zipfile.ZipFile(started.value.path()) as wheel:
        assert "nqueens_lib/_book/setup.md" in wheel.namelist()


def test_the_worksheet_takes_two_whole_sheets_before_its_key_and_a_coin_fits_a_square(open_page):
    page = open_page("worksheet")
    headings = ["Worksheet", "A board for coins", "B. Number the", "C. Compute the", "Answer key"]
    for paper in ("A4", "Letter"):
        pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
        for sheet, heading in zip(pdf.pages[:5], headings, strict=True):
            assert " ".join(sheet.extract_text().split()).startswith(heading)

    page.emulate_media(media="print")
    widths = page.locator("#a-board-for-coins svg path").evaluate_all(
        "paths => paths.map((path) => path.getBoundingClientRect().width)"
    )
    assert 30 < max(widths) / 4 * 25.4 / 96 < 40  # In millimeters. A 2 euro coin has 26.


@pytest.mark.parametrize("name", ["05-bitmasks", "teaching"])
def test_a_dark_page_prints_dark_on_white_without_navigation(open_page, name):
    page = open_page(name, color_scheme="dark", math=True)
    assert page.evaluate(PALE_TEXT) != []
    page.emulate_media(media="print")
    assert page.evaluate(PALE_TEXT) == []
    assert page.locator("nav:visible, button:visible").count() == 0
    assert page.locator("h1:visible").count() == 1


def test_the_cheat_sheet_prints_on_one_sheet(open_page):
    assert sheets(open_page("cheat-sheet", math=True)) == [1, 1]
