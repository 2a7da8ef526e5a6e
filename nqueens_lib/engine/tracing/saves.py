"""Find the steps at which a run saves, counts, yields or prints a result."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from nqueens_lib.engine.tracing.events import History
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.sentences import code
from nqueens_lib.engine.tracing.values import Entries, Value, size


class Save(NamedTuple):
    """One result. Its `item` is `...` if it was only counted or printed."""

    step: int
    verb: str
    item: Any = ...

    @property
    def written(self) -> str:
        """The item, quoted for a sentence."""
        return code(repr(list(self.item) if type(self.item) is tuple else self.item))


class Saves(NamedTuple):
    """A run's results, and the name and history of the variable that collects them, if one does."""

    all: list[Save]
    name: str = ""
    history: History = ()


def find_saves(run: Run) -> Saves:
    """Try each way of keeping results, and prefer one that adds up to what the run returned."""
    collectors = sorted(_collectors(run), key=lambda way: way.history[-1][1] is not run.result)
    ways = [way for way in (*collectors, *_other_ways(run)) if way.all]
    if run.result and not run.cut_short:
        for way in ways:
            if tally(way) == run.amount:
                return way
    return next((way for way in ways if _is_at_leaves(run, way)), Saves([]))


def tally(saves: Saves) -> int:
    """Count the results, with any that the collector held from the start."""
    return amounts(saves.history)[-1] if saves.history else len(saves.all)


def is_count(history: History) -> bool:
    """Is this a number throughout? It may sit in a box, as in `count = [0]`."""
    return all(type(_unboxed(value.plain)) is int for _, value in history)


def amounts(history: History) -> list[int]:
    """Read each value as a number of results, or as -1 if it is none."""
    plains = [value.plain for _, value in history]
    if is_count(history):
        return list(map(_unboxed, plains))
    return [-1 if (amount := size(plain)) is None else amount for plain in plains]


def _unboxed(plain: Any) -> Any:
    return plain[0] if type(plain) is tuple and len(plain) == 1 else plain


def _collectors(run: Run) -> Iterator[Saves]:
    """A collector only ever grows, and a loop does not run through it."""
    for (function, name), history in run.histories.items():
        if _is_each_calls_own(run, function, name):
            continue
        held = amounts(history)
        if not is_count(history) and name not in run.outline.grown:
            continue
        if held[0] < 0 or held != sorted(held) or not _is_added_to(run, history):
            continue
        saves = [
            Save(step, "counts" if item is ... else "saves", item)
            for ((_, old), (step, new)), (few, more) in zip(
                pairwise(history), pairwise(held), strict=True
            )
            for item in _added(old, new, more - few)
        ]
        yield Saves(saves, name, history)


def _is_each_calls_own(run: Run, function: str, name: str) -> bool:
    """A subtotal in each call of the search is no one collector. A list that is passed down is."""
    search = next(iter(run.tree.node_of), None)
    if search is None or search.function != function:
        return False
    return name not in search.arguments or type(search.arguments[name].plain) is int


def _is_added_to(run: Run, history: History) -> bool:
    """Did it grow by a line's work? Passing `row + 1` down or stepping a loop is not that."""
    growth = zip(history[1:], pairwise(amounts(history)), strict=True)
    events = [run.events[step] for (step, _), (few, more) in growth if few != more]
    statements = [run.outline.statements.get(event.line) for event in events]
    is_searching = len(run.tree.nodes) > 1
    return (
        all(event.kind != "call" for event in events)
        and not any(isinstance(statement, ast.For) for statement in statements)
        and (not is_searching or any(run.tree.node_at[step].parent for step, _ in history[1:]))
    )


def _added(old: Value, new: Value, count: int) -> list[Any]:
    if isinstance(new.plain, frozenset) and isinstance(old.plain, frozenset):
        return list(new.plain - old.plain)
    if type(new.plain) is tuple and len(new.plain) > (size(old.plain) or 0):
        return list(new.plain[-count:])
    return [] if isinstance(new.plain, Entries) else [...] * min(count, 2)


def _other_ways(run: Run) -> Iterator[Saves]:
    yield Saves(list(_yields(run)))
    yield Saves(list(_returns(run)))
    prints = {
        run.tree.node_at[step]: Save(step, "prints")
        for step, (before, event) in enumerate(pairwise(run.events), start=1)
        if event.printed > before.printed and run.tree.node_at[step].parent
    }
    yield Saves(list(prints.values()))


def _yields(run: Run) -> Iterator[Save]:
    """A result is what leaves the search. It was found where it first set out on its way up."""
    tree, origin = run.tree, None
    for step, (kind, call, result, _) in enumerate(run.events):
        if kind != "yield" or not result or (tree.node_of and call.invocation not in tree.node_of):
            continue
        if origin is None or run.events[origin].result is not result:
            origin = step
        node, taker = tree.node_at[step], tree.node_at[min(step + 1, len(run.events) - 1)]
        if taker is tree.root or taker.depth >= node.depth:
            yield Save(origin, "yields", result.plain)
            origin = None


def _returns(run: Run) -> Iterator[Save]:
    """A call at the bottom of the search may `return 1`, `True` or `[board]`."""
    for node in run.tree.nodes[1:]:
        event = run.events[node.last]
        statement = run.outline.statements.get(event.line)
        if node.children or event.kind != "return" or not isinstance(statement, ast.Return):
            continue
        plain = event.result and event.result.plain
        if plain == 1 and not isinstance(statement.value, ast.Name):
            yield Save(node.last, "counts" if plain is not True else "accepts")
        elif isinstance(statement.value, ast.List) and size(plain) == 1 and plain != ((),):
            yield Save(node.last, "saves", plain[0])  # type: ignore[index]


def _is_at_leaves(run: Run, saves: Saves) -> bool:
    """With no total to go by, trust what happens once in calls that make no further call."""
    nodes = Counter(run.tree.node_at[step] for step in {save.step for save in saves.all})
    leaves = sum(not node.children for node in run.tree.nodes[1:])
    if len(run.tree.nodes) == 1:
        return any(isinstance(save.item, tuple) for save in saves.all)
    is_every_leaf = saves.all[0].verb == "prints" and len(nodes) == leaves > 1
    return not is_every_leaf and all(not node.children and node.parent for node in nodes)
