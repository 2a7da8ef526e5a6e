"""A reading says where the queens stand at a step. These are all that a run offers."""

import ast
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any

from nqueens_lib.board import Square
from nqueens_lib.engine.languages.syntax import nodes_in
from nqueens_lib.engine.tracing.boards.decoders import (
    NONE,
    Decoder,
    Form,
    Queens,
    ToColumn,
    decoders,
    numberings,
    on_board,
)
from nqueens_lib.engine.tracing.events import Call, History
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.tree import Node
from nqueens_lib.engine.tracing.values import Value

SAMPLES = 12

Lookup = Callable[[int], Value | None]
Choice = Callable[[Call, int], Square | None]
"""Takes a waiting call and the number of queens so far."""


@dataclass(frozen=True, eq=False)
class Reading:
    """One guess at where a program keeps its queens."""

    form: Form
    name: str
    at: Callable[[int], Queens | None]
    """Ask for the steps in order. None means that the value is missing, or is no board."""
    steps: Sequence[int] = ()
    """Without a search to follow, the steps at which the board may change."""


def in_the_search(run: Run, n: int, entries: Sequence[int]) -> Iterator[Reading]:
    """Offer what the calls of a search can see, and the choices of those that wait."""
    scopes = list(map(run.tree.scope, entries))
    for name in dict.fromkeys(name for scope in scopes for name in scope):
        plains = list(dict.fromkeys(scope[name].plain for scope in scopes if name in scope))
        for form, decode in _decoders(run, name, plains, n) if len(plains) > 1 else ():
            whole = _reader(partial(run.tree.variable, name), form, decode)
            yield Reading(form, name, whole)
            if form == "columns":  # an array whose later rows are stale
                for spare in (-1, 0):
                    rows = partial(_depth, run, spare)
                    yield Reading(form, name, partial(_first_rows, whole, rows))
    yield from _choices(run, n, entries)


def _decoders(run: Run, name: str, plains: Sequence[Any], n: int) -> Iterator[tuple[Form, Decoder]]:
    """A number is a board only if it is used as a mask, and a growing path has no empty rows."""
    samples = plains[:SAMPLES]
    if type(samples[0]) is int and not run.outline.is_mask(name):
        return
    is_path = samples[0] in ((), "")
    paths = [path[-n:] for path in plains if is_path and type(path) in (tuple, str)]
    for form, decode in decoders(samples, n):
        if form != "columns" or all(len(decode(path) or ()) == len(path) for path in paths):
            yield form, decode


def in_the_variables(run: Run, n: int) -> Iterator[Reading]:
    """Offer each variable by itself, for a program that loops or keeps its own stack."""
    for (function, name), history in run.histories.items():
        steps = [step for step, _ in history]
        samples = [value.plain for _, value in history[:SAMPLES]]
        pointers = [
            pointer
            for variable, pointer in run.histories.items()
            if variable.function in (function, "") and (name, variable.name) in run.outline.stores
        ]
        for form, decode in _decoders(run, name, samples, n) if len(history) > 1 else ():
            whole = _reader(partial(_as_of, history, steps), form, decode)
            yield Reading(form, name, whole, steps)
            for pointer in pointers if form == "columns" else ():
                moves = [step for step, _ in pointer]
                for spare in (1, 0, -1):
                    rows = partial(_pointed, pointer, moves, spare)
                    at = partial(_first_rows, whole, rows)
                    yield Reading(form, name, at, sorted({*steps, *moves}))


def _reader(lookup: Lookup, form: Form, decode: Decoder) -> Callable[[int], Queens | None]:
    def of_value(value: Value | None) -> Queens | None:
        return decode(value.plain) if value else None

    # Taken columns are read by what came before them, so they cannot be remembered for long.
    remembered = lru_cache(1 if form == "taken" else None)(of_value)
    return lambda step: remembered(lookup(step))


def _as_of(history: History, steps: Sequence[int], step: int) -> Value | None:
    known = bisect_right(steps, step)
    return history[known - 1][1] if known else None


def _depth(run: Run, spare: int, step: int) -> int:
    return run.tree.node_at[step].depth + spare


def _pointed(pointer: History, moves: Sequence[int], spare: int, step: int) -> int:
    value = _as_of(pointer, moves, step)
    return value.plain + spare if value and type(value.plain) is int else 0


def _first_rows(
    whole: Callable[[int], Queens | None], rows: Callable[[int], int], step: int
) -> Queens | None:
    queens, count = whole(step), rows(step)
    return queens and frozenset(square for square in queens if square[0] < count)


def _choices(run: Run, n: int, entries: Sequence[int]) -> Iterator[Reading]:
    """Each waiting call stands in a loop, and the loop's variable is its choice."""
    waiting = [run.tree.waiting(run.tree.node_at[step]) for step in entries]
    lines = dict.fromkeys(call.line for call in waiting[::-1] if call)
    names = [tuple(_loop_names(run, line)) for line in lines]
    for index in range(max(map(len, names), default=0)):
        name_at = {line: own[index] for line, own in zip(lines, names, strict=True) if own[index:]}
        for to_column in numberings(n):
            choice = partial(_choice, name_at, to_column)
            yield Reading("choices", next(iter(name_at.values())), _along_the_stack(run, n, choice))


def _choice(name_at: dict[int, str], to_column: ToColumn, call: Call, row: int) -> Any:
    if call.line not in name_at:
        return None
    value = call.values.get(name_at[call.line])
    return row, value and to_column(value.plain)


def _along_the_stack(run: Run, n: int, choice: Choice) -> Callable[[int], Queens | None]:
    @cache
    def board(node: Node) -> Queens | None:
        above = board(node.parent) if node.parent else NONE
        call = run.tree.waiting(node)
        square = call and above is not None and choice(call, len(above))
        return on_board({*(above or ()), square}, n) if square else above

    return lambda step: [board(node) for node in run.tree.node_at[step].path()][-1]


def _loop_names(run: Run, line: int) -> Iterator[str]:
    """Yield the names that the innermost loop around a line sets, its own variable first."""
    for loop in run.outline.loops.get(line, ())[-1:]:
        names = nodes_in(loop, ast.Name)
        yield from dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store))
