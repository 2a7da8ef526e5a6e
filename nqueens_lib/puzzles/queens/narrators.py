"""What each solver does within a row: it scans rays, looks at flags, or works on masks."""

from itertools import groupby
from typing import Any

from nqueens_lib.board import Square, shared_line
from nqueens_lib.engine.tracing.events import Event
from nqueens_lib.puzzles.queens.narration import KINDS, Attack, Cell, Narrator, Source, attacks_on
from nqueens_lib.wording import joined, plural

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


MASKS = (*KINDS, "free", "bit")


class BitmaskNarrator(Narrator):
    """Its state is the masks that exist so far, those just `changed`, and how far each `slid`."""

    def __init__(self, source: Source, n: int) -> None:
        super().__init__(source, n)
        self._test_lines = source.find("free = ")
        self._pick_lines = source.find("bit = free & -free")
        self._place_lines = source.find("board = ")
        self._add_lines = source.find("right = (diag | bit) << 1")
        source.find("left = (anti | bit) >> 1")
        self._call_lines = source.find("cols | bit, right, left")

    def state(self) -> dict[str, Any]:
        values = self.call.values
        return {name: values[name].plain for name in MASKS if name in values}

    def within_row(self, event: Event) -> None:
        line = event.line
        if line in self._test_lines:
            self._test()
        elif line in self._pick_lines:
            lowest = f"the lowest bit, which stands for column {self._square[1]}"
            sentence = f"`free & -free` picks {lowest}, the leftmost that is free."
            self.tell("pick", sentence, square=self._square, changed=["bit"])
        elif line in self._place_lines:
            self.board = self.values["board"]
            sentence = f"Choose: the bit has left `free`, and a queen goes on {self._square}."
            self.tell("place", sentence, square=self._square, changed=["free"])
        elif line in self._add_lines:
            self._add()
        elif line in self._call_lines:
            self.board = self.values["queens"]
            back = f"Back in row {self.row}, the masks are just as this call left them"
            self.tell("remove", f"{back}, so there is nothing to undo.", square=self._square)

    def explore(self, line: int) -> None:
        slides = "`diag` slides one column right and `anti` one column left"
        sentence = f"Explore: one row down, {slides}, as the attacks do."
        if self.row == self.n:
            sentence = "Explore: the masks slide once more, but there is no row left to fill."
        elif self.values["diag"] >> self.n & 1:
            beyond = "a bit past the right edge stays in `diag`, but `full &` will ignore it"
            sentence = f"Explore: `diag` slides right and `anti` left; {beyond}."
        newest = [attack for attack in self._attacks() if attack.queen[0] == self.row - 1]
        self.tell("call", sentence, line=line, attacks=newest, slid={"diag": 1, "anti": -1})

    @property
    def _square(self) -> Square:
        return self.row, self.values["bit"].bit_length() - 1

    def _add(self) -> None:
        """Stop halfway through the work on the masks: after each `| bit`, before the shifts."""
        added = {name: self.values[name] | self.values["bit"] for name in KINDS}
        sentence = "For the next call, `| bit` adds the new queen to all three masks."
        self.tell("add", sentence, square=self._square, changed=list(KINDS), **added)

    def _test(self) -> None:
        self.tests += 1
        attacks = self.path[-1].attacks
        attacks += {attack.square: attack for attack in reversed(self._attacks())}.values()
        attacks.sort(key=lambda attack: attack.square)
        free = [str(col) for col in range(self.n) if self.values["free"] >> col & 1]
        sentence = f"One test covers all of row {self.row}: the three masks leave {_named(free)}."
        self.tell("test", sentence, attacks=attacks, changed=["free"])

    def _attacks(self) -> list[Attack]:
        """Find the queen behind each bit that the masks set in the current row."""
        columns = range(self.n) if self.row < self.n else ()
        return [
            attacks_on((self.row, col), self.board)[kind]
            for name, kind in KINDS.items()
            for col in columns
            if self.values[name] >> col & 1
        ]


def _named(columns: list[str]) -> str:
    if len(columns) > 1:
        return f"columns {joined(columns)} free"
    return f"only column {columns[0]} free" if columns else "no column free"
