"""What the player's panels show at each step: the stack, the variables and the tree."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from nqueens_lib.tracing.boards.decoders import NONE, Queens
from nqueens_lib.tracing.events import Call, Invocation, Variables
from nqueens_lib.tracing.packing import Table
from nqueens_lib.tracing.run import Run
from nqueens_lib.tracing.tree import Node
from nqueens_lib.tracing.values import Value
from nqueens_lib.wording import clip

VALUE_WIDTH = 300
LABEL_WIDTH = 6
MAX_VARIABLES = 40
MAX_MASK = 64


class Panels:
    """The tables of calls and variables, and each step's indexes into them."""

    def __init__(self, run: Run, n: int | None) -> None:
        self._run, self._n = run, n or 1
        self.calls, self.variables = Table(), Table()
        self._row = cache(self._variable)
        self._listed: dict[int, tuple[int, ...]] = {}
        self._stacks: dict[Invocation, tuple[int | None, int]] = {}

    def stack(self, call: Call) -> int:
        """Return a call's index. Ask in the order of the steps, so that its caller is known."""
        caller = call.caller and self._stacks[call.caller.invocation][1]
        known = self._stacks.get(call.invocation)
        if known is None or known[0] != caller:
            known = caller, self.calls.index((str(call.invocation), caller))
            self._stacks[call.invocation] = known
        return known[1]

    def listed(self, variables: Variables) -> tuple[int, ...]:
        """Return the indexes of some variables."""
        if (key := id(variables)) not in self._listed:
            rows = tuple(self._row(name, value) for name, value in variables.items())
            self._listed[key] = rows[:MAX_VARIABLES]
        return self._listed[key]

    def changes(self) -> Iterator[tuple[str, ...]]:
        """Yield the names that each step changed, since its own call was last seen."""
        seen: dict[Invocation, Variables] = {}
        outer: Variables = {}
        for kind, call, *_ in self._run.events:
            before = seen.get(call.invocation, {})
            names = [] if before is call.values else _differing(before, call.values)
            if outer is not call.outer:
                names += [name for name in _differing(outer, call.outer) if name in outer]
            seen[call.invocation], outer = call.values, call.outer
            if kind == "call" and call.caller:
                seen[call.caller.invocation] = call.caller.values
            yield tuple(names)

    def _variable(self, name: str, value: Value) -> int:
        is_mask = type(value.plain) is int and self._run.outline.is_mask(name)
        written = bits(value.plain, self._n) if is_mask else None
        return self.variables.index((name, clip(value.text, VALUE_WIDTH), written))


def bits(mask: int, n: int) -> str | None:
    """Write a mask with its lowest bit first, which is the order of the columns.

    >>> bits(6, 4), bits(48, 4), bits(~6, 4)
    ('0110', '000011', '10011…')
    """
    width = max(n, mask.bit_length()) + (mask < 0)
    if width > MAX_MASK:
        return None
    return "".join(str(mask >> bit & 1) for bit in range(width)) + "…" * (mask < 0)


def _differing(before: Variables, after: Variables) -> list[str]:
    return [name for name, value in after.items() if before.get(name) is not value]


class Branch(NamedTuple):
    """A node as the player draws it."""

    parent: int | None
    label: str
    first: int
    last: int


def drawn_tree(run: Run, boards: Sequence[Queens] | None) -> tuple[list[Branch], list[int]]:
    """Return the tree, and the current node at each step. A loop's tree is that of its boards."""
    if boards and len(run.tree.nodes) == 1:
        return _tree_of_boards(boards)
    root, *nodes = run.tree.nodes
    skipped = int(len(root.children) == 1)  # The only search needs no root above it.
    branches = [Branch(None, "", nodes[0].first if skipped else 0, root.last)]
    for node in nodes[skipped:]:
        parent = max(0, (node.parent or root).number - skipped)
        branches.append(Branch(parent, _label(run, node, boards), node.first, node.last))
    return branches, [max(0, node.number - skipped) for node in run.tree.node_at]


def _label(run: Run, node: Node, boards: Sequence[Queens] | None) -> str:
    """Name a node by its choice: its queen's column, or the item by which a path has grown."""
    above = node.parent.first if node.parent else 0
    if boards:
        return "".join(str(col) for _, col in sorted(boards[node.first] - boards[above])[:1])
    before = run.tree.scope(above)
    for name, value in run.tree.scope(node.first).items():
        path: Any = value.plain
        if name not in before or type(path) not in (tuple, str) or not path:
            continue
        if path[:-1] == before[name].plain and not isinstance(path[-1], tuple):
            return clip(str(path[-1]), LABEL_WIDTH)
    return ""


def _tree_of_boards(boards: Sequence[Queens]) -> tuple[list[Branch], list[int]]:
    branches, numbers, current = [Branch(None, "", 0, len(boards) - 1)], {NONE: 0}, []
    for step, board in enumerate(boards):
        if board not in numbers:
            number, so_far = 0, NONE
            for square in sorted(board):
                so_far |= {square}
                if so_far not in numbers:
                    numbers[so_far] = len(branches)
                    branches.append(Branch(number, str(square[1]), step, step))
                number = numbers[so_far]
        current.append(numbers[board])
        branches[current[-1]] = branches[current[-1]]._replace(last=step)
    for branch in branches[:0:-1]:
        above = branches[branch.parent or 0]
        branches[branch.parent or 0] = above._replace(last=max(above.last, branch.last))
    return branches, current
