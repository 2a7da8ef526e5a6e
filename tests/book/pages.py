"""The pages of the book, found by pattern."""

from tests import ROOT

BOOK = ROOT / "book"

NOTEBOOKS = sorted(BOOK.glob("*.ipynb"))
DECKS = sorted(BOOK.glob("slides/*.ipynb"))
CHAPTERS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
PAGES = sorted([*NOTEBOOKS, *BOOK.glob("*.md")])
