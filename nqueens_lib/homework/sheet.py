"""A CSV file in which cells can be changed while every other byte stays as it was."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nqueens_lib.homework.text import encoding_of

SEPARATORS = ",;\t|"


@dataclass
class Line:
    """A row's cells as they were written, with their quotes."""

    cells: list[str]
    separator: str
    ending: str

    def __getitem__(self, column: int) -> str:
        """Return the value in a column, or nothing if there is no such cell."""
        cell = self.cells[column].strip(" \ufeff") if column in range(len(self.cells)) else ""
        if len(cell) > 1 and cell[0] == cell[-1] == '"':
            cell = cell[1:-1].replace('""', '"')
        return " ".join(cell.split())

    def __setitem__(self, column: int, value: str) -> None:
        self.cells += [""] * (column + 1 - len(self.cells))
        if self.cells[column].startswith('"') or self.separator in value or '"' in value:
            value = '"' + value.replace('"', '""') + '"'
        self.cells[column] = value

    def values(self) -> list[str]:
        return [self[column] for column in range(len(self.cells))]


class Sheet:
    """The file as it reads with one separator."""

    def __init__(self, data: bytes, separator: str) -> None:
        self._encoding = encoding_of(data)
        # A legacy encoding may be a wrong guess, but its bytes then still come back unchanged.
        self._errors = "surrogateescape" if self._encoding == "cp1252" else "replace"
        self.lines = list(_lines(data.decode(self._encoding, self._errors), separator))

    def to_bytes(self) -> bytes:
        text = "".join(line.separator.join(line.cells) + line.ending for line in self.lines)
        return text.encode(self._encoding, self._errors)


def _lines(text: str, separator: str) -> Iterator[Line]:
    # The csv module would lose the quotes and the line ends, which we want to give back.
    cell = re.compile(rf'((?:[ \ufeff]*"[^"]*(?:""[^"]*)*")?[^{separator}\r\n]*)(\r\n|.|\n|\Z)')
    cells = []
    for written, after in cell.findall(text):
        cells.append(written)
        if after != separator:
            yield Line(cells, separator, after)
            cells = []
