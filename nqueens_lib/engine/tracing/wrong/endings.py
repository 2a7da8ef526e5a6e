"""What can go wrong in any program: it crashes, never ends, or spoils or loses what it found."""

import re
from itertools import pairwise

from nqueens_lib.engine.tracing.recording import WrongStep
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves, amounts, is_count
from nqueens_lib.engine.tracing.sentences import code
from nqueens_lib.engine.tracing.values import Value, size
from nqueens_lib.engine.tracing.wrong.findings import blame
from nqueens_lib.wording import plural

DEEP = 500  # calls, which no search that is merely slow reaches


def crash(run: Run) -> WrongStep | None:
    """Name the line that crashes. Endless recursion has gone wrong long before it does."""
    if isinstance(run.error, RecursionError):
        return endless_recursion(run)
    last = run.events[-1]
    if run.cut_short or last.kind != "crash":
        return None
    return blame(run, len(run.events) - 1, f"raises {code(type(run.error).__name__)}")


def endless_recursion(run: Run) -> WrongStep | None:
    """Find the first waiting call that repeats its caller, or else lies below the last row."""
    return _repeated_call(run) or _too_deep(run)


def no_progress(run: Run) -> WrongStep | None:
    """Find where a run that does not end first comes back to a state that it never leaves."""
    seen: dict[object, int] = {}
    states = []
    for step, (kind, call, *_) in enumerate(run.events):
        state = kind, call.line, call.depth, *call.values.values(), *call.outer.values()
        states.append(seen.setdefault(state, step))
    last = len(states) - 1
    period = next((gap for gap in range(1, last // 4) if states[last - gap] == states[last]), 0)
    end = run.events[last].call
    if not period or any(map(_is_shortened, (end.outer | end.values).values())):
        return None
    start = last - period
    while start and states[start - 1] == states[start - 1 + period]:
        start -= 1
    if start > last // 2:
        return None
    cycle = range(start + period, start + 2 * period)
    step = min(cycle, key=lambda step: (run.events[step].call.depth, run.events[step].line))
    what = "comes round again with every variable as it was, and so on until it is stopped"
    return blame(run, step, what)


def spoiled_results(run: Run, saves: Saves) -> WrongStep | None:
    """Find results that were there before the call, or that change after they were saved."""
    return _old_results(run) or _changed_result(run, saves)


def lost_results(run: Run, saves: Saves) -> WrongStep | None:
    """The search has done no harm, so look at what was made of its work."""
    last, wanted = len(run.events) - 1, size(run.asked.expected)
    if run.cut_short or run.result is None or run.events[last].kind != "return":
        return None
    returned, given = code(run.result.text), run.events[last].result
    if not given or given.plain != run.result.plain:  # The judge has read it from elsewhere.
        return None
    idle = sorted(run.outline.recursive - {event.call.invocation.function for event in run.events})
    if idle and len(run.tree.nodes) == 1:
        return blame(run, last, f"ends the run with {returned}, and {code(idle[0])} has never run")
    if saves.all and len(saves.all) == wanted != run.amount:
        found = plural(len(saves.all), "result")
        return blame(run, last, f"ends the run with {returned}, though the search found {found}")
    return None


def _is_shortened(value: Value) -> bool:
    """It may be changing in the part that was not copied."""
    return value.plain is ... or re.search(r"(?<![.'])\.\.\.[])}]", value.text) is not None


def _old_results(run: Run) -> WrongStep | None:
    """Find a collector that gains just the right results, on top of some that it began with."""
    start, wanted = run.events[0].call, size(run.asked.expected) or 0
    for (_, name), history in run.histories.items():
        old, *_, held = amounts([*history, history[-1]])
        is_default = name in start.values and type(history[0][1].plain) is not int
        is_older = (name in start.outer or is_default) and name in run.outline.grown
        if is_older and old > 0 and held == run.amount == old + wanted:
            why = f"Before the search begins, {code(name)} already holds {plural(old, 'result')}."
            return WrongStep(0, start.line, why)
    return None


def _changed_result(run: Run, saves: Saves) -> WrongStep | None:
    final = saves.history[-1][1].plain if saves.history else None
    if type(final) is not tuple or ... in final or is_count(saves.history):
        return None
    for (_, old), (step, new) in pairwise(saves.history):
        if run.tree.node_at[step].parent is None and len(run.tree.nodes) > 1:
            break  # After the search, a program may well put its results into another form.
        for index, (was, now) in enumerate(zip(old.plain, new.plain, strict=False)):
            if (
                was != now
                and was != final[index]
                and sorted(map(repr, old.plain)) != sorted(map(repr, new.plain[: len(old.plain)]))
            ):
                saved = code(f"{saves.name}[{index}]")
                return blame(run, step, f"changes {saved}, a result that was saved earlier")
    return None


def _repeated_call(run: Run) -> WrongStep | None:
    path = run.tree.node_at[-1].path()
    for parent, node in pairwise(path[1:] if len(path) > DEEP else ()):
        call, above = run.events[node.first].call, run.events[parent.first].call
        if call.values == above.values and call.outer == above.outer:
            what = f"calls {code(call.invocation)} from within that very call, with nothing changed"
            return blame(run, node.first, what)
    return None


def _too_deep(run: Run) -> WrongStep | None:
    path, n = run.tree.node_at[-1].path(), run.asked.n
    if n is None or len(path) <= max(n * n + 3, DEEP):
        return None
    node = path[n + 2]
    call = code(run.events[node.first].call.invocation)
    depth = f"{n + 2} calls deep on a board of {plural(n, 'row')}"
    return blame(run, node.first, f"calls {call}, {depth}, and never comes back")
