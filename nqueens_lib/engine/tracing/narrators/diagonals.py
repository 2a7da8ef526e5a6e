"""The diagonal solver's story: a step for each look at three flags."""

from typing import Any

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.events import Event
from nqueens_lib.engine.tracing.narrators.narrator import Narrator
from nqueens_lib.engine.tracing.narrators.source import Cell, Source
from nqueens_lib.engine.tracing.narrators.steps import KINDS, attacks_on
from nqueens_lib.wording import joined


class DiagonalsNarrator(Narrator):
    """Its state is the three arrays, the `cells` that a line names, and those `skipped` by `or`."""

    def __init__(self, source: Source, n: int) -> None:
        super().__init__(source, n)
        self._test_lines = source.find("] or ")
        self._choose_lines = source.find("] = True")
        self._unchoose_lines = source.find("] = False")

    def state(self) -> dict[str, Any]:
        return {name: [int(flag) for flag in self.call.outer[name].plain] for name in KINDS}

    def within_row(self, event: Event) -> None:
        line = event.line
        if line in self._test_lines:
            self._test(self.source.cells(line, self.values))
        elif line in self._choose_lines:
            self._choose(self.source.cells(line, self.values))
        elif line in self._unchoose_lines:
            self._unchoose(self.source.cells(line, self.values))

    @property
    def _square(self) -> Square:
        return self.row, self.values["col"]

    def _test(self, cells: list[Cell]) -> None:
        self.tests += 1
        square = self._square
        taken = next((cell for cell in cells if cell.value), None)
        if taken is None:
            sentence = f"{_listed(cells)} are all False, so {square} is safe."
            self.tell("test", sentence, square=square, cells=_indexes(cells))
            return
        attack = attacks_on(square, self.board)[KINDS[taken.name]]
        self.path[-1].attacks.append(attack)
        self.tell(
            "test",
            f"{_written(taken)} is True: the queen on {attack.queen} holds that {attack.kind}, "
            f"so {square} is ruled out.",
            square=square,
            attacks=[attack],
            cells=_indexes(cells),
            skipped=[cell.name for cell in cells[cells.index(taken) + 1 :]],
        )

    def _choose(self, cells: list[Cell]) -> None:
        self.board = self.values["queens"]
        sentence = f"Choose: a queen goes on {self._square}, and {_listed(cells)} become True."
        self.tell("place", sentence, square=self._square, cells=_indexes(cells))

    def _unchoose(self, cells: list[Cell]) -> None:
        self.board = self.values["queens"]
        leaves = f"the queen comes off {self._square}"
        sentence = f"Unchoose: {leaves}, and {_listed(cells)} are False again."
        self.tell("remove", sentence, square=self._square, cells=_indexes(cells))


def _indexes(cells: list[Cell]) -> dict[str, int]:
    return {cell.name: cell.indexes[0] for cell in cells}


def _written(cell: Cell) -> str:
    return f"`{cell.name}[{cell.indexes[0]}]`"


def _listed(cells: list[Cell]) -> str:
    return joined(map(_written, cells))
