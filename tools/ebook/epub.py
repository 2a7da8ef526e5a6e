"""Pack the book as EPUB 3: a file for each chapter, and formulas as MathML."""

from copy import copy
from datetime import UTC, datetime
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from latex2mathml.converter import convert

from tools.ebook.book import Book
from tools.ebook.chapter import Chapter, parse
from tools.ebook.contents import TITLE
from tools.ebook.layout import render, style_sheet
from tools.ebook.links import homes

IDENTIFIER = uuid5(NAMESPACE_URL, TITLE).urn  # By this an e-reader knows a newer version.


def write(book: Book, target: Path) -> None:
    now = datetime.now(UTC)
    files = book.figures | {
        "package.opf": render("package.opf", book=book, identifier=IDENTIFIER, now=now),
        "book.css": style_sheet("epub"),
        "title.xhtml": render("page.xhtml", title=TITLE, body=render("title.html")),
        "contents.xhtml": render("contents.xhtml", title="Contents", book=book),
    }
    home_of = homes(book.chapters)
    for chapter in book.chapters:
        body = _body(chapter, home_of)
        files[f"{chapter.name}.xhtml"] = render("page.xhtml", title=chapter.title, body=body)
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", ZIP_STORED)  # It must come first.
        archive.writestr("META-INF/container.xml", render("container.xml"))
        for name, content in files.items():
            archive.writestr(f"EPUB/{name}", content)


def _body(chapter: Chapter, home_of: dict[str, str]) -> str:
    body = copy(chapter.body)
    for sheet in body.select("link"):
        sheet.extract()
    for link in body.select('a[href^="#"]'):
        link["href"] = f"{home_of[str(link['href'])[1:]]}.xhtml{link['href']}"
    for formula in body.select(".math"):
        tex = formula.get_text().strip()[2:-2]  # Sphinx puts it between \( \) or \[ \].
        mathml = parse(convert(tex, display="block" if formula.name == "div" else "inline"))
        mathml["alttext"] = tex
        formula.clear()
        formula.append(mathml)
    return str(body)
