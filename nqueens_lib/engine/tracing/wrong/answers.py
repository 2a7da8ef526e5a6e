"""The harms of any search for a list of answers: one too many, one twice, or one missing."""

from collections.abc import Callable
from typing import Any

from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves
from nqueens_lib.engine.tracing.sentences import code
from nqueens_lib.engine.tracing.wrong.findings import blame, earliest


def harm(run: Run, saves: Saves) -> WrongStep | None:
    """Compare what was saved with the answers. It counts only if the result is made of it."""
    expected, result = run.asked.expected, run.result and run.result.plain
    if not isinstance(expected, list) or not isinstance(result, tuple | frozenset):
        return None
    key = _key(run, expected)
    items = [key(save.item) for save in saves.all]
    given = set(map(key, result))
    if not set(items) <= given and not run.cut_short:
        return None
    answers = {key(run.freeze(answer).plain): answer for answer in expected}
    missing = [answer for lost, answer in answers.items() if lost not in given]
    is_repeated = len(given) < len(result)
    return earliest(
        _wrong_save(run, saves, items, answers, is_repeated=is_repeated),
        *(_passed_by(run, saves, answer) for answer in missing[:20] if not run.cut_short),
    )


def _key(run: Run, expected: list[Any]) -> Callable[[Any], Any]:
    """Ask the oracle whether the order inside an answer matters, by turning one around."""
    for at, answer in enumerate(expected):
        if isinstance(answer, list) and answer != answer[::-1]:
            turned = [*expected[:at], answer[::-1], *expected[at + 1 :]]
            if run.asked.accepts and not run.asked.accepts(turned):
                break
            return lambda item: tuple(sorted(item, key=repr)) if type(item) is tuple else item
    return lambda item: item


def _wrong_save(
    run: Run, saves: Saves, items: list[Any], answers: dict[Any, Any], *, is_repeated: bool
) -> WrongStep | None:
    seen = set()
    for save, item in zip(saves.all, items, strict=True):
        written = save.written
        if item not in answers:
            return blame(run, save.step, f"{save.verb} {written}, which is not one of the answers")
        if item in seen and is_repeated:
            return blame(run, save.step, f"{save.verb} {written}, an answer that it has already")
        seen.add(item)
    return None


def _passed_by(run: Run, saves: Saves, answer: Any) -> WrongStep | None:
    """Find the last call that comes closest to an answer, by the path that the search builds."""
    goal = tuple(answer) if isinstance(answer, list | tuple | str) else None
    name = _path(run, saves)
    if len(run.tree.nodes) == 2:
        what = f"ends the search's first call, which never goes deeper to find {code(repr(answer))}"
        return blame(run, run.tree.nodes[1].last, what) if answer else None
    if goal is None or name is None:
        return None
    on_the_way = [
        (len(value.plain), node.last, value)
        for node in run.tree.nodes[1:]
        if (value := run.tree.variable(name, node.first))
        and isinstance(value.plain, tuple | str)
        and tuple(value.plain) == goal[: len(value.plain)]
    ]
    if not on_the_way:
        return None
    length, step, value = max(on_the_way, key=lambda found: found[:2])
    where = f"ends a call that began with {code(name)} as {code(value.text)}"
    if length == len(goal):
        return blame(run, step, f"{where}, and that answer is never saved")
    what = f"{where}, and the search never goes on to the answer {code(repr(answer))}"
    return blame(run, step, what)


def _path(run: Run, saves: Saves) -> str | None:
    """The path begins empty, and no call has more than one item of it that its caller has not."""
    nodes = run.tree.nodes[1:]
    for name, start in run.tree.scope(nodes[0].first).items() if nodes else ():
        if name == saves.name or start.plain not in ((), ""):
            continue
        paths: dict[Any, Any] = {
            node: getattr(run.tree.variable(name, node.first), "plain", None) for node in nodes
        }
        if any(paths.values()) and all(
            isinstance(path, tuple | str) and paths.get(node.parent, path) in (path, path[:-1])
            for node, path in paths.items()
        ):
            return name
    return None
