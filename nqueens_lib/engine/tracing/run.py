"""A recorded run: the tree of its search, the results that it saves, and what was asked of it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from nqueens_lib.engine.tracing.events import (
    TOP_LEVEL,
    Call,
    Entries,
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

History: TypeAlias = Sequence[tuple[int, Value]]
"""The values that a variable takes, each with the step at which it first shows."""
Square: TypeAlias = tuple[int, int]

MOST_AT_ONCE = 2  # a result and its mirror image. A number that grows by more is a sum.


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


class Save(NamedTuple):
    """One result. It has no `item` if it was only counted or printed."""

    step: int
    verb: str
    item: Value | None = None


class Saves(NamedTuple):
    """A run's results, and the name and history of the variable that collects them, if one does."""

    all: list[Save]
    name: str = ""
    history: History = ()

    @property
    def tally(self) -> int:
        """Count the results, with any that the collector held from the start."""
        return amounts(self.history)[-1] if self.history else len(self.all)


@dataclass(eq=False)
class Node:
    """A call of the search. The root stands for all that happens outside these."""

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
    elder: "Node | None" = None
    """The call before this one in the same turn."""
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
        self.root = Node(None, 0, len(self.events) - 1)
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
    def saves(self) -> Saves:
        return _find_saves(self)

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
        node = Node(parent, step, step, parent.depth + 1)
        node.waiting = self._innermost(call)[1] if parent.parent else call.caller
        node.state = State.of(call.invocation, call.outer, self.outline)
        parent.children.append(node)
        self.nodes.append(node)
        self._node_of[call.invocation] = node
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
            for elder, child in pairwise([node, *node.children]):
                loops = self.outline.loops.get(child.waiting.line, ()) if child.waiting else ()
                head = loops[-1].line if loops else 0
                if head not in marks:
                    marks[head] = [step for step in own[node] if self._ends_turn(step, head)]
                later = bisect_right(marks[head], child.first)
                child.before = marks[head][later - 1]
                child.elder = elder if elder.first > child.before else None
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


# The steps at which a run saves, counts, yields or prints a result


def _find_saves(run: Run) -> Saves:
    """Try each way of keeping results, and prefer one that adds up to what the run returned."""
    collectors = sorted(_collectors(run), key=lambda way: way.history[-1][1] is not run.result)
    others = [Saves(list(find(run))) for find in (_yields, _returns, _prints)]
    ways = [way for way in collectors + others if way.all]
    if fitting := [way for way in ways if way.tally == run.amount and not run.cut_short]:
        return fitting[0]
    # The list that is returned may have stayed empty. What else grows is then a path.
    if collectors and collectors[0].history[-1][1] is run.result and not collectors[0].all:
        ways = [way for way in ways if not way.name] + collectors[:1]
    return next((way for way in ways if _is_at_leaves(run, way)), Saves([]))


def amounts(history: History) -> list[int]:
    """Read each value as a number of results, or as -1 if it is none."""
    plains = [value.plain for _, value in history]
    if is_count(history):
        return list(map(unboxed, plains))
    return [-1 if (amount := size(plain)) is None else amount for plain in plains]


def is_count(history: History) -> bool:
    """Is this a number throughout?"""
    return all(type(unboxed(value.plain)) is int for _, value in history)


def unboxed(plain: Any) -> Any:
    """A number may sit in a box, as in `count = [0]`."""
    return plain[0] if type(plain) is tuple and len(plain) == 1 else plain


def _collectors(run: Run) -> Iterator[Saves]:
    """A collector is added to, and never shrinks."""
    grown = {key: history for key, history in run.histories.items() if key[1] in run.outline.grown}
    shrinking = {key[1] for key, seen in grown.items() if amounts(seen) != sorted(amounts(seen))}
    for (function, name), history in grown.items():
        held = amounts(history)
        rises = [more - few for few, more in pairwise(held)]
        is_sum = is_count(history) and max(rises, default=0) > MOST_AT_ONCE
        if name in shrinking or held[0] < 0 or is_sum or _is_each_calls_own(run, function, name):
            continue
        is_visited = isinstance(history[0][1].plain, frozenset) and run.outline.is_consulted(name)
        if (is_visited and not (run.result and run.result.items)) or not _is_added_to(
            run, history, rises
        ):
            continue
        saves = [
            Save(step, "saves" if item else "counts", item)
            for ((_, old), (step, new)), rise in zip(pairwise(history), rises, strict=True)
            for item in _added(old, new, rise)
        ]
        # A search that says yes or no saves only in its last calls. All else is its path.
        nodes = [run.node_at[save.step] for save in saves]
        if not any(n.children and n.result and type(n.result.plain) is bool for n in nodes):
            yield Saves(saves, name, history)


def _is_each_calls_own(run: Run, function: str, name: str) -> bool:
    """A subtotal in each call of the search is no one collector. A list that is passed down is."""
    if not run.nodes or function != run.search:
        return False
    given = run.invocation(run.nodes[0]).arguments
    return name not in given or type(given[name].plain) is int


def _is_added_to(run: Run, history: History, rises: list[int]) -> bool:
    """Did it grow by a line's work? Passing `row + 1` down or stepping a loop is not that."""
    steps = [step for (step, _), rise in zip(history[1:], rises, strict=True) if rise]
    events = [run.events[step] for step in steps]
    if any(event.kind == "call" or run.outline.at(event.line).kind == "for" for event in events):
        return False
    return not (run.nodes and steps) or any(run.node_at[step].parent for step in steps)


def _added(old: Value, new: Value, rise: int) -> list[Value | None]:
    if isinstance(new.plain, frozenset):
        return list(set(new.items) - set(old.items))
    if type(new.plain) is tuple and len(new.items) > len(old.items):
        return list(new.items[len(old.items) :])
    return [] if isinstance(new.plain, Entries) else [None] * rise


def _yields(run: Run) -> Iterator[Save]:
    """A result is what leaves the search. It was found where it first set out on its way up."""
    origin = None
    for step, (kind, _, result, _) in enumerate(run.events):
        node = run.node_at[step]
        if kind != "yield" or (run.nodes and not (node.parent and run.is_own(step))):
            continue
        if origin is None or run.events[origin].result is not result:
            origin = step
        taker = run.node_at[min(step + 1, len(run.events) - 1)]
        if taker is run.root or taker.depth >= node.depth:
            yield Save(origin, "yields", result)
            origin = None


def _returns(run: Run) -> Iterator[Save]:
    """A call at the bottom of the search may `return 1`, `True` or `[board]`."""
    is_sum = run.asked.problem or all(map(_adds_up, run.nodes))
    for node in run.nodes:
        statement, result = run.outline.at(run.events[node.last].line), node.result
        if node.children or result is None or statement.kind != "return":
            continue
        is_looked_up = statement.name.partition("[")[0] in run.scope(node.last)
        if result.plain == 1 and not is_looked_up and (is_sum or result.plain is True):
            yield Save(node.last, "accepts" if result.plain is True else "counts")
        elif statement.name.startswith("[") and len(result.items) == 1 and result.items[0].plain:
            yield Save(node.last, "saves", result.items[0])


def _adds_up(node: Node) -> bool:
    """In a count, a call that returns a number returns the sum of those below it."""
    results: list[Any] = [each.result and each.result.plain for each in [node, *node.children]]
    own, *below = results
    return not below or set(map(type, results)) != {int} or own == sum(below)


def _prints(run: Run) -> Iterator[Save]:
    steps = range(1, len(run.events))
    printing = (step for step in steps if run.events[step].printed > run.events[step - 1].printed)
    last = {run.node_at[step]: step for step in printing if run.node_at[step].parent}
    return (Save(step, "prints") for step in last.values())


def _is_at_leaves(run: Run, saves: Saves) -> bool:
    """With no total to go by, trust what happens in calls that make no further call."""
    verbs = {save.verb for save in saves.all}
    if "counts" in verbs and not (run.asked.problem or run.cut_short or run.amount is None):
        return False  # It may be part of a sum or a minimum.
    if not run.nodes:  # A list that grows on the way to a number or a yes is only a table.
        is_table = run.result is not None and isinstance(run.result.plain, int)
        return not is_table and all(save.item and save.item.items for save in saves.all)
    nodes = {run.node_at[save.step] for save in saves.all}
    leaves = {node for node in run.nodes if not node.children}
    return nodes <= leaves and not ("prints" in verbs and len(nodes) == len(leaves) > 1)
