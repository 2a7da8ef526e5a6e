"""Retell a run of one of the book's solvers as a story, from its source and its events."""

import ast
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from nqueens_lib.board import Board, Square, shared_line
from nqueens_lib.engine.languages.syntax import functions
from nqueens_lib.engine.tracing.events import Call, Event
from nqueens_lib.wording import joined, plural

KINDS = {"cols": "column", "diag": "diagonal", "anti": "anti-diagonal"}
"""The kind of line that each of the solvers' variables keeps track of."""
DIRECTIONS = {"column": "up", "diagonal": "up-left", "anti-diagonal": "up-right"}
TRACED = ("is_valid", "extend")


class Attack(NamedTuple):
    """A queen, a square that it rules out, and the kind of line that they share."""

    queen: Square
    square: Square
    kind: str


class Step(NamedTuple):
    """What has just happened, and how things stand after it."""

    action: str
    sentence: str
    line: int
    stack: tuple[str, ...]
    board: Board
    square: Square | None
    """The square that is being tried, filled or cleared."""
    attacks: tuple[Attack, ...]
    row: int
    ruled_out: tuple[int, ...]
    """The columns of `row` that have failed their test so far."""
    explored: tuple[int, ...]
    """The columns of `row` whose queens have come and gone."""
    state: dict[str, Any]
    """The solver's own bookkeeping: rays, flags or masks."""
    node: int
    nodes: int
    tests: int
    solutions: int


class Visit(NamedTuple):
    """A node on the current path, the attacks that its tests have found, and its choices."""

    number: int
    attacks: list[Attack]
    explored: list[int]


def attacks_on(square: Square, board: Board) -> dict[str, Attack]:
    """Find the queen, if any, on each kind of line through a square.

    >>> attacks_on((2, 1), (0, 2))
    {'anti-diagonal': Attack(queen=(1, 2), square=(2, 1), kind='anti-diagonal')}
    """
    kinds = {queen: shared_line(queen, square) for queen in enumerate(board)}
    return {kind: Attack(queen, square, kind) for queen, kind in kinds.items() if kind}


class Narrator:
    """Turns events into steps. A subclass tells what its own solver does within a row."""

    call: Call

    def __init__(self, source: str, n: int) -> None:
        self.source, self.tree, self.n = source, ast.parse(source), n
        self.lines = dict(enumerate(source.splitlines(), start=1))
        own = (functions(f) for f in functions(self.tree) if f.name in ("is_valid", "solve"))
        self.listed = [_code_lines(f) for inner in own for f in inner if f.name in TRACED]
        self.steps: list[Step] = []
        self.nodes: list[Board] = []
        self.path: list[Visit] = []
        self.board: Board = ()
        self.tests = self.solutions = 0

    def tellers(self) -> dict[str, Callable[[], None]]:
        """Say what tells of the lines that hold each piece of code."""
        return {"results.append": self._solve}

    def find(self, code: str) -> list[int]:
        """Return the traced lines that hold some code. If none does, the story may be false."""
        if found := [line for lines in self.listed for line in lines if code in self.lines[line]]:
            return found
        raise LookupError(f"the solver has no line with {code!r}: update its narrator")

    def hear(self, events: Iterable[Event]) -> None:
        """Add the steps that these events make."""
        tellers = {line: tell for code, tell in self.tellers().items() for line in self.find(code)}
        for event in events:
            self.call = event.call
            match event.kind, event.call.invocation.function:
                case "call", "extend":
                    self.path.append(Visit(len(self.nodes), [], []))
                    self.nodes.append(self.board)
                    self.enter(event.line)
                case "return", "extend":
                    self._leave()
                case _ if event.kind != "call" and event.line in tellers:
                    tellers[event.line]()

    @property
    def values(self) -> dict[str, Any]:
        """The variables that the innermost call can see."""
        return {name: value.plain for name, value in (self.call.outer | self.call.values).items()}

    @property
    def row(self) -> int:
        return len(self.path) - 1

    @property
    def square(self) -> Square:
        return self.row, self.values["col"]

    def state(self) -> dict[str, Any]:
        """Return the solver's bookkeeping as it stands."""
        return {}

    def enter(self, line: int) -> None:
        waits = f"takes on row {self.row}, while the call for row {self.row - 1} waits"
        task = waits if self.row < self.n else "finds no row left to fill"
        if self.row:
            self.tell("call", f"Explore: `extend({self.row})` {task}.", line=line)
        else:
            self.tell("call", "The search starts on an empty board, and asks row 0 for a queen.")

    def _solve(self) -> None:
        self.solutions += 1
        found = f"`{self.board}` is solution {self.solutions}"
        self.tell("solution", f"Every row has its queen: {found}.")

    def _leave(self) -> None:
        row, visit = self.row, self.path[-1]
        back_up = f"so the search backs up to row {row - 1}"
        if row == 0:
            result = plural(self.solutions, "solution") if self.solutions else "no solution"
            self.tell("end", f"Row 0 has nothing left to try, so the search ends with {result}.")
        elif visit.explored:
            self.tell("exhausted", f"Row {row} has no safe square left to try, {back_up}.")
        elif row < self.n:
            sentence = f"Dead end: every square in row {row} is attacked, {back_up}."
            self.tell("dead-end", sentence, attacks=visit.attacks)
        self.path.pop()
        if self.path:
            self.path[-1].explored.append(self.board[-1])

    def tell(
        self,
        action: str,
        sentence: str,
        square: Square | None = None,
        *,
        line: int | None = None,
        attacks: Sequence[Attack] = (),
        **state: Any,
    ) -> None:
        """Add a step. Further keywords go into its state."""
        visit, calls = self.path[-1], reversed(list(self.call.stack()))
        step = Step(
            action=action,
            sentence=sentence,
            line=line or self.call.line,
            stack=tuple(_written(call) for call in calls if call.invocation.function in TRACED),
            board=self.board,
            square=square,
            attacks=tuple(attacks),
            row=self.row,
            ruled_out=tuple(attack.square[1] for attack in visit.attacks),
            explored=tuple(visit.explored),
            state=self.state() | state,
            node=visit.number,
            nodes=len(self.nodes),
            tests=self.tests,
            solutions=self.solutions,
        )
        self.steps.append(step)


def _code_lines(function: ast.FunctionDef) -> list[int]:
    """List a function's lines, without its docstring."""
    first = function.body[bool(ast.get_docstring(function))]
    return [function.lineno, *range(first.lineno, (function.end_lineno or 0) + 1)]


def _written(call: Call) -> str:
    """Write a call with its arguments, and with the column that its loop has reached."""
    given = call.invocation.arguments
    arguments = [name if name == "grid" else value.text for name, value in given.items()]
    is_looping = list(given) == ["row"] and "col" in call.values
    loop = f" col = {call.values['col'].text}" if is_looping else ""
    return f"{call.invocation.function}({', '.join(arguments)}){loop}"


class ScanNarrator(Narrator):
    """Its state is `rays`: for each kind of line, the (row, col, character) of each square read."""

    _reads: tuple[tuple[int, tuple[int, int, str]], ...] = ()

    def tellers(self) -> dict[str, Callable[[], None]]:
        return super().tellers() | {
            'grid[r][col] == "Q"': lambda: self._read(self.values["col"]),
            'grid[r][c] == "Q"': lambda: self._read(self.values["c"]),
            "return True": self._test,
            "return False": self._test,
            "# choose": self._choose,
            "# unchoose": self._unchoose,
        }

    def _read(self, col: int) -> None:
        row = self.values["r"]
        self._reads += ((self.call.line, (row, col, self.values["grid"][row][col])),)

    def _test(self) -> None:
        """Retell a call of `is_valid` that has just ended, one ray at a time."""
        self.tests += 1
        square, rays = self.square, dict[str, Any]()
        if not self._reads:
            sentence = f"No row lies above {square}, so `is_valid` has nothing to read."
            self.tell("test", sentence, square, rays=rays)
        for line, reads in groupby(self._reads, key=lambda read: read[0]):
            ray = [read for _, read in reads]
            last = ray[-1][:2]
            kind = str(shared_line(square, last))
            rays, looking = rays | {kind: ray}, f"Looking {DIRECTIONS[kind]} from {square}"
            if ray[-1][2] == "Q":
                self.path[-1].attacks.append(attack := Attack(last, square, kind))
                sentence = f"{looking}, `is_valid` meets the queen on {last} and returns False."
                self.tell("test", sentence, square, attacks=[attack], rays=rays)
            else:
                finds = f"reads {plural(len(ray), 'square')} and finds no queen"
                self.tell("test", f"{looking}, `is_valid` {finds}.", square, line=line, rays=rays)
        self._reads = ()

    def _choose(self) -> None:
        self.board += (self.square[1],)
        sentence = f"Choose: no queen attacks {self.square}, so a queen goes there."
        self.tell("place", sentence, self.square, **self.steps[-1].state)

    def _unchoose(self) -> None:
        self.board = self.board[:-1]
        tried = f"all that follows from {self.square} has been tried"
        self.tell("remove", f"Unchoose: {tried}, so that queen comes off.", self.square)


class DiagonalsNarrator(Narrator):
    """Its state is the three arrays, the `cells` that a line names, and those `skipped` by `or`."""

    def tellers(self) -> dict[str, Callable[[], None]]:
        return super().tellers() | {
            "cols[col] or diag[d] or anti[a]": self._test,
            "cols[col] = diag[d] = anti[a] = True": self._choose,
            "cols[col] = diag[d] = anti[a] = False": self._unchoose,
        }

    def state(self) -> dict[str, Any]:
        return {name: [int(flag) for flag in self.call.outer[name].plain] for name in KINDS}

    @property
    def _cells(self) -> dict[str, int]:
        return dict(zip(KINDS, map(self.values.__getitem__, ("col", "d", "a")), strict=True))

    @property
    def _flags(self) -> str:
        return joined(f"`{name}[{index}]`" for name, index in self._cells.items())

    def _test(self) -> None:
        self.tests += 1
        square, cells, flags = self.square, self._cells, self.state()
        name = next((name for name, index in cells.items() if flags[name][index]), None)
        if name is None:
            sentence = f"{self._flags} are all False, so {square} is safe."
            return self.tell("test", sentence, square, cells=cells)
        self.path[-1].attacks.append(attack := attacks_on(square, self.board)[KINDS[name]])
        holds = f"the queen on {attack.queen} holds that {attack.kind}"
        sentence = f"`{name}[{cells[name]}]` is True: {holds}, so {square} is ruled out."
        skipped = list(KINDS)[list(KINDS).index(name) + 1 :]
        return self.tell("test", sentence, square, attacks=[attack], cells=cells, skipped=skipped)

    def _choose(self) -> None:
        self.board = self.values["queens"]
        sentence = f"Choose: a queen goes on {self.square}, and {self._flags} become True."
        self.tell("place", sentence, self.square, cells=self._cells)

    def _unchoose(self) -> None:
        self.board = self.values["queens"]
        leaves = f"the queen comes off {self.square}"
        sentence = f"Unchoose: {leaves}, and {self._flags} are False again."
        self.tell("remove", sentence, self.square, cells=self._cells)


class BitmaskNarrator(Narrator):
    """Its state is the masks that exist so far, those just `changed`, and how far each `slid`."""

    def tellers(self) -> dict[str, Callable[[], None]]:
        return super().tellers() | {
            "free = ": self._test,
            "bit = free & -free": self._pick,
            "board = ": self._choose,
            "right = (diag | bit) << 1": self._add,
            "cols | bit, right, left": self._come_back,
        }

    def state(self) -> dict[str, Any]:
        values = self.call.values
        return {name: values[name].plain for name in (*KINDS, "free", "bit") if name in values}

    @property
    def square(self) -> Square:
        return self.row, self.values["bit"].bit_length() - 1

    def enter(self, line: int) -> None:
        if self.row == 0:
            return super().enter(line)
        slides = "`diag` slides one column right and `anti` one column left"
        sentence = f"Explore: one row down, {slides}, as the attacks do."
        if self.row == self.n:
            sentence = "Explore: the masks slide once more, but there is no row left to fill."
        elif self.values["diag"] >> self.n & 1:
            beyond = "a bit past the right edge stays in `diag`, but `full &` will ignore it"
            sentence = f"Explore: `diag` slides right and `anti` left; {beyond}."
        newest = [attack for attack in self._attacks() if attack.queen[0] == self.row - 1]
        return self.tell("call", sentence, line=line, attacks=newest, slid={"diag": 1, "anti": -1})

    def _test(self) -> None:
        self.tests += 1
        by_square = {attack.square: attack for attack in reversed(self._attacks())}
        self.path[-1].attacks.extend(attacks := [by_square[at] for at in sorted(by_square)])
        free = [str(col) for col in range(self.n) if self.values["free"] >> col & 1]
        left = f"columns {joined(free)}" if free[1:] else f"only column {free[0]}" if free else ""
        masks = f"the three masks leave {left or 'no column'} free"
        sentence = f"One test covers all of row {self.row}: {masks}."
        self.tell("test", sentence, attacks=attacks, changed=["free"])

    def _pick(self) -> None:
        lowest = f"the lowest bit, which stands for column {self.square[1]}"
        sentence = f"`free & -free` picks {lowest}, the leftmost that is free."
        self.tell("pick", sentence, self.square, changed=["bit"])

    def _choose(self) -> None:
        self.board = self.values["board"]
        sentence = f"Choose: the bit has left `free`, and a queen goes on {self.square}."
        self.tell("place", sentence, self.square, changed=["free"])

    def _add(self) -> None:
        """Stop halfway through the work on the masks: after each `| bit`, before the shifts."""
        added = {name: self.values[name] | self.values["bit"] for name in KINDS}
        sentence = "For the next call, `| bit` adds the new queen to all three masks."
        self.tell("add", sentence, self.square, changed=list(KINDS), **added)

    def _come_back(self) -> None:
        self.board = self.values["queens"]
        back = f"Back in row {self.row}, the masks are just as this call left them"
        self.tell("remove", f"{back}, so there is nothing to undo.", self.square)

    def _attacks(self) -> list[Attack]:
        """Find the queen behind each bit that the masks set in the current row."""
        columns, masks = range(self.n) if self.row < self.n else (), self.state()
        return [
            attacks_on((self.row, col), self.board)[kind]
            for name, kind in KINDS.items()
            for col in columns
            if masks[name] >> col & 1
        ]
