"""The whole book, as both writers get it."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tools.ebook.chapter import Chapter, article_of, chapter_of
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
    chapters += move_to_back(chapters)
    join_links(chapters)
    return Book(site.resolve(), chapters, figures)
