"""The tree of a run's calls, without its helpers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nqueens_lib.engine.tracing.events import Call, Event, Invocation, Variables
from nqueens_lib.engine.tracing.values import Value


@dataclass(eq=False)
class Node:
    """A call of the search. The root stands for all that happens outside these."""

    number: int
    parent: "Node | None"
    first: int
    last: int
    depth: int = 0
    children: list["Node"] = field(default_factory=list)

    def path(self) -> list["Node"]:
        """Return the nodes from the root down to this one."""
        path = [self]
        while parent := path[-1].parent:
            path.append(parent)
        return path[::-1]


class Tree:
    """A search is a function that recurses. Whatever else it calls is a helper."""

    def __init__(self, events: Sequence[Event], recursive: set[str]) -> None:
        self._events = events
        self._searches = recursive | _seen_to_recurse(events)
        self.root = Node(0, None, 0, len(events) - 1)
        self.nodes = [self.root]
        self.node_at: list[Node] = []
        """For each event, the innermost node on the stack."""
        self.call_at: list[Call] = []
        """For each event, that node's call. Outside the search it is the innermost call."""
        self.node_of: dict[Invocation, Node] = {}
        for index, event in enumerate(events):
            if event.kind == "call":
                self._enter(index, event.call)
            node, call = self._innermost(event.call)
            self.node_at.append(node)
            self.call_at.append(call)
            node.last = max(node.last, index)
        for node in reversed(self.nodes):  # A crash or a cut leaves calls waiting.
            node.last = max([node.last, *(child.last for child in node.children)])

    def scope(self, index: int) -> Variables:
        """Return the variables that the search's own call can see at an event."""
        call = self.call_at[index]
        return call.outer | self._events[index].call.outer | call.values

    def variable(self, name: str, index: int) -> Value | None:
        """Look one variable of `scope` up."""
        call = self.call_at[index]
        outer = self._events[index].call.outer
        return call.values.get(name) or outer.get(name) or call.outer.get(name)

    def waiting(self, node: Node) -> Call | None:
        """Return the parent's call as it stood when it made this one."""
        caller = self._events[node.first].call.caller
        if node.parent is None or caller is None:
            return None
        parent, call = self._innermost(caller)
        return caller if parent is self.root else call

    def is_own(self, index: int) -> bool:
        """Did this event happen in the search's own call, and not in a helper?"""
        return self._events[index].call is self.call_at[index]

    def _enter(self, index: int, call: Call) -> None:
        function = call.invocation.function
        if function not in self._searches:
            return
        parent, above = self._innermost(call)
        if parent is self.root or above.invocation.function == function:
            node = Node(len(self.nodes), parent, index, index, parent.depth + 1)
            parent.children.append(node)
            self.nodes.append(node)
            self.node_of[call.invocation] = node

    def _innermost(self, innermost: Call) -> tuple[Node, Call]:
        for call in innermost.stack():
            if node := self.node_of.get(call.invocation):
                return node, call
        return self.root, innermost


def _seen_to_recurse(events: Sequence[Event]) -> set[str]:
    """Find recursion that the text does not show, such as that through another function."""
    found: set[str] = set()
    for kind, call, *_ in events:
        function = call.invocation.function
        if kind != "call" or function in found or call.caller is None:
            continue
        if any(above.invocation.function == function for above in call.caller.stack()):
            found.add(function)
    return found
