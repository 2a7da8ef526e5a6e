"""The whole book, as both writers get it."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tools.ebook.chapter import Chapter, article_of, chapter_of, parse
from tools.ebook.contents import Entry
from tools.ebook.figures import extract_figures
from tools.ebook.folds import move_to_back
from tools.ebook.links import join_links

COVER = "figures/queen.svg"


@dataclass(frozen=True)
class Book:
    """Every id is unique in the book, every inner link is `#id`, and formulas are still TeX."""

    site: Path
    chapters: list[Chapter]
    figures: dict[str, str]

    def parts(self) -> list[tuple[str, list[Chapter]]]:
        groups = groupby(self.chapters, key=lambda chapter: chapter.part)
        return [(part, list(chapters)) for part, chapters in groups]


def read_book(site: Path, entries: list[Entry]) -> Book:
    figures = {COVER: (site / "_static" / "queen.svg").read_text(encoding="utf-8")}
    chapters = []
    for entry in entries:
        page = (site / "book" / f"{entry.name}.html").read_text(encoding="utf-8")
        chapters.append(chapter_of(extract_figures(article_of(page), figures), entry))
    _print_listings_once(chapters)
    chapters += move_to_back(chapters)
    join_links(chapters)
    return Book(site.resolve(), chapters, figures)


def _print_listings_once(chapters: list[Chapter]) -> None:
    """A program in four languages fills pages, so a second showing only points to the first."""
    places: dict[str, str] = {}
    for chapter in chapters:
        for number, listing in enumerate(chapter.body.select('[data-nq="listing"]'), start=1):
            if place := places.get(listing.get_text()):
                listing.replace_with(parse(f"<p>The code is in {place}.</p>"))
            else:
                listing["id"] = f"{chapter.name}--listing-{number}"
                link = f'<a href="{chapter.name}.html#listing-{number}">an earlier listing</a>'
                places[listing.get_text()] = link
