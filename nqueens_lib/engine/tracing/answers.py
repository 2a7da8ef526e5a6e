"""The harms of any search whose result is wrong: an answer too many, one twice, or one missing."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from nqueens_lib.engine.tracing.events import Value
from nqueens_lib.engine.tracing.run import Node, Run, code, earliest
from nqueens_lib.engine.tracing.saves import Save, amounts, is_count
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.wording import plural

MAX_MISSING = 20
SEPARATOR = re.compile(r"->|[ .,/]")
FAILURES = ("", "False", "false", "0", "-1", "None", "null", "[]", "''")


def harm(run: Run) -> Finding | None:
    """Compare what the search did with the result that was expected."""
    if lists_answers(run):
        return _in_the_list(run)
    if run.result is None or run.cut_short:
        return None
    result, expected = run.result.plain, run.asked.expected
    if type(result) is int and type(expected) is int:
        return _counted_too_many(run) or _passed_the_mark(run) or _extreme_returned(run)
    return _origin(run) if result and not expected else None


def lists_answers(run: Run) -> bool:
    """A list may also be one answer, such as a path, from a search that stops when it has it."""
    if not isinstance(run.asked.expected, list | tuple | set):
        return False
    if run.result and not isinstance(run.result.plain, tuple | frozenset):
        return False
    top = run.nodes[0].result if run.nodes else None
    decides = top is not None and type(top.plain) is bool and _origin(run, top) is not None
    if decides and run.saves.name and all(not run.node_at[s.step].children for s in run.saves.all):
        return True
    return not decides and (bool(run.saves.name or run.saves.all) or not _origin(run))


def strangers(run: Run) -> list[Save]:
    """List what was saved and is no answer, as far as the result is made of what was saved."""
    key, given = _key(run), run.result.items if run.result else None
    answers = set(map(key, run.trace.freeze(run.asked.expected).items))
    saves = [save for save in _saves(run) if save.item and save.item.is_whole]
    if not run.trace.freeze(run.asked.expected).is_whole:
        return []
    if given is None:  # It has crashed, and might have brought them into another form later.
        forms = set(map(type, answers))
        saves = [save for save in saves if save.item and type(key(save.item)) in forms]
    else:
        kept = set(map(key, given))
        saves = [save for save in saves if save.item and key(save.item) in kept]
    return [save for save in saves if save.item and key(save.item) not in answers]


def _in_the_list(run: Run) -> Finding | None:
    found = [
        run.blame(step, f"{verb} {code(item.text)}, which is not one of the answers")
        for step, verb, item in strangers(run)[:1]
        if item
    ]
    if run.result is None or not run.result.is_whole:
        return earliest(*found)
    key, saves = _key(run), _saves(run)
    given = set(map(key, run.result.items))
    if not run.cut_short and any(
        save.item is None or key(save.item) not in given for save in saves
    ):
        return None  # The result is made later, and may only be in the wrong form.
    answers = run.trace.freeze(run.asked.expected).items
    missing = [answer for answer in answers if answer.is_whole and key(answer) not in given]
    passed = [_passed_by(run, answer) for answer in missing[:MAX_MISSING] if not run.cut_short]
    is_repeated = len(run.result.items) - len(given) > len(answers) - len(set(map(key, answers)))
    return earliest(*found, _repeat(run, saves, key) if is_repeated else None, *passed)


def _saves(run: Run) -> list[Save]:
    """Where each call builds on the lists of those below it, the first call saves the answers."""
    saves, given = run.saves.all, run.result.items if run.result else ()
    if not run.nodes or (saves and (run.saves.name or saves[0].item in given)):
        return saves
    top = run.nodes[0]
    steps = [step for step in range(top.first, top.last) if run.node_at[step] is top]
    for name in sorted(run.outline.grown):
        if run.variable(name, top.last) is run.result:
            held = [(step, value) for step in steps if (value := run.variable(name, step))]
            return [
                Save(step, "saves", item)
                for (_, old), (step, new) in pairwise(held)
                for item in new.items[len(old.items) :]
            ]
    return saves


def _key(run: Run) -> Callable[[Value], Any]:
    """Ask the oracle whether the order inside an answer matters, by turning one around."""
    expected = list(run.asked.expected)
    for at, answer in enumerate(expected):
        if isinstance(answer, list) and answer != answer[::-1]:
            turned = [*expected[:at], answer[::-1], *expected[at + 1 :]]
            if run.asked.accepts and not run.asked.accepts(turned):
                break
            return lambda item: tuple(sorted(item.plain, key=repr)) if item.items else item.plain
    return lambda item: item.plain


def _repeat(run: Run, saves: list[Save], key: Callable[[Value], Any]) -> Finding | None:
    seen = set()
    for step, verb, item in saves:
        if item and key(item) in seen:
            return run.blame(step, f"{verb} {code(item.text)}, an answer that it has already")
        seen.add(item and key(item))
    return None


def _passed_by(run: Run, answer: Value) -> Finding | None:
    """Find the last call that comes closest to an answer, by the path that the search builds."""
    if len(run.nodes) == 1:
        what = f"ends the search's first call, which never goes deeper to find {code(answer.text)}"
        return run.blame(run.nodes[0].last, what) if answer.plain else None
    if not isinstance(answer.plain, tuple | str):
        return None
    is_text = isinstance(answer.plain, str)
    separator = [*SEPARATOR.findall(answer.plain), ""][0] if is_text else None
    goal = _parts(answer, separator)
    for name, paths in _paths(run, separator):
        is_array = len({len(path.plain) for path in paths.values()}) == 1
        on_the_way = [  # In an array of a fixed length, each call has settled one more item.
            (len(parts), node.last, node)
            for node, path in paths.items()
            if (parts := _parts(path, separator)[: node.depth - 1 if is_array else None])
            == goal[: len(parts)]
        ]
        if not on_the_way:
            continue
        length, step, node = max(on_the_way, key=lambda near: near[:2])
        where = f"ends a call that began with {code(name)} as {code(paths[node].text)}"
        if length < len(goal):
            lost = f"the search never goes on to the answer {code(answer.text)}"
            return run.blame(step, f"{where}, and {lost}")
        return never_true(run, node) or run.blame(step, f"{where}, and that answer is never saved")
    return None


def _parts(value: Value, separator: str | None) -> tuple[Any, ...]:
    """Split a path or an answer into its choices. `['1', '2']` is on the way to `'1.2.3'`."""
    if separator is None:
        return tuple(value.plain)
    pieces = [value.plain] if isinstance(value.plain, str) else map(str, value.plain)
    splits = (piece.split(separator) if separator else piece for piece in pieces)
    return tuple(part for parts in splits for part in parts if part)


def _paths(run: Run, separator: str | None) -> Iterator[tuple[str, dict[Node, Value]]]:
    """Yield what may be the path. It grows on the way down, or it is an array that gets saved."""
    for name in run.scope(run.nodes[0].first) if run.nodes else ():
        paths = {node: value for node in run.nodes if (value := run.variable(name, node.first))}
        are_sequences = all(type(path.plain) in (tuple, str) for path in paths.values())
        if name == run.saves.name or not are_sequences or len(set(paths.values())) < 2:
            continue
        pairs = [(paths[n.parent].plain, paths[n].plain) for n in paths if n.parent in paths]
        is_saved = any(
            _parts(paths[run.node_at[step]], separator) == _parts(item, separator)
            for step, _, item in run.saves.all
            if item and type(item.plain) in (tuple, str) and run.node_at[step] in paths
        )
        is_growing = all(new[: len(old)] == old for old, new in pairs)
        if is_saved or (is_growing and run.outline.is_consulted(name)):
            yield name, paths


def never_true(run: Run, node: Node) -> Finding | None:
    """Find a test in this call that stands before a save, and that no call has ever passed."""
    ran = {event.line for event in run.events}
    for step in range(node.first + 1, node.last + 1):
        test = run.outline.at(line := run.events[step].line)
        if run.node_at[step] is not node or test.kind != "if" or ran.intersection(test.body):
            continue
        for guarded in test.body:
            kind, name, _ = run.outline.at(guarded)
            if kind == "grow" or (kind == "return" and name not in FAILURES):
                where = f"in {code(run.invocation(node))}, and in every other call"
                why = f"The test in line {line} is false {where}, so line {guarded} never runs."
                return Finding("no-end-condition", why, line, step)
    return None


def _counted_too_many(run: Run) -> Finding | None:
    saves, wanted = run.saves, run.asked.expected
    if not saves.tally == len(saves.all) == run.amount or not 0 <= wanted < saves.tally:
        return None
    what = f"counts result {wanted + 1:,}, though the input has {plural(wanted, 'result')}"
    doubt = ". This one or an earlier one is too many" if wanted else ""
    return run.blame(saves.all[wanted].step, what + doubt)


def _passed_the_mark(run: Run) -> Finding | None:
    """Find where a record, such as the longest length so far, goes past the right one."""
    wanted = run.asked.expected
    for (function, name), history in run.histories.items():
        if function or len(history) < 2 or not is_count(history):
            continue
        held = amounts(history)
        sign = 1 if held[-1] > wanted else -1
        is_steady = all((new - old) * sign > 0 for old, new in pairwise(held))
        if is_steady and held[-1] == run.amount:
            step, value = next(at for at, n in zip(history, held) if (n - wanted) * sign > 0)
            side = "above" if sign > 0 else "below"
            what = f"sets {code(name)} to {code(value.text)}, which is {side} the right result"
            return run.blame(step, f"{what}, {code(wanted)}")
    return None


def _extreme_returned(run: Run) -> Finding | None:
    """A maximum that is too large is wrong where it was made. One that is too small is not."""
    numbers = {
        n.result.plain for n in run.nodes if n.result and type(n.result.plain) in (int, float)
    }
    pick = max if (run.amount or 0) > run.asked.expected else min
    is_extreme = run.amount and len(numbers) > 1 and run.amount == pick(numbers)
    return _origin(run) if is_extreme else None


def _origin(run: Run, result: Value | None = None) -> Finding | None:
    """Follow the result back down the calls that passed it up."""
    node, result = run.root, result or run.result
    while below := [child for child in node.children if child.result is result]:
        node = below[-1]
    if result is None or node.depth < 1:
        return None
    what = f"returns {code(result.text)} from {code(run.invocation(node))}"
    right = code(run.trace.freeze(run.asked.expected).text)
    return run.blame(node.last, f"{what}, and that becomes the result, where {right} is expected")
