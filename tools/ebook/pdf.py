"""Print the book with Chromium, which draws the site too. The site's MathJax sets the formulas."""

import re
from copy import copy
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page, sync_playwright
from pypdf import PdfReader

from tools.chromium import chromium
from tools.ebook.book import Book
from tools.ebook.chapter import Chapter, parse
from tools.ebook.layout import render, style_sheet
from tools.ebook.links import homes

MOST_PRINTINGS = 4
# Every page number is padded to one width, so that filling them in moves nothing.
BLANK_NUMBER = "\N{FIGURE SPACE}" * 3
NAMES_A_CHAPTER = re.compile(r"(chapters? )?\d+\b.*|part \w+", re.IGNORECASE)


def write(book: Book, target: Path) -> None:
    with sync_playwright() as playwright:
        target.write_bytes(print_book(book, chromium(playwright)))


def print_book(book: Book, browser: Browser) -> bytes:
    text = "".join(_chapter(book, chapter) for chapter in book.chapters)
    files = book.figures | {
        "book.css": style_sheet("pdf"),
        "book.html": render("pdf.html", book=book, text=text, mathjax=_mathjax(book)),
    }
    with TemporaryDirectory() as scratch, browser.new_context() as context:
        Path(scratch, "figures").mkdir()
        for name, content in files.items():
            Path(scratch, name).write_text(content, encoding="utf-8")
        page = context.new_page()
        page.goto(Path(scratch, "book.html").as_uri(), timeout=0)
        page.evaluate("window.MathJax?.startup.promise.then(() => document.fonts.ready)")
        if page.locator(".math:not(:has(mjx-container)), mjx-merror").count():
            raise RuntimeError("MathJax did not load, or could not read a formula")
        return _print_with_page_numbers(page)


def _print_with_page_numbers(page: Page) -> bytes:
    """Chromium cannot say on which page a link's target is, so read that from a printing."""
    numbers: dict[str, int] = {}
    for _ in range(MOST_PRINTINGS):
        printed = page.pdf(
            prefer_css_page_size=True, print_background=True, outline=True, tagged=True
        )
        used, numbers = numbers, page_numbers(PdfReader(BytesIO(printed)))
        if numbers == used:
            return printed
        page.locator("a.paged").evaluate_all(
            "(links, pages) => links.forEach((a) => a.dataset.page = pages[a.hash.slice(1)])",
            {name: f"{BLANK_NUMBER}{number}"[-3:] for name, number in numbers.items()},
        )
    raise RuntimeError("the page numbers keep moving the text that they refer to")


def page_numbers(reader: PdfReader) -> dict[str, int]:
    """Give the page, counted from 1, of each id that a link leads to."""
    return {
        name.removeprefix("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }


def _chapter(book: Book, chapter: Chapter) -> str:
    body = copy(chapter.body)
    for link in body.select('a[href^="#"]'):
        if not NAMES_A_CHAPTER.fullmatch(link.get_text()):  # Paper has no other way to get there.
            link["class"], link["data-page"] = "paged", BLANK_NUMBER
    for sheet in body.select("link[href]"):
        rules = (book.site / "book" / str(sheet["href"])).read_text(encoding="utf-8")
        sheet.replace_with(parse(f"<style>{_with_new_ids(rules, chapter)}</style>"))
    return str(body)


def _with_new_ids(rules: str, chapter: Chapter) -> str:
    """Fit a page's own style sheet, such as the cheat sheet's, to the ids that it has here."""
    renamed = homes([chapter]).keys() - {f"{chapter.name}--{chapter.name}"}
    return re.sub(
        r"#([\w-]+)",
        lambda old: f"#{new}" if (new := f"{chapter.name}--{old[1]}") in renamed else old[0],
        rules,
    )


def _mathjax(book: Book) -> str:
    """Say where the site loads MathJax from, if there is a formula to set."""
    for chapter in book.chapters:
        if chapter.body.select(".math"):
            page = (book.site / "book" / f"{chapter.name}.html").read_text(encoding="utf-8")
            [address] = re.findall(r'<script[^>]* src="([^"]*mathjax[^"]*)"', page)
            return urljoin(f"{book.site.as_uri()}/book/", address)
    return ""
