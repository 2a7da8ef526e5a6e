"""The scan solver's story: a step for each ray that `is_valid` reads."""

from itertools import groupby
from typing import Any

from nqueens_lib.board import Square, shared_line
from nqueens_lib.engine.tracing.events import Event
from nqueens_lib.engine.tracing.narrators.narrator import Narrator
from nqueens_lib.engine.tracing.narrators.source import Cell, Source
from nqueens_lib.engine.tracing.narrators.steps import Attack
from nqueens_lib.wording import plural

DIRECTIONS = {"column": "up", "diagonal": "up-left", "anti-diagonal": "up-right"}


class ScanNarrator(Narrator):
    """Its state is `rays`: for each kind of line, the (row, col, character) of each square read."""

    def __init__(self, source: Source, n: int) -> None:
        super().__init__(source, n)
        self._read_lines = source.find('== "Q"')
        self._choose_lines = source.find("# choose")
        self._unchoose_lines = source.find("# unchoose")
        self._reads: list[tuple[int, Cell]] = []
        self._rays: dict[str, Any] = {}

    def within_row(self, event: Event) -> None:
        line = event.line
        if event.kind == "return":
            self._test(safe=bool(event.result and event.result.plain))
        elif line in self._read_lines:
            self._reads += [(line, cell) for cell in self.source.cells(line, self.values)]
        elif line in self._choose_lines:
            self._read_grid()
            sentence = f"Choose: no queen attacks {self._square}, so a queen goes there."
            self.tell("place", sentence, square=self._square, rays=self._rays)
        elif line in self._unchoose_lines:
            self._read_grid()
            sentence = f"Unchoose: all that follows from {self._square} has been tried"
            self.tell("remove", f"{sentence}, so that queen comes off.", square=self._square)

    @property
    def _square(self) -> Square:
        return self.row, self.values["col"]

    def _read_grid(self) -> None:
        self.board = tuple(line.index("Q") for line in self.values["grid"] if "Q" in line)

    def _test(self, *, safe: bool) -> None:
        """Retell a call of `is_valid` that has just ended."""
        self.tests += 1
        self._rays = {}
        if not self._reads:
            sentence = f"No row lies above {self._square}, so `is_valid` has nothing to read."
            self.tell("test", sentence, square=self._square, rays={})
        for line, reads in groupby(self._reads, key=lambda read: read[0]):
            ends_test = not safe and line == self._reads[-1][0]
            self._ray(line, [cell for _, cell in reads], meets_queen=ends_test)
        self._reads = []

    def _ray(self, line: int, cells: list[Cell], *, meets_queen: bool) -> None:
        square = self._square
        last = cells[-1].indexes[0], cells[-1].indexes[1]
        kind = str(shared_line(square, last))
        self._rays = self._rays | {kind: [(*cell.indexes, cell.value) for cell in cells]}
        looking = f"Looking {DIRECTIONS[kind]} from {square}, `is_valid`"
        if meets_queen:
            attack = Attack(last, square, kind)
            self.path[-1].attacks.append(attack)
            sentence = f"{looking} meets the queen on {last} and returns False."
            self.tell("test", sentence, square=square, attacks=[attack], rays=self._rays)
        else:
            sentence = f"{looking} reads {plural(len(cells), 'square')} and finds no queen."
            self.tell("test", sentence, line=line, square=square, rays=self._rays)
