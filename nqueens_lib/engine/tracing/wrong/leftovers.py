"""Find a call that has returned and left something of its choice behind."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from nqueens_lib.board import Square
from nqueens_lib.engine.tracing.events import Variables
from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves
from nqueens_lib.engine.tracing.sentences import code
from nqueens_lib.engine.tracing.tree import Node
from nqueens_lib.engine.tracing.values import Entries, Value

MAX_TURNS = 2000


class Turn(NamedTuple):
    """The steps around one child: choose, explore, and what ought to be unchoose."""

    child: Node
    before: int
    after: int
    line: int
    """The line that makes the call."""


def leftover(run: Run, saves: Saves) -> WrongStep | None:
    """Find the first turn after which the search's state is not what it was before."""
    all_turns = turns(run)[:MAX_TURNS]
    innocent = {saves.name, *_overwritten(run, all_turns)}
    for turn in all_turns:
        before, after = run.tree.scope(turn.before), run.tree.scope(turn.after)
        for name in _state(run, turn):
            old, new = before[name], after.get(name, before[name])
            if name in innocent or new is old or not _was_chosen(run, turn, name):
                continue
            if what := _difference(name, old, new):
                return left_behind(turn, what)
    return None


def left_behind(turn: Turn, what: str, *squares: Square) -> WrongStep:
    """Blame the end of a turn for what it has not undone."""
    return WrongStep(turn.after, turn.line, f"Line {turn.line} has returned, and {what}.", squares)


def turns(run: Run) -> list[Turn]:
    """List the turns that end without success, by their ends."""
    own: dict[Node, list[int]] = {node: [] for node in run.tree.nodes}
    for step, node in enumerate(run.tree.node_at):
        if run.tree.is_own(step):
            own[node].append(step)
    found = [turn for node in run.tree.nodes[1:] for turn in _turns_of(run, node, own[node])]
    return sorted(found, key=lambda turn: turn.after)


def _turns_of(run: Run, node: Node, steps: list[int]) -> Iterator[Turn]:
    """A turn is one pass of the loop around the call. Without a loop it is the whole caller."""
    events = run.events
    for child in node.children:
        caller = run.tree.waiting(child)
        if caller is None or _succeeds(run, child):
            continue
        heads = [loop.lineno for loop in run.outline.loops.get(caller.line, ())[-1:]]
        marks = [
            s for s in steps if events[s].line in heads or events[s].kind in ("call", "return")
        ]
        before = max(step for step in marks if step < child.first)
        after = next((step for step in marks if step > child.last), None)
        if after is not None and (events[after].kind != "return" or not _succeeds(run, node)):
            yield Turn(child, before, after, caller.line)


def _succeeds(run: Run, node: Node) -> bool:
    """A search that returns True keeps its choices on purpose."""
    event = run.events[node.last]
    return event.kind != "return" or bool(event.result and event.result.plain is True)


def _state(run: Run, turn: Turn) -> Variables:
    """Return what a call shares with its child: containers, and masks that it changes itself."""
    call, child = run.tree.call_at[turn.before], run.events[turn.child.first].call
    in_loop = bool(run.outline.loops.get(turn.line))
    return {
        name: value
        for name, value in run.tree.scope(turn.before).items()
        if (name not in call.values or name in child.invocation.arguments)
        and (isinstance(value.plain, tuple | frozenset) or (in_loop and run.outline.is_mask(name)))
    }


def _was_chosen(run: Run, turn: Turn, name: str) -> bool:
    """Was it changed on the way down? A cache or a list of results is changed on the way up."""
    child = turn.child
    below = child.children[0].first if child.children else None
    before = run.tree.variable(name, turn.before)
    waiting = run.tree.waiting(child)
    at_call = waiting and (waiting.values.get(name) or waiting.outer.get(name))
    if at_call is not before:
        return True
    return below is not None and run.tree.variable(name, below) is not before


def _overwritten(run: Run, all_turns: list[Turn]) -> Iterator[str]:
    """Yield the arrays in which each choice replaces the last, so that nothing needs undoing."""
    for turn in all_turns:
        entry = run.tree.scope(turn.child.first)
        for name, old in _state(run, turn).items():
            new = entry.get(name, old)
            if new is not old and any(_is_choice(name, run, *c) for c in _changed_slots(old, new)):
                yield name


def _is_choice(name: str, run: Run, old: Any, new: Any) -> bool:
    """Tell a choice from a flag, a cell of a row, a tally, or an item that is swapped."""
    if isinstance(new, str):
        return len(new) > 1
    if isinstance(new, tuple | frozenset):
        return False
    return (
        type(new) is int
        and type(old) in (int, type(None))
        and name not in run.outline.adjusted
        and not {old, new} <= {0, 1}
    )


def _changed_slots(old: Value, new: Value) -> list[tuple[Any, Any]]:
    before, after = _slots(old.plain), _slots(new.plain)
    if type(old.plain) is tuple and len(before) != len(after):
        return []
    return [(before.get(slot), item) for slot, item in after.items() if before.get(slot) != item]


def _slots(plain: Any) -> dict[Any, Any]:
    if isinstance(plain, Entries):
        return dict(plain)
    return dict(enumerate(plain)) if isinstance(plain, tuple) else {}


def _difference(name: str, before: Value, after: Value) -> str | None:
    """Say how a variable differs from what it was before the choice, as closely as can be."""
    part, old, new = name, before.plain, after.plain
    while slots := _differing_slots(old, new):
        part = f"{part}[{slots[0]!r}]"
        old, new = _slots(old).get(slots[0]), _slots(new).get(slots[0])
    if old == new or isinstance(old, Entries):
        return None
    if isinstance(old, frozenset) and isinstance(new, frozenset):
        if extra := new - old:
            return f"{code(part)} still holds {code(min(map(repr, extra)))}"
        lost = code(min(map(repr, old - new)))
        return f"{code(part)} has lost {lost}, which it held before the choice"
    if old is None:
        return f"{code(part)} is still {code(repr(new))}"
    was, now = (before.text, after.text) if part == name else (repr(old), repr(new))
    return f"{code(part)} is {code(now)}, where it was {code(was)} before the choice"


def _differing_slots(old: Any, new: Any) -> list[Any]:
    """A key that holds nothing counts as absent. A longer or reordered list is told whole."""
    before, after = _slots(old), _slots(new)
    if isinstance(old, Entries) and isinstance(new, Entries):
        return [key for key in after | before if (before.get(key) or 0) != (after.get(key) or 0)]
    if len(before) != len(after) or Counter(before.values()) == Counter(after.values()):
        return []
    return [slot for slot in before if before[slot] != after[slot]]
