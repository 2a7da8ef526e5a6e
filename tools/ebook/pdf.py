"""Print the book with Chromium, which draws the site too. The site's MathJax sets the formulas."""

import json
import re
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page, sync_playwright
from pypdf import PdfReader

from tools.chromium import chromium
from tools.ebook.book import Book, style_sheet, title_page
from tools.ebook.chapter import Chapter, parse, title_of
from tools.ebook.contents import TITLE

MOST_PRINTINGS = 4


def write(book: Book, target: Path) -> None:
    with sync_playwright() as playwright:
        target.write_bytes(print_book(book, chromium(playwright)))


def print_book(book: Book, browser: Browser) -> bytes:
    with TemporaryDirectory() as scratch, browser.new_context() as context:
        Path(scratch, "figures").mkdir()
        for name, text in {**book.figures, "book.html": _document(book)}.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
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


def _document(book: Book) -> str:
    heads = "".join(map(_running_head, book.chapters))
    text = "".join(_chapter(book, chapter) for chapter in book.chapters)
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{TITLE}</title>'
        f"<style>{style_sheet('pdf')}{heads}</style>{_mathjax(book)}"
        f'<body class="bd-article">{title_page()}{_contents(book)}{text}</body></html>'
    )


def _chapter(book: Book, chapter: Chapter) -> str:
    """A page that brings a style sheet of its own, as the cheat sheet does, keeps it."""
    body = parse(str(chapter.body))
    for sheet in body.select("link[href]"):
        sheet["href"] = _in_site(book, str(sheet["href"]))
    return str(body)


def _running_head(chapter: Chapter) -> str:
    part, title = (json.dumps(words, ensure_ascii=False) for words in (chapter.part, chapter.title))
    return (
        f'[id="{chapter.name}"] {{ page: of-{chapter.name} }} @page of-{chapter.name} '
        f"{{ @top-left {{ content: {part} }} @top-right {{ content: {title} }} }}"
    )


def _contents(book: Book) -> str:
    def line(kind: str, target: object, title: str) -> str:
        return f'<a class="paged {kind}" href="#{target}">{escape(title)}</a>'

    lines = []
    for part, chapters in book.parts():
        lines.append(f"<p>{escape(part)}</p>" if part else "")
        for chapter in chapters:
            lines.append(line("to-chapter", chapter.name, chapter.title))
            if chapter.title[0].isdigit():
                lines += (
                    line("to-section", each["id"], title_of(each)) for each in chapter.sections
                )
    return f'<nav class="contents"><h1>Contents</h1><div>{"".join(lines)}</div></nav>'


def _mathjax(book: Book) -> str:
    """Load MathJax from wherever the site does."""
    for chapter in book.chapters:
        if chapter.body.select(".math"):
            page = (book.site / "book" / f"{chapter.name}.html").read_text(encoding="utf-8")
            [address] = re.findall(r'<script[^>]* src="([^"]*mathjax[^"]*)"', page)
            options = {"options": {"ignoreHtmlClass": "bd-article", "processHtmlClass": "math"}}
            return (
                f"<script>MathJax = {json.dumps(options)}</script>"
                f'<script defer src="{_in_site(book, address)}"></script>'
            )
    return ""


def _in_site(book: Book, address: str) -> str:
    return urljoin(f"{book.site.as_uri()}/book/", address)
