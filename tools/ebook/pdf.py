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
from tools.ebook.chapter import Chapter
from tools.ebook.layout import render, style_sheet

MOST_PRINTINGS = 4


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
            numbers,
        )
    raise RuntimeError("the page numbers keep moving the text that they refer to")


def page_numbers(reader: PdfReader) -> dict[str, int]:
    """Give the page, counted from 1, of each id that a link leads to."""
    return {
        name.removeprefix("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }


def _chapter(book: Book, chapter: Chapter) -> str:
    """A page that brings a style sheet of its own, as the cheat sheet does, keeps it."""
    body = copy(chapter.body)
    for sheet in body.select("link[href]"):
        sheet["href"] = _in_site(book, str(sheet["href"]))
    return str(body)


def _mathjax(book: Book) -> str:
    """Say where the site loads MathJax from, if there is a formula to set."""
    for chapter in book.chapters:
        if chapter.body.select(".math"):
            page = (book.site / "book" / f"{chapter.name}.html").read_text(encoding="utf-8")
            [address] = re.findall(r'<script[^>]* src="([^"]*mathjax[^"]*)"', page)
            return _in_site(book, address)
    return ""


def _in_site(book: Book, address: str) -> str:
    return urljoin(f"{book.site.as_uri()}/book/", address)
