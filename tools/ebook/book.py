"""The whole book, as both writers get it."""

from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path

from nqueens_lib import __version__
from nqueens_lib.book_files import public_address
from tools.ebook.chapter import Chapter, article_of, chapter_of
from tools.ebook.contents import AUTHOR, CONFIG, SUBTITLE, TITLE, Entry
from tools.ebook.figures import extract_figures
from tools.ebook.folds import move_to_back
from tools.ebook.links import join_links

HERE = Path(__file__).parent
EMBLEM = "figures/queen.svg"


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
    figures = {EMBLEM: (site / "_static" / "queen.svg").read_text(encoding="utf-8")}
    chapters = []
    for entry in entries:
        page = (site / "book" / f"{entry.name}.html").read_text(encoding="utf-8")
        chapters.append(chapter_of(extract_figures(article_of(page), figures), entry))
    chapters += move_to_back(chapters)
    join_links(chapters)
    return Book(site.resolve(), chapters, figures)


def title_page() -> str:
    address = escape(public_address() or "")
    where = f', at <a href="{address}">{address}</a>' if address else ""
    return (
        f'<section class="title-page"><img src="{EMBLEM}" alt="A chess queen"/>'
        f'<p class="title">{TITLE}</p><p class="subtitle">{SUBTITLE}</p><p>{AUTHOR}</p>'
        f'<p class="imprint">Version {__version__}. © {CONFIG["copyright"]}, under the MIT License.'
        "<br/>The hints and answers are at the back. The boards that you can play, and the judge "
        f"that runs your code, are in the web edition{where}.</p></section>"
    )


def style_sheet(format_name: str) -> str:
    """Return the rules that both formats share, and then those of one."""
    sheets = (HERE / "css" / f"{name}.css" for name in ("text", "code", format_name))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
