"""Gather a text's data into rows, and the rows into paragraphs.

A row is what an innermost pair of brackets holds, or else a line.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum

from nqueens_lib.boards import words

BRACKET = re.compile(r"([][(){}])")
CLOSERS = {"[": "]", "(": ")", "{": "}"}
SURE_FEN = re.compile("(?=.*[Qq]).*[0-9]|(?:8/){7}8$")
"""What is FEN even with no side to move. Without a queen, `2/4/1/3` is a list of columns."""
ENTRY = re.compile(r"""["']?\b([0-9]+)["']?\s*:\s*([0-9]+)""")


@dataclass(slots=True)
class Row:
    line: int
    pieces: list[str]
    bracket: str = ""
    """The bracket that opened it, or "FEN"."""
    nested: bool = False

    @property
    def lone_number(self) -> str:
        """The row's digits, if it is one number with no brackets."""
        is_lone = len(self.pieces) == 1 and not self.bracket and self.pieces[0].isdecimal()
        return self.pieces[0] if is_lone else ""

    @property
    def width(self) -> int:
        """How many squares it has, if it is a row of a grid."""
        return sum(map(len, self.pieces))

    def error(self, cause: str) -> ValueError:
        return ValueError(f"line {self.line}: {cause}")


class Gap(IntEnum):
    """What parts a paragraph from the one before it, from the least to the most."""

    LABEL = 0
    BLANK_LINE = 1
    TITLE = 2  # or an outer bracket


@dataclass(slots=True)
class Paragraph:
    """Rows with nothing between them, and what the titles above have said."""

    rows: list[Row] = field(default_factory=list)
    size: int | None = None
    first_of_pair: str | None = None
    gap: Gap = Gap.TITLE
    usual_base: int = 0
    """What the text's clear lists count from."""


def paragraphs(lines: Iterable[str | None]) -> list[Paragraph]:
    """Split the data at blank lines, titles and outer brackets."""
    splitter = _Splitter()
    for number, line in enumerate(lines, start=1):
        if line is not None:
            try:
                splitter.read(number, line)
            except ValueError as error:
                raise ValueError(f"line {number}: {error}") from None
    if splitter.open:
        raise splitter.open[0].error(f"the {splitter.open[0].bracket!r} is never closed")
    return [paragraph for paragraph in splitter.found if paragraph.rows]


class _Splitter:
    """Follows the brackets from line to line."""

    def __init__(self) -> None:
        self.found = [Paragraph()]
        self.open: list[Row] = []
        self.inside: list[str] = []
        self.innermost = False

    def read(self, number: int, line: str) -> None:
        if not self.open:
            found = words.FEN.findall(line)
            fens = [ranks for ranks, side in found if side or SURE_FEN.match(ranks)]
            line = self._without_words(words.FEN.sub("", line) if fens else line)
            for fen in fens:
                self.found[-1].rows.append(Row(number, fen.split("/"), "FEN"))
                self._part(Gap.TITLE)
            if fens and all(piece.isdecimal() for piece in words.pieces(line)):
                return
        if "{" in line or (self.open and self.open[-1].bracket == "{"):
            line = ENTRY.sub(r"(\1, \2)", line)
        parts = BRACKET.split(line)
        for part in parts:
            if part in CLOSERS:
                self._open(Row(number, [], part, nested=bool(self.open)))
            elif part in CLOSERS.values():
                self._close(part)
            elif self.innermost:
                self.inside.append(part)
            elif self.open or len(parts) > 1:
                _require_nothing(part)
            else:
                self._add(Row(number, []), part)

    def _without_words(self, line: str) -> str:
        size, heading = words.SIZE.search(line), words.HEADING.search(line)
        if not size and not words.WORD.search(line):
            if not words.PIECE.search(line) and not BRACKET.search(line):
                self._part(Gap.BLANK_LINE)
            return words.NUMBERING.sub("", line)
        data = words.data_among_words(line)
        self._part(Gap.LABEL if data else Gap.TITLE)
        current = self.found[-1]
        current.size = int(size[1] or size[2]) if size else current.size
        current.first_of_pair = heading.lastgroup if heading else current.first_of_pair
        return data

    def _open(self, row: Row) -> None:
        if self.innermost:
            _require_nothing(" ".join(self.inside))
            self._part(Gap.TITLE)
        self.open.append(row)
        self.inside = []
        self.innermost = True

    def _close(self, bracket: str) -> None:
        if not self.open or CLOSERS[self.open[-1].bracket] != bracket:
            raise ValueError(f"the {bracket!r} closes nothing")
        row, text = self.open.pop(), " ".join(self.inside)
        if not self.innermost:
            self._part(Gap.TITLE)
        elif words.PIECE.search(text):
            self._add(row, text)
        elif row.nested and self.found[-1].rows:
            raise ValueError("one of the lists is empty")
        self.innermost, self.inside = False, []

    def _add(self, place: Row, text: str) -> None:
        for pieces in filter(None, words.groups(text)):
            self.found[-1].rows.append(Row(place.line, pieces, place.bracket, place.nested))

    def _part(self, gap: Gap) -> None:
        last = self.found[-1]
        if last.rows:
            self.found.append(Paragraph([], last.size, last.first_of_pair, gap))
        else:
            last.gap = max(last.gap, gap)


def _require_nothing(text: str) -> None:
    if pieces := words.pieces(text):
        raise ValueError(f"{words.quoted(pieces[0])} stands between lists")
