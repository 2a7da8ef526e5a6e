"""Turn a run into the data that the player replays. docs/watch.md describes it."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from nqueens_lib.drawing import Drawing, Shape
from nqueens_lib.engine.languages.capture import AskedForInput
from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.tracing.branches import cost, tree_of
from nqueens_lib.engine.tracing.events import TOP_LEVEL, Call, Invocation, Value, Variables
from nqueens_lib.engine.tracing.findings import changed_result
from nqueens_lib.engine.tracing.run import Run, code
from nqueens_lib.engine.tracing.view import View, at_each_step
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.wording import clip, joined, plural

RESULT_WIDTH = 4000
VALUE_WIDTH = 300
BRIEF = 40  # characters of a value that fit into a sentence
MAX_VARIABLES = 40
MAX_MASK = 64
FRAME = ("rows", "cols", "ground", "box")
BLAME = ("step", "line", "why", "squares", "cause")
JUMPS = {"continue": "skips to the loop's next turn", "break": "leaves the loop"}


class Table:
    """Rows that are stored once, and named by their indexes."""

    def __init__(self) -> None:
        self._indexes: dict[Any, int] = {}

    def index(self, row: Hashable) -> int:
        """Return a row's index, and add the row if it is new."""
        return self._indexes.setdefault(row, len(self._indexes))

    @property
    def rows(self) -> list[Any]:
        return list(self._indexes)


def pack(fields: Mapping[str, Iterable[Hashable]]) -> dict[str, Any]:
    """Store steps field by field: each distinct value once, and which one each step picks.

    >>> pack({"line": [7, 7, 9]})
    {'line': {'picks': [0, 0, 1], 'values': [7, 9]}}
    """
    tables = {name: Table() for name in fields}
    return {
        name: {"picks": list(map(table.index, fields[name])), "values": table.rows}
        for name, table in tables.items()
    }


def unpack(steps: Mapping[str, Any], name: str) -> Sequence[Any]:
    """Return one field's value at each step."""
    return [steps[name]["values"][pick] for pick in steps[name]["picks"]]


def drawing_at(data: Mapping[str, Any], step: int) -> Drawing | None:
    """Return the picture of one step, from the player's data."""
    if not (picture := data["picture"]):
        return None
    fields = data["steps"]["drawing"], data["steps"]["alt"]
    own, alt = (field["values"][field["picks"][step]] for field in fields)
    shapes = [picture["shapes"][index] for index in (*picture["always"], *own)]
    frame = {name: picture[name] for name in FRAME}
    return Drawing.from_data(frame | {"shapes": shapes, "alt": alt})


def to_player_data(view: View, wrong: Finding | None) -> dict[str, Any]:
    """Return all of the player's data that comes from the run itself."""
    run, panels = view.run, _Panels(view)
    seen = None if wrong or run.asked.is_trusted else changed_result(run)
    tree, current = tree_of(view)
    fields = _fields(view, panels)
    fields["node"] = current
    fields["nodes"] = [max(1, bisect_right(tree["first"], step)) for step in range(len(current))]
    picture, drawn = _pictures(view, wrong)
    written = [at for at, text in enumerate(run.asked.source.split("\n"), 1) if text.strip()]
    has_crashed = not isinstance(run.error, OutOfLines | SystemExit | AskedForInput | None)
    has_failed = run.has_failed and bool(run.result or run.asked.problem)  # and not only stopped
    return {
        "source": run.asked.source,
        "listed": [list(range(written[0], written[-1] + 1))] if written else None,
        "board": view.name,
        "n": view.n,
        "cut_short": run.cut_short,
        "notice": _notice(run, wrong),
        "has_failed": has_failed or has_crashed or wrong is not None,
        "first_wrong": wrong and {name: getattr(wrong, name) for name in BLAME},
        "observations": [{"step": seen.step, "text": seen.text}] if seen else [],
        "printed": run.trace.printed,
        "returned": clip(run.result.text, RESULT_WIDTH) if run.result else "",
        "calls": panels.calls.rows,
        "variables": panels.variables.rows,
        "picture": picture,
        "tree": tree | {"calls": [fields["stack"][step] for step in tree["first"]]},
        "cost": cost(run, current),
        "steps": pack(fields | drawn),
    }


def _notice(run: Run, wrong: Finding | None) -> str | None:
    if isinstance(run.error, AskedForInput):
        return "The program asks for input, and Watch has none. Write the values into the code."
    if run.cut_short:
        stops = f"The recording stops after {plural(len(run.events), 'step')}, before the run ends."
        has_crashed = not isinstance(run.error, OutOfLines | SystemExit | None)
        return stops + f" Later it raises {code(type(run.error).__name__)}." * has_crashed
    if run.has_failed and run.result and not wrong:
        return "The result is wrong, but Watch has found no step to blame."
    return None


def _pictures(view: View, wrong: Finding | None) -> tuple[dict[str, Any] | None, dict[str, Any]]:
    drawn = {step: each for step in range(len(view.run.events)) if (each := view.drawing(step))}
    if not drawn:
        return None, {}
    drawings = at_each_step(view.run, drawn)
    if wrong and wrong.step is not None and wrong.squares:
        shapes = [shape for shape in drawings[wrong.step].shapes if shape.kind != "frame"]
        shapes += [Shape("tint", *square, "conflict", 0.25) for square in wrong.squares]
        shapes += [Shape("frame", *square, "conflict") for square in wrong.squares]
        drawings[wrong.step] = replace(drawings[wrong.step], shapes=tuple(shapes))
    return _packed(drawings)


def _packed(drawings: Sequence[Drawing]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the `picture`, which has each shape once, and the fields of the steps that use it."""
    shapes, distinct, first = Table(), {id(each): each for each in drawings}, drawings[0]
    always = set(first.shapes).intersection(*(each.shapes for each in distinct.values()))
    picks = {
        key: tuple(shapes.index(shape) for shape in each.shapes if shape not in always)
        for key, each in distinct.items()
    }
    picture = {name: getattr(first, name) for name in FRAME}
    picture["always"] = [shapes.index(shape) for shape in first.shapes if shape in always]
    fields = {"drawing": [picks[id(each)] for each in drawings], "alt": [d.alt for d in drawings]}
    return picture | {"shapes": shapes.rows}, fields


def _fields(view: View, panels: "_Panels") -> dict[str, list[Any]]:
    run = view.run
    events, changed, saved = run.events, list(_changes(run)), [save.step for save in run.saves.all]
    actions: list[str] = [event.kind for event in events]
    if actions[-1] == "return" and not run.cut_short:
        actions[-1] = "end"
    sentences = [_sentence(run, step, names) for step, names in enumerate(changed)]
    for step in range(len(events)):
        if move := view.move(step):
            actions[step] = move[0] if actions[step] == "line" else actions[step]
            sentences[step] += f" {move[1]}"
    earlier = run.saves.tally - len(saved)  # A list of results may begin with one.
    for step in dict.fromkeys(saved):
        actions[step] = "solution"
        sentences[step] += f" That is result {earlier + bisect_right(saved, step):,}."
    return {
        "action": actions,
        "sentence": sentences,
        "line": [event.line for event in events],
        "stack": [panels.stack(event.call) for event in events],
        "depth": [event.call.depth for event in events],
        "locals": [panels.listed(event.call.values) for event in events],
        "outer": [panels.listed(event.call.outer) for event in events],
        "changed": changed,
        "printed": [event.printed for event in events],
    }


class _Panels:
    """The tables of calls and variables, and each step's indexes into them."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.calls, self.variables = Table(), Table()
        self._row = cache(self._variable)
        self._listed: dict[int, tuple[int, ...]] = {}
        self._stacks: dict[Invocation, tuple[int | None, int]] = {}

    def stack(self, call: Call) -> int:
        """Return a call's index. Ask in the order of the steps, so that its caller is known."""
        caller = call.caller and self._stacks[call.caller.invocation][1]
        known = self._stacks.get(call.invocation)
        if known is None or known[0] != caller:
            known = caller, self.calls.index((call.invocation.in_full(), caller))
            self._stacks[call.invocation] = known
        return known[1]

    def listed(self, variables: Variables) -> tuple[int, ...]:
        """Return the indexes of some variables."""
        if (key := id(variables)) not in self._listed:
            rows = tuple(self._row(name, value) for name, value in variables.items())
            self._listed[key] = rows[:MAX_VARIABLES]
        return self._listed[key]

    def _variable(self, name: str, value: Value) -> int:
        is_mask = type(value.plain) is int and self._view.run.outline.is_mask(name)
        written = _bits(value.plain, self._view.n or 0) if is_mask else None
        return self.variables.index((name, clip(value.text, VALUE_WIDTH), written))


def _bits(mask: int, n: int) -> str | None:
    """Write a mask with its lowest bit first, and a bar at the edge of a board of n columns.

    >>> _bits(6, 4), _bits(48, 4), _bits(~6, 4), _bits(6, 0)
    ('0110', '0000|11', '1001|1…', '011')
    """
    width = max(1, n, mask.bit_length()) + (mask < 0)
    if width > MAX_MASK:
        return None
    bits = "".join(str(mask >> bit & 1) for bit in range(width)) + "…" * (mask < 0)
    return "|".join(filter(None, (bits[:n], bits[n:])))


def _changes(run: Run) -> Iterator[tuple[str, ...]]:
    """Yield the names that each step changed, since its own call was last seen."""
    seen: dict[Invocation, Variables] = {}
    outer: Variables = {}
    for kind, call, *_ in run.events:
        names = _differing(seen.get(call.invocation, {}), call.values)
        names += [name for name in _differing(outer, call.outer) if name in outer]
        seen[call.invocation], outer = call.values, call.outer
        if kind == "call" and call.caller:
            seen[call.caller.invocation] = call.caller.values
        yield tuple(names)


def _differing(old: Variables, new: Variables) -> list[str]:
    return [] if old is new else [name for name, value in new.items() if old.get(name) is not value]


def _sentence(run: Run, step: int, changed: Sequence[str]) -> str:
    """Tell a step from its event alone, with the variables that it changed."""
    event = run.events[step]
    line, call = f"Line {event.line}", event.call.invocation
    result = code(event.result.text) if event.result else ""
    if event.kind in ("call", "return") and call.function == TOP_LEVEL:
        return "The program begins." if event.kind == "call" else "The program ends."
    if event.kind == "call":
        return f"{line} calls {code(call)}." if event.call.caller else f"{code(call)} begins."
    if event.kind == "return":
        is_empty = event.result is None or event.result.plain is None
        return f"{code(call)} returns." if is_empty else f"{code(call)} returns {result}."
    if event.kind != "line":
        return f"{line} {'yields' if event.kind == 'yield' else 'raises'} {result}."
    if changed:
        value = event.call.values.get(changed[0]) or event.call.outer[changed[0]]
        names = f"{len(changed)} variables" if len(changed) > 4 else joined(map(code, changed))
        is_brief = len(changed) == 1 and len(value.text) <= BRIEF
        if run.events[step - 1].kind == "return":  # The change may be that call's work.
            what = f"{names} is {code(value.text)}" if is_brief else f"{names} changed"
            return f"After the call on line {event.line}, {what}."
        if is_brief:
            return f"{line} sets {names} to {code(value.text)}."
        return f"{line} changes {names}."
    if step and event.printed > run.events[step - 1].printed:
        return f"{line} prints."
    return _decision(run, step) or f"{line} {_deed(run, step)}."


def _decision(run: Run, step: int) -> str | None:
    """A test was true if the same call goes on inside the statement's body."""
    event = run.events[step]
    kind, _, body = run.outline.at(event.line)
    if not body or event.line in body or step + 1 == len(run.events):
        return None
    after = run.events[step + 1].call.stack()
    line = next((call.line for call in after if call.invocation is event.call.invocation), None)
    if line is None:
        return None
    if kind == "for":
        return None if line in body else f"The loop in line {event.line} ends."
    return f"The test in line {event.line} is {'true' if line in body else 'false'}."


def _deed(run: Run, step: int) -> str:
    """Say something of a line that changes no variable."""
    statement = run.outline.at(run.events[step].line)
    if statement.kind == "define":
        return f"defines {code(statement.name)}"
    if run.events[step - 1].kind == "return":
        return "is done, now that its call has returned"
    return JUMPS.get(statement.kind, "runs")
