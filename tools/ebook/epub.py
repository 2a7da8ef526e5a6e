"""Pack the book as EPUB 3 with EbookLib: a file for each chapter, and formulas as MathML."""

from copy import copy
from html import escape
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from ebooklib import epub
from latex2mathml.converter import convert

from tools.ebook.book import Book, style_sheet, title_page
from tools.ebook.chapter import Chapter, parse, title_of
from tools.ebook.contents import AUTHOR, SUBTITLE, TITLE
from tools.ebook.links import homes

XHTML = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" lang="en" xml:lang="en">
<head><title>{title}</title><link rel="stylesheet" href="book.css"/></head>
<body>{body}</body>
</html>"""


def write(book: Book, target: Path) -> None:
    package = epub.EpubBook()
    package.set_identifier(uuid5(NAMESPACE_URL, TITLE).urn)  # The same for every version.
    package.set_title(TITLE)
    package.set_language("en")
    package.add_author(AUTHOR)
    package.add_metadata("DC", "description", SUBTITLE)

    files = homes(book.chapters)
    pages = [_page("title-page", TITLE, title_page())]
    pages += [_page(each.name, each.title, _body(each, files)) for each in book.chapters]
    style = epub.EpubItem("style", "book.css", "text/css", style_sheet("epub").encode())
    figures = [
        epub.EpubItem(f"figure-{Path(name).stem}", name, "image/svg+xml", drawing.encode())
        for name, drawing in book.figures.items()
    ]
    navigation = epub.EpubNav(title="Contents")
    navigation.add_item(style)
    for item in (*pages, style, *figures, navigation, epub.EpubNcx()):
        package.add_item(item)
    package.spine = [pages[0], navigation, *pages[1:]]
    package.toc = _contents(book)
    epub.write_epub(target, package, {"epub3_pages": False, "raise_exceptions": True})


def _page(name: str, title: str, body: str) -> Any:
    """An EpubHtml would indent the markup, and so put spaces into code."""
    text = XHTML.format(title=escape(title), body=body)
    item = epub.EpubItem(f"page-{name}", f"{name}.xhtml", "application/xhtml+xml", text.encode())
    item.properties = ["mathml"] if "<math" in body else []
    return item


def _body(chapter: Chapter, files: dict[str, str]) -> str:
    body = copy(chapter.body)
    for sheet in body.select("link"):
        sheet.extract()
    for link in body.select('a[href^="#"]'):
        link["href"] = f"{files[str(link['href'])[1:]]}.xhtml{link['href']}"
    for formula in body.select(".math"):
        tex = formula.get_text().strip()[2:-2]  # Sphinx puts it between \( \) or \[ \].
        mathml = parse(convert(tex, display="block" if formula.name == "div" else "inline"))
        mathml["alttext"] = tex
        formula.clear()
        formula.append(mathml)
    for line in body.select(".line"):  # Many e-readers know neither var() nor calc().
        indent = int(str(line["style"]).removeprefix("--indent:").removesuffix("ch"))
        hang = f"{(indent + 2) * 0.6:.1f}em"
        line["style"] = f"padding-left:{hang};text-indent:-{hang}"
    return str(body)


def _contents(book: Book) -> list[Any]:
    def entry(chapter: Chapter) -> Any:
        file = f"{chapter.name}.xhtml"
        sections = [
            epub.Link(f"{file}#{section['id']}", title_of(section), f"to-{section['id']}")
            for section in chapter.sections
        ]
        link = epub.Link(file, chapter.title, f"to-{chapter.name}")
        return (link, sections) if sections else link

    entries: list[Any] = []
    for part, chapters in book.parts():
        own = [entry(chapter) for chapter in chapters]
        entries += [(epub.Section(part, f"{chapters[0].name}.xhtml"), own)] if part else own
    return entries
