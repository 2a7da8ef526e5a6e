"""A recorded run as the tree of its search, and what was asked of it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from nqueens_lib.engine.tracing.events import (
    TOP_LEVEL,
    Call,
    Invocation,
    State,
    Trace,
    Value,
    Variables,
)
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.exercises.compare import Args
from nqueens_lib.wording import clip

if TYPE_CHECKING:
    from nqueens_lib.engine.problem import Problem
    from nqueens_lib.engine.tracing.saves import Saves

History: TypeAlias = Sequence[tuple[int, Value]]
"""The values that a variable takes, each with the step at which it first shows."""
Square: TypeAlias = tuple[int, int]


class Asked(NamedTuple):
    """What is known about a call, apart from its trace."""

    source: str
    args: Args = ()
    problem: "Problem | None" = None
    is_trusted: bool = False
    """Has the program passed its cases? Then not even a crash is held against it."""
    expected: Any = None
    """A right result, or the number of results."""
    accepts: Callable[[Any], bool] | None = None
    """Tells a right result from a wrong one. Given only if the call has failed to give one."""


@dataclass(eq=False)
class Node:
    """A call of the search. The root stands for all that happens outside these."""

    number: int
    parent: "Node | None"
    first: int
    last: int
    depth: int = 0
    children: list["Node"] = field(default_factory=list)
    waiting: Call | None = None
    """The parent's call as it stood when it made this one."""
    before: int = 0
    """The parent's turn begins here: a pass of the loop around the call, or else the whole call."""
    after: int | None = None
    """The turn ends here, when the choice ought to have been undone."""
    state: State | None = None
    result: Value | None = None

    def path(self) -> list["Node"]:
        """Return the calls from the first down to this one."""
        path, node = [], self
        while node.parent:
            path.append(node)
            node = node.parent
        return path[::-1]


class Run:
    """One recorded call. Its `search` is a function that recurses, and all else is a helper."""

    def __init__(self, trace: Trace, asked: Asked) -> None:
        self.trace, self.asked = trace, asked
        self.events, self.outline, self.cut_short = trace.events, trace.outline, trace.cut_short
        self.error = trace.outcome.error
        self.result = None if self.error else trace.freeze(trace.outcome.result)
        self.expected = trace.freeze(asked.expected)
        self.root = Node(0, None, 0, len(self.events) - 1)
        self.nodes: list[Node] = []
        """The calls of the search, in their order, without the root."""
        self.node_at: list[Node] = []
        """For each step, the innermost node on the stack."""
        self.call_at: list[Call] = []
        """For each step, that node's call. Outside the search it is the innermost call."""
        self._node_of: dict[Invocation, Node] = {}
        self._grow_tree()
        self._find_turns()

    @property
    def has_failed(self) -> bool:
        """Is it known that the call should have given something else?"""
        return self.asked.accepts is not None

    def accepts(self, result: Any) -> bool:
        """Would this result have been right, where the call's own was not?"""
        return self.asked.accepts is not None and self.asked.accepts(result)

    @property
    def amount(self) -> int | None:
        """How many results the call gave, as a number or in a list."""
        return size(self.result.plain) if self.result else None

    @cached_property
    def saves(self) -> "Saves":
        from nqueens_lib.engine.tracing.saves import find_saves  # late, since it needs this module

        return find_saves(self)

    @cached_property
    def histories(self) -> dict[tuple[str, str], History]:
        """The values of each variable, by its function and its name. An outer one has none."""
        found: dict[tuple[str, str], list[tuple[int, Value]]] = {}
        last: dict[str, Variables] = {}
        for step, (_, call, *_) in enumerate(self.events):
            own = "" if call.invocation.function == TOP_LEVEL else call.invocation.function
            for function, variables in ((own, call.values), ("", call.outer)):
                if last.get(function) is variables:
                    continue
                last[function] = variables
                for name, value in variables.items():
                    history = found.setdefault((function, name), [])
                    if not history or history[-1][1] is not value:
                        history.append((step, value))
        return dict(found)

    def scope(self, step: int) -> Variables:
        """Return the variables that the search's own call can see at a step."""
        call = self.call_at[step]
        return call.outer | self.events[step].call.outer | call.values

    def variable(self, name: str, step: int) -> Value | None:
        """Look one variable of `scope` up."""
        call, outer = self.call_at[step], self.events[step].call.outer
        return call.values.get(name) or outer.get(name) or call.outer.get(name)

    def invocation(self, node: Node) -> Invocation:
        return self.events[node.first].call.invocation

    def is_own(self, step: int) -> bool:
        """Did this happen in the search's own call, and not in a helper?"""
        return self.events[step].call is self.call_at[step]

    def blame(self, step: int, what: str, *squares: Square, cause: str = "") -> Finding:
        """Blame a step's own line, in a sentence that goes on from "Line 12"."""
        line = self.events[step].line
        return Finding(cause or "first-wrong-step", f"Line {line} {what}.", line, step, squares)

    @cached_property
    def search(self) -> str:
        """The last function to start a recursion. An earlier one only prepares its input."""
        for event in reversed(self.events):
            if (last := event.call).invocation.function in self.outline.recursive:
                functions = [call.invocation.function for call in last.stack()]
                return next(f for f in reversed(functions) if f in self.outline.recursive)
        return ""

    def _grow_tree(self) -> None:
        for step, (kind, call, result, _) in enumerate(self.events):
            node, own = self._innermost(call)
            if kind == "call" and call.invocation.function == self.search:
                node, own = self._add_node(step, node, call), call
            if kind == "return" and own is call and node.parent:
                node.result = result
            self.node_at.append(node)
            self.call_at.append(own)
            node.last = max(node.last, step)
        for node in reversed(self.nodes):  # A crash or a cut leaves calls waiting.
            node.last = max([node.last, *(child.last for child in node.children)])

    def _add_node(self, step: int, parent: Node, call: Call) -> Node:
        node = Node(len(self.nodes) + 1, parent, step, step, parent.depth + 1)
        node.waiting = self._innermost(call)[1] if parent.parent else call.caller
        invocation = call.invocation
        node.state = self.outline.state(invocation.function, invocation.arguments, call.outer)
        parent.children.append(node)
        self.nodes.append(node)
        self._node_of[invocation] = node
        return node

    def _innermost(self, innermost: Call) -> tuple[Node, Call]:
        for call in innermost.stack():
            if node := self._node_of.get(call.invocation):
                return node, call
        return self.root, innermost

    def _find_turns(self) -> None:
        own: dict[Node, list[int]] = {node: [] for node in (self.root, *self.nodes)}
        for step in filter(self.is_own, range(len(self.events))):
            own[self.node_at[step]].append(step)
        for node in self.nodes:
            marks: dict[int, list[int]] = {}
            for child in node.children:
                loops = self.outline.loops.get(child.waiting.line, ()) if child.waiting else ()
                head = loops[-1].line if loops else 0
                if head not in marks:
                    marks[head] = [step for step in own[node] if self._ends_turn(step, head)]
                later = bisect_right(marks[head], child.first)
                child.before = marks[head][later - 1]
                child.after = next((s for s in marks[head][later:] if s > child.last), None)

    def _ends_turn(self, step: int, head: int) -> bool:
        return self.events[step].line == head or self.events[step].kind in ("call", "return")


def code(text: object) -> str:
    """Quote a learner's text. A backtick of its own would end the quotation."""
    return "`" + clip(str(text), 80).replace("`", "'") + "`"


def earliest(*found: Finding | None) -> Finding | None:
    """Of two at one step, the one that is named first says more."""
    return min(filter(None, found), key=lambda finding: finding.step or 0, default=None)


def size(plain: Any) -> int | None:
    """Say how many results a value stands for: its length, or the number itself.

    >>> size((1, 3)), size(2), size(None)
    (2, 2, None)
    """
    if isinstance(plain, tuple | frozenset | list | set):
        return len(plain)
    return plain if type(plain) is int else None
