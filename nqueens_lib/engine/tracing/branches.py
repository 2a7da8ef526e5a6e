"""The tree of a search as the player draws it, and where the search spends its calls."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.tracing.events import Entries, Invocation, State, Value
from nqueens_lib.engine.tracing.run import Node, Run, Square, code
from nqueens_lib.engine.tracing.view import View
from nqueens_lib.wording import clip, times

LABEL_WIDTH = 14
MOST_REPEATED = 5

Labeler = Callable[[Node], str | None]
"""Names the choice that has led to a call. None means that this way of naming does not fit."""


class Branch(NamedTuple):
    """A node as the player draws it."""

    parent: int | None
    label: str
    first: int
    last: int
    result: str | None = None
    repeats: int | None = None
    """The first node that made the same search."""
    has_found: bool = False


def drawn_tree(view: View) -> tuple[list[Branch], list[int]]:
    """Return the tree, and the current node at each step. A loop's tree is that of its boards."""
    run = view.run
    if view.boards and not run.nodes:
        return tree_of_boards(view.boards)
    skipped = int(len(run.root.children) == 1)  # The only search needs no root above it.
    branches = [] if skipped else [Branch(None, "", 0, run.root.last)]
    firsts: dict[State, int] = {}
    for node, label in zip(run.nodes, _labels(view), strict=True):
        number, parent = len(branches), (node.parent or run.root).number - skipped
        first = firsts.setdefault(node.state, number) if node.state and node.children else number
        branch = Branch(
            parent=parent if number else None,
            label=label,
            first=node.first,
            last=node.last if number else run.root.last,
            result=clip(node.result.text, 200) if node.result else None,
            repeats=first if first < number else None,
            has_found=bool(node.result and node.result.plain),
        )
        branches.append(branch)
    return branches, [max(0, node.number - skipped) for node in run.node_at]


def tree_of_boards(boards: Sequence[frozenset[Square]]) -> tuple[list[Branch], list[int]]:
    """Return the tree in which each board hangs below its beginning, and each step's node."""
    branches, current = [Branch(None, "", 0, len(boards) - 1)], []
    numbers: dict[tuple[Square, ...], int] = {(): 0}
    for step, board in enumerate(boards):
        squares = tuple(sorted(board))
        for count in range(1, len(squares) + 1):
            if (path := squares[:count]) not in numbers:
                numbers[path] = len(branches)
                branches.append(Branch(numbers[path[:-1]], str(path[-1][1]), step, step))
            branches[numbers[path]] = branches[numbers[path]]._replace(last=step)
        current.append(numbers[squares])
    return branches, current


def _labels(view: View) -> list[str]:
    """Name all calls in one way: the first that fits them all, and tells some siblings apart."""
    run = view.run
    for labeler in _labelers(view):
        labels = {}
        for node in run.nodes:
            labels[node] = labeler(node) if node.depth > 1 else ""
            if labels[node] is None:
                break
        else:
            families = [node.children for node in run.nodes if len(node.children) > 1]
            differ = any(len({labels[child] for child in family}) > 1 for family in families)
            if any(labels.values()) and (differ or not families):
                break
    else:
        labels = dict.fromkeys(run.nodes, "")
    labels |= _by_arguments(run, run.root.children, [run.root])
    if not any(labels[node] for node in run.nodes if node.depth > 1):
        labels |= _by_arguments(run, [node for node in run.nodes if node.depth > 1], run.nodes)
    return [clip(labels[node] or "", LABEL_WIDTH) for node in run.nodes]


def _labelers(view: View) -> Iterator[Labeler]:
    run = view.run
    yield view.label
    scope = run.scope(run.nodes[0].first) if run.nodes else {}
    names = [name for name in scope if name != run.saves.name]
    names.sort(key=run.outline.is_consulted, reverse=True)
    indexes = [*run.invocation(run.nodes[0]).arguments] if run.nodes else []
    rules = [(name, rule) for rule in (_appended, _inserted) for name in names]
    rules += [
        (name, partial(_assigned, run, index))
        for name in names
        for index in indexes
        if (name, index) in run.outline.stores
    ]
    rules += [(name, _removed) for name in names]
    rules += [(name, partial(_changed, name)) for name in names]
    yield from (partial(_by_change, run, name, rule) for name, rule in rules)


def _by_change(run: Run, name: str, rule: Callable[..., str | None], node: Node) -> str | None:
    """Name a call by what its caller has done to a variable for it, and no sibling has."""
    old, new = run.variable(name, node.before), run.variable(name, node.first)
    if not (old and new and old.is_whole and new.is_whole):
        return None
    siblings = (node.parent or run.root).children
    elder = siblings[bisect_left(siblings, node.first, key=lambda each: each.first) - 1]
    left = run.variable(name, elder.last) if node.before < elder.first < node.first else old
    is_shared = name not in run.call_at[node.first].values or type(new.plain) is tuple
    is_inherited = (
        is_shared
        and left is not old
        and (left is new or left is not run.variable(name, elder.first))
    )
    # A cache may hold `False` for a call that is still at work.
    is_cache = type(new.plain) is Entries and any(v.plain is False for v in new.items[1::2])
    if is_inherited or is_cache or type(old.plain) is not type(new.plain):
        return None
    return rule(old, new, node)


def _appended(old: Value, new: Value, node: Node) -> str | None:
    if type(new.plain) not in (tuple, str) or new.plain[: len(old.plain)] != old.plain:
        return None
    if isinstance(new.plain, str):
        return new.plain[len(old.plain) :].strip()
    return " ".join(map(_bare, new.items[len(old.items) :]))


def _removed(old: Value, new: Value, node: Node) -> str | None:
    """What is left to choose from may lose one piece with each call: its start, or any one item."""
    if type(new.plain) not in (tuple, str) or (gone := len(old.plain) - len(new.plain)) < 1:
        return None
    for at in range(len(new.plain) + 1) if gone == 1 else [0]:
        if old.plain[:at] + old.plain[at + gone :] == new.plain:
            return " ".join(map(_bare, old.items[at : at + gone])) or old.plain[at : at + gone]
    return None


def _inserted(old: Value, new: Value, node: Node) -> str | None:
    if not isinstance(new.plain, frozenset) or not new.plain >= old.plain:
        return None
    return " ".join(_bare(item) for item in new.items if item.plain not in old.plain)


def _assigned(run: Run, index: str, old: Value, new: Value, node: Node) -> str | None:
    """The caller's argument says which slot it fills, by a swap or in any other way."""
    key = run.call_at[node.before].invocation.arguments.get(index)
    if key is None or (item := new.slots.get(key.text)) is None or item.items:
        return None
    return _bare(item) if old is new or old.slots.get(key.text) is not item else None


def _changed(name: str, old: Value, new: Value, node: Node) -> str | None:
    keys = [key for key, item in new.slots.items() if old.slots.get(key) is not item]
    if len(keys) > 1 or (not keys and old is not new) or new.text.startswith("("):
        return None
    short = name if len(name) <= LABEL_WIDTH // 2 else ""
    for key in keys:
        was, now = old.slots.get(key), new.slots[key]
        is_holder = was and now.items and type(was.plain) is type(now.plain)
        if was and is_holder and (added := _inserted(was, now, node) or _appended(was, now, node)):
            return f"{short}[{key}] +{added}"
        return f"{short}[{key}]" + f"={now.text}" * (now.plain is not True)
    return ""


def _by_arguments(run: Run, nodes: list[Node], parents: list[Node]) -> dict[Node, str]:
    """Name calls by the arguments in which siblings differ, or else a call and its caller do."""
    given = {node: run.invocation(node).arguments for node in run.nodes}
    siblings = [pair for parent in parents for pair in pairwise(parent.children)]
    pairs = siblings or [(node.parent, node) for node in nodes if node.parent in given]
    names = {name for a, b in pairs for name, v in given[b].items() if given[a].get(name) is not v}
    labels = {}
    for node in nodes:
        shown = {name: value for name, value in given[node].items() if name in names}
        shown = {name: value for name, value in shown.items() if not value.items} or shown
        shown = {name: shown[name] for name in shown if run.outline.is_consulted(name)}
        label = " ".join(f"{name}={value.text}" for name, value in shown.items())
        labels[node] = label if len(label) <= LABEL_WIDTH else ""
    return labels


def _bare(value: Value) -> str:
    return (type(value.plain) is str and value.plain.strip()) or value.text


def cost(run: Run, branches: Sequence[Branch]) -> dict[str, Any] | None:
    """Count the calls by depth, and those that search a state again, also past the cut."""
    if not run.nodes:
        return None
    calls = [(node.depth - 1, node.state) for node in run.nodes]
    calls += [(depth, state) for name, depth, state in run.trace.later if name == run.search]
    by_depth = Counter(depth for depth, _ in calls)
    # A call that returns at once, as from a cache, costs next to nothing.
    searched = Counter(state for (a, state), (b, _) in pairwise(calls) if b > a and state)
    skipped = len(run.nodes) - len(branches) + 1
    numbers = {node.state: node.number - skipped for node in reversed(run.nodes)}
    repeated = [
        {
            "call": str(Invocation(state.function, dict(state.arguments))),
            "times": count,
            "node": numbers.get(state),
        }
        for state, count in searched.most_common(MOST_REPEATED)
        if count > 1 and not isinstance(run.error, RecursionError)
    ]
    sentence = ""
    if repeated:
        call, count = code(repeated[0]["call"]), times(searched.most_common(1)[0][1])
        part = "Before the run is stopped, the" if isinstance(run.error, OutOfLines) else "The"
        again = f"{searched.total() - len(searched):,} of the {len(calls):,} calls"
        sentence = (
            f"{part} search goes through {call} {count}, in the same state each time. "
            f"In all, {again} repeat an earlier call and its recursion."
        )
        if run.error or not run.has_failed:  # In a wrong result, the repeat may be the mistake.
            sentence += " Memoize or prune there."
    counts = [by_depth[depth] for depth in range(max(by_depth) + 1)]
    return {"by_depth": counts, "repeated": repeated, "sentence": sentence}
