"""The PDF and the EPUB of a few chapters, which between them have every kind of content."""

import re
import shutil
import subprocess
import zipfile
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.platforms.supplies import debian
from tools.ebook import epub, pdf
from tools.ebook.book import read_book
from tools.ebook.contents import contents

SAMPLE = ("short-version", "05-bitmasks", "cheat-sheet")
TOO_WIDE = """() => [...document.querySelectorAll("body *")]
    .filter((element) => element.getBoundingClientRect().right > innerWidth)
    .map((element) => element.outerHTML.slice(0, 100))"""


@pytest.fixture(scope="module")
def book(site_folder):
    return read_book(site_folder, [entry for entry in contents() if entry.name in SAMPLE])


def test_the_pdf_is_a_book(book, browser):
    reader = PdfReader(BytesIO(pdf.print_book(book, browser)))
    pages = ["".join(page.extract_text().split()) for page in reader.pages]
    bookmarks = {
        mark.title: reader.get_destination_page_number(mark) + 1
        for mark in reader.outline
        if not isinstance(mark, list)
    }
    assert list(bookmarks) == ["Contents", *(chapter.title for chapter in book.chapters)]
    for chapter in book.chapters:
        assert f"{chapter.title.replace(' ', '')}{bookmarks[chapter.title]}" in pages[1]
    assert bookmarks["Hints"] - bookmarks["Cheat sheet"] == 1
    # A heading that wraps, as in a column that is too narrow, loses a space in its bookmark.
    sections = [
        mark.title
        for marks in reader.outline
        if isinstance(marks, list)
        for mark in marks
        if not isinstance(mark, list)
    ]
    assert sections == [title for chapter in book.chapters for title in chapter.sections.values()]

    trips = [
        (number, int(answer))
        for number, text in enumerate(pages, start=1)
        for answer in re.findall(r"Answer\(p\.(\d+)\)", text)
    ]
    assert len(trips) >= 3
    for question, answer in trips:
        assert f"Backtothequestion(p.{question})" in pages[answer - 1]
    assert f"cheatsheet(p.{bookmarks['Cheat sheet']})" in "".join(pages)
    assert not any(page.images for page in reader.pages)
    assert not any("\\(" in text for text in pages)


def test_the_epub_is_valid_and_fits_a_phone(book, tmp_path, new_visit):
    epub.write(book, tmp_path / "book.epub")
    checker = debian("epubcheck", "epubcheck")
    # Debian's command is a bare jar, which not every kernel knows how to start.
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar"] if zipfile.is_zipfile(checker) else []
    command = [*java, checker, "--failonwarnings", tmp_path / "book.epub"]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr

    shutil.unpack_archive(tmp_path / "book.epub", tmp_path, "zip")
    page = new_visit(viewport={"width": 340, "height": 600}).page
    for chapter in book.chapters:
        page.goto((tmp_path / "EPUB" / f"{chapter.name}.xhtml").as_uri())
        assert page.evaluate(TOO_WIDE) == []
        assert page.locator("math").count() == len(chapter.body.select(".math"))
