"""What the three solvers' stories share: calls, solutions, dead ends and backing up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from nqueens_lib.board import Board, Square
from nqueens_lib.engine.tracing.events import Call, Event
from nqueens_lib.engine.tracing.narrators.source import TRACED, Source
from nqueens_lib.engine.tracing.narrators.steps import Action, Attack, Step
from nqueens_lib.wording import plural


@dataclass
class Visit:
    """A node on the current path, the attacks that its tests have found, and its choices."""

    number: int
    attacks: list[Attack] = field(default_factory=list)
    explored: list[int] = field(default_factory=list)


class Narrator:
    """Turns events into steps. A subclass tells what its own solver does within a row."""

    call: Call

    def __init__(self, source: Source, n: int) -> None:
        self.source = source
        self.n = n
        self.steps: list[Step] = []
        self.nodes: list[Board] = []
        self.path: list[Visit] = []
        self.save_lines = source.find("results.append")
        self.board: Board = ()
        self.tests = 0
        self.solutions = 0

    def hear(self, events: Iterable[Event]) -> None:
        """Add the steps that these events make."""
        for event in events:
            self.call = event.call
            function = event.call.invocation.function
            if function not in TRACED:
                continue
            if event.kind == "line" and event.line in self.save_lines:
                self.solve()
            elif function != "extend" or event.kind == "line":
                self.within_row(event)
            elif event.kind == "call":
                self.enter(event.line)
            else:
                self.leave()

    def within_row(self, event: Event) -> None:
        """Tell of a test, a choice or its undoing, if this event is one."""
        raise NotImplementedError

    def state(self) -> dict[str, Any]:
        """Return the solver's bookkeeping as it stands."""
        return {}

    @property
    def values(self) -> dict[str, Any]:
        """The variables that the innermost call can see."""
        return {name: value.plain for name, value in (self.call.outer | self.call.values).items()}

    @property
    def row(self) -> int:
        return len(self.path) - 1

    def enter(self, line: int) -> None:
        self.path.append(Visit(len(self.nodes)))
        self.nodes.append(self.board)
        if self.row == 0:
            start = "The search starts on an empty board, and asks row 0 for a queen."
            self.tell("call", start)
        else:
            self.explore(line)

    def explore(self, line: int) -> None:
        task = "finds no row left to fill"
        if self.row < self.n:
            task = f"takes on row {self.row}, while the call for row {self.row - 1} waits"
        self.tell("call", f"Explore: `extend({self.row})` {task}.", line=line)

    def solve(self) -> None:
        self.solutions += 1
        sentence = f"Every row has its queen: `{self.board}` is solution {self.solutions}."
        self.tell("solution", sentence)

    def leave(self) -> None:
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
        action: Action,
        sentence: str,
        *,
        line: int | None = None,
        square: Square | None = None,
        attacks: Iterable[Attack] = (),
        **state: Any,
    ) -> None:
        """Add a step. Further keywords go into its state."""
        visit = self.path[-1]
        step = Step(
            action=action,
            sentence=sentence,
            line=line or self.call.line,
            stack=_stack(self.call),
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


def _stack(innermost: Call) -> tuple[str, ...]:
    calls = [call for call in innermost.stack() if call.invocation.function in TRACED]
    return tuple(map(_written, reversed(calls)))


def _written(call: Call) -> str:
    """Write a call with its arguments, and with the column that its loop has reached."""
    given = call.invocation.arguments
    arguments = [name if name == "grid" else value.text for name, value in given.items()]
    is_looping = list(given) == ["row"] and "col" in call.values
    loop = f" col = {call.values['col'].text}" if is_looping else ""
    return f"{call.invocation.function}({', '.join(arguments)}){loop}"
