"""Retell a run of one of the book's solvers as a story, from its source and its events."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal, NamedTuple

from nqueens_lib.board import Board, Square, shared_line
from nqueens_lib.engine.languages.syntax import FILENAME, functions
from nqueens_lib.engine.tracing.events import Call, Event
from nqueens_lib.wording import plural

Action = Literal[
    "call", "test", "pick", "place", "add", "remove", "solution", "dead-end", "exhausted", "end"
]


KINDS = {"cols": "column", "diag": "diagonal", "anti": "anti-diagonal"}
"""The kind of line that each of the solvers' variables keeps track of."""


class Attack(NamedTuple):
    """A queen, a square that it rules out, and the kind of line that they share."""

    queen: Square
    square: Square
    kind: str


@dataclass(frozen=True)
class Step:
    """What has just happened, and how things stand after it."""

    action: Action
    sentence: str
    line: int
    """The line of the solver's file that did it."""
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
    """The current node. Nodes are numbered from 0, in the order of the search."""
    nodes: int
    tests: int
    solutions: int


def attacks_on(square: Square, board: Board) -> dict[str, Attack]:
    """Find the queen, if any, on each kind of line through a square.

    >>> attacks_on((2, 1), (0, 2))
    {'anti-diagonal': Attack(queen=(1, 2), square=(2, 1), kind='anti-diagonal')}
    """
    kinds = {queen: shared_line(queen, square) for queen in enumerate(board)}
    return {kind: Attack(queen, square, kind) for queen, kind in kinds.items() if kind}


TRACED = ("is_valid", "extend")


class Cell(NamedTuple):
    """An item that a line of code names, such as `grid[1][2]`, and what it holds."""

    name: str
    indexes: tuple[int, ...]
    value: Any


class Source:
    """The text of a solver's module, with lines numbered from 1."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = dict(enumerate(text.splitlines(), start=1))
        self.tree = ast.parse(text)
        self._subscripts: dict[int, list[tuple[str, CodeType]]] = {}

    def load(self) -> Callable[[int], object]:
        """Compile `solve` afresh, since an imported module may be older than its file."""
        module: dict[str, Any] = {}
        exec(compile(self.tree, FILENAME, "exec"), module)
        solve: Callable[[int], object] = module["solve"]
        return solve

    def functions(self) -> list[list[int]]:
        """Return the line numbers of each traced function, without its docstring."""
        outermost = {
            node.name: node for node in self.tree.body if isinstance(node, ast.FunctionDef)
        }
        found = [*outermost.values(), *functions(outermost["solve"])]
        return [_code_lines(function) for function in found if function.name in TRACED]

    def find(self, fragment: str) -> list[int]:
        """Return the traced lines that hold `fragment`. There must be some."""
        traced = [line for function in self.functions() for line in function]
        found = [line for line in traced if fragment in self.lines[line]]
        if not found:
            raise LookupError(f"the solver has no line with {fragment!r}: update its narrator")
        return found

    def cells(self, line: int, values: Mapping[str, Any]) -> list[Cell]:
        """Work out the subscripts on a line from left to right, with the solver's own formulas."""
        if line not in self._subscripts:
            self._subscripts[line] = [_compile(node) for node in _subscripts(self.tree, line)]
        return [Cell(name, *eval(code, {}, values)) for name, code in self._subscripts[line]]


def _code_lines(function: ast.FunctionDef) -> list[int]:
    lines = range(function.lineno, (function.end_lineno or 0) + 1)
    first = function.body[0]
    docstring = range(first.lineno, (first.end_lineno or 0) + 1)
    return [line for line in lines if not (ast.get_docstring(function) and line in docstring)]


def _subscripts(node: ast.AST, line: int) -> Iterator[ast.Subscript]:
    if isinstance(node, ast.Subscript) and node.lineno == line:
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _subscripts(child, line)


def _compile(subscript: ast.Subscript) -> tuple[str, CodeType]:
    """Turn `grid[r][col]` into the name "grid" and code for `(r, col), grid[r][col]`."""
    indexes = ""
    node: ast.expr = subscript
    while isinstance(node, ast.Subscript):
        indexes = f"{ast.unparse(node.slice)}, {indexes}"
        node = node.value
    return ast.unparse(node), compile(f"({indexes}), {ast.unparse(subscript)}", "<cell>", "eval")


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
