"""The tree of a search, as the player draws it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from nqueens_lib.engine.tracing.boards.decoders import NONE, Queens
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.tree import Node
from nqueens_lib.wording import clip

LABEL_WIDTH = 6


class Branch(NamedTuple):
    """A node as the player draws it."""

    parent: int | None
    label: str
    first: int
    last: int


def drawn_tree(run: Run, boards: Sequence[Queens] | None) -> tuple[list[Branch], list[int]]:
    """Return the tree, and the current node at each step. A loop's tree is that of its boards."""
    if boards and len(run.tree.nodes) == 1:
        return tree_of_boards(boards)
    root, *nodes = run.tree.nodes
    skipped = int(len(root.children) == 1)  # The only search needs no root above it.
    branches = [Branch(None, "", nodes[0].first if skipped else 0, root.last)]
    for node in nodes[skipped:]:
        parent = max(0, (node.parent or root).number - skipped)
        branches.append(Branch(parent, _label(run, node, boards), node.first, node.last))
    return branches, [max(0, node.number - skipped) for node in run.tree.node_at]


def tree_of_boards(boards: Sequence[Queens]) -> tuple[list[Branch], list[int]]:
    """Return the tree in which each board hangs below its beginning, and each step's node."""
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
    for number in reversed(range(1, len(branches))):  # a node lasts as long as any below it
        branch = branches[number]
        above = branches[branch.parent or 0]
        branches[branch.parent or 0] = above._replace(last=max(above.last, branch.last))
    return branches, current


def packed_tree(
    branches: Sequence[Branch], stack: Sequence[int], end: Callable[[int], str | None]
) -> dict[str, list[Any]]:
    """List the nodes field by field, with the call at each one's first step, and how it ends."""
    parents, labels, first, last = map(list, zip(*branches, strict=True))
    return {
        "parents": parents,
        "labels": labels,
        "calls": [stack[step] for step in first],
        "first": first,
        "last": last,
        "ends": list(map(end, range(len(branches)))),
    }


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
