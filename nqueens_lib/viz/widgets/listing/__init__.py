"""One program in Python, Java, C++ and Go, under tabs (chapters 8 and 12)."""

from pathlib import Path

import traitlets
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from nqueens_lib import checks
from nqueens_lib.book_files import book_folder
from nqueens_lib.viz.widgets.base import Widget, still

SUFFIXES = {"Python": "py", "Java": "java", "C++": "cpp", "Go": "go"}


class Listing(Widget):
    """Show a solution that can be pasted into LeetCode, with a tab for each language.

    `name` is "scan", "diagonals" or "bitmask" for LeetCode 51, and "diagonals_count" or
    "bitmask_count" for LeetCode 52. `language` is the tab to start on, until the reader has chosen
    one: "Python", "Java", "C++" or "Go".
    """

    _kind = "listing"
    _markup = traitlets.Dict().tag(sync=True)
    _language = traitlets.Unicode().tag(sync=True)

    def __init__(self, name: str, *, language: str = "Python") -> None:
        listings = {path.stem: path for path in sorted(book_folder().glob("listings/*.py"))}
        path = checks.choice(name, listings, "listing")
        checks.choice(language, SUFFIXES, "language")
        markup = {tab: _highlighted(path.with_suffix(f".{end}")) for tab, end in SUFFIXES.items()}
        super().__init__(_markup=markup, _language=language)

    def _still(self) -> str:
        return still(self._kind, markup=self._markup)


def _highlighted(path: Path) -> str:
    lexer = get_lexer_by_name(path.suffix.removeprefix("."))
    formatter = HtmlFormatter(nowrap=True, classprefix="nq-token-")
    code = path.read_text(encoding="utf-8")
    lines = zip(code.split("\n"), highlight(code, lexer, formatter).split("\n"), strict=True)
    return "\n".join(_hanging(text.expandtabs(4), markup) for text, markup in lines)


def _hanging(text: str, markup: str) -> str:
    """Tell the style sheet how far a line is indented, so that it can wrap under its beginning."""
    indent = len(text) - len(text.lstrip())
    return text and f'<span class="line" style="--indent:{indent}ch">{markup}</span>'
