"""The bitmask solver's story: test a row, pick a bit, add it to the masks, and slide them."""

from typing import Any

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.events import Event
from nqueens_lib.engine.tracing.narrators.narrator import Narrator
from nqueens_lib.engine.tracing.narrators.source import Source
from nqueens_lib.engine.tracing.narrators.steps import KINDS, Attack, attacks_on
from nqueens_lib.wording import joined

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
