"""Find a wrong step by experiment: edit the code, and see whether the call then goes right.

A hint holds an edit to many cases. Here there is one call, which an edit can fit by chance. So
the edits that work are weighed, and one line or two are named only if they outweigh the rest.
"""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from nqueens_lib.engine.hints import mistakes, slips
from nqueens_lib.engine.hints.places import (
    IT,
    Edit,
    Guess,
    Guesses,
    Place,
    capped,
    edited,
    parents_in,
    places,
    text,
)
from nqueens_lib.engine.hints.repairs import LINES_FOR_A_PLACE, Trial, TypeProbe
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS, nodes_in
from nqueens_lib.engine.tracing.answers import doubt, lists_answers
from nqueens_lib.engine.tracing.events import Entries, Trace
from nqueens_lib.engine.tracing.outline import first_lines
from nqueens_lib.engine.tracing.recording import record
from nqueens_lib.engine.tracing.run import Run, code
from nqueens_lib.engine.verdict import Finding

LINES = 1_500_000  # for all edits together
LONGEST_RUN = 20_000
LEAST_PATIENCE = 2000
MAJORITY = 0.55  # of the weight, for the lines that are named
RIVAL = 0.3  # of the first line's weight, from which a second line is named too
WIDTH = 60
PER_LOST_LINE = 0.3  # An edit that fits by chance often cuts a part of the code off.


def short_key(place: Place) -> Guesses:
    """Add one of a function's arguments to each key of its cache."""
    if not isinstance(function := place.node, ast.FunctionDef):
        return
    tests = [t for t in nodes_in(function, ast.Compare) if isinstance(t.ops[0], ast.In | ast.NotIn)]
    for test, argument in product(tests, function.args.args):
        cache, name = text(test.comparators[0]), argument.arg
        if keys := [i.slice for i in nodes_in(function, ast.Subscript) if text(i.value) == cache]:
            said = (
                f"The key of `{cache}` on line {test.lineno} leaves out `{name}`, so one call "
                "gets the result of another."
            )
            changes = dict.fromkeys([test.left, *keys], f"{IT}, repr({name})")
            yield place.guess(changes, "", said, test.lineno)


def wrong_total(place: Place) -> list[str]:
    """Combine the results of the choices in another way."""
    match place.node:
        case ast.AugAssign(total, ast.Add(), value) | ast.Assign([total], value):
            name, new = text(total), text(value)
            forms = ["{0} = max({0}, {1})", "{0} = min({0}, {1})", "{0} += {1}", "{0} |= {1}"]
            return [form.format(name, new) for form in forms if place.function]
        case ast.Call(ast.Name("max" | "min" | "sum" as name)):
            return [text(place.node).replace(name, pick, 1) for pick in ("max", "min")]
    return []


def wrong_end(place: Place) -> list[str]:
    """Move the end of a range, or change a number that is written out."""
    match place.node, place.outer:
        case ast.BinOp(kept, ast.Add() | ast.Sub(), ast.Constant(1)), _:
            return [text(kept)]
        case ast.Subscript(kept, ast.Slice()), _:
            return [text(kept)]
        case ast.Constant(bool()), _:
            return []
        case ast.Constant(0) | ast.UnaryOp(ast.USub()), ast.Assign() | ast.Return():
            return ["1", "0", "float('inf')", "float('-inf')"]
        case ast.Constant(int(value)), _ if value > 0:
            return [f"{value + 1}", f"{value - 1}"]
        case _, ast.Call(ast.Name("range")):
            return [f"{IT} + 1"]
    return []


def lost_term(place: Place) -> list[str]:
    """Add what is easy to forget."""
    is_tested = isinstance(place.outer, ast.If | ast.BoolOp)
    match place.node:
        case ast.BinOp(_, ast.Sub()):
            return [f"abs({IT})"]
        case ast.BinOp(a, ast.Add(), b) if place.recursive_calls:
            return [f"{pick}({text(a)}, {text(b)})" for pick in ("max", "min")]
        case ast.Call() if place.node in place.recursive_calls and not is_tested:
            return [f"1 + {IT}"]
        case ast.Name(name) if name in place.variables(int) and place.parent:
            is_passed = place.outer in place.parent.recursive_calls
            others = [f"{other} + {name}" for other in place.parameters if other != name]
            return [f"-{name}", *others] if is_passed else []
    return []


def _edit(forms: Callable[[Place], list[str]]) -> Edit:
    return lambda place: (place.guess(form, "", "") for form in forms(place))


# How often each kind is the cause, against the others. All guesses of a kind share its weight.
WEIGHTS: dict[Edit, float] = {
    **dict.fromkeys([*mistakes.MISTAKES, _edit(wrong_total), _edit(wrong_end)], 3),
    **dict.fromkeys([_edit(lost_term), *slips.SLIPS], 1),
    short_key: 10,
    slips.wrong_bound: 3,
    slips.wrong_sign: 2,
    slips.wrong_value: 2,
    slips.off_by_one: 0.5,
    slips.turned_around: 0.5,
    mistakes.wrong_step: 1,
    mistakes.missing_return: 0.3,
    mistakes.no_base_case: 0.1,
    mistakes.unsorted_input: 0.3,
    mistakes.no_start_index: 1,
}


class Repair(NamedTuple):
    """An edit after which the call gives the expected result."""

    guess: Guess
    submission: Submission
    line: int
    weight: float


class _Coverage(Trial):
    """Also notes which lines have run."""

    def __init__(self, lines: int) -> None:
        super().__init__(lines)
        self.ran: set[int] = set()

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.ran.add(frame.f_lineno)
        return super()._count(frame, event, arg)


def with_repair(run: Run, submission: Submission, seen: Finding | None) -> Finding | None:
    """Improve on what the recording alone has `seen`, if an edit shows the cause."""
    runner = submission.runner
    if not (run.has_failed and isinstance(runner, PythonRunner)) or run.cut_short:
        return seen
    repairs = list(_repairs(run, submission, runner))
    is_confirmed = seen and any(each.guess.finding.cause == seen.cause for each in repairs)
    if is_confirmed or not (likeliest := _likeliest(repairs)):
        return seen
    trace = record(likeliest[0].submission, run.asked.args)
    if trace.outcome.error or not run.accepts(trace.outcome.result):
        return seen  # The program draws random numbers.
    expected = code(run.expected.text) if len(run.expected.text) < WIDTH // 2 else "result"
    said = _sentence(likeliest[0].guess, runner.tree, f"this call gives the expected {expected}")
    for rival in likeliest[1:]:
        said += f" {_sentence(rival.guess, runner.tree, 'it does too')}"
        said += " Another input may tell the two apart."
    is_harm = lists_answers(run) or not run.expected.plain
    if seen and (run.error or (is_harm and seen.cause == "first-wrong-step")):
        return seen._replace(text=f"{seen.text} {said}")
    line = first_lines(runner.tree).get(line := likeliest[0].line, line)
    parting = _parting(run.trace, trace)
    steps = [step for step, event in enumerate(run.events) if event.line == line] or [parting]
    step = max((step for step in steps if step <= parting), default=steps[0])
    kind, call, *_ = run.events[step]
    where = ((kind == "call" and call.caller) or call).invocation
    why = f"{said} This step is in {code(where)}{doubt(run)}."
    return Finding("first-wrong-step", why, line, step)


def _repairs(run: Run, submission: Submission, runner: PythonRunner) -> Iterator[Repair]:
    args, probe, parents = run.asked.args, TypeProbe(LONGEST_RUN), parents_in(runner.tree)
    submission.load(monitor=probe.enforced).call(args)
    patience = LEAST_PATIENCE + (0 if run.error else 4 * (LONGEST_RUN - probe.lines))
    everywhere, left = places(runner.tree, probe.types), LINES
    ran = {event.line for event in run.events}
    idle = {line for line, each in run.outline.statements.items() if each.kind != "define"} - ran
    for edit, weight in WEIGHTS.items():
        guesses = [guess for place in everywhere for guess in edit(place) if guess.changes]
        for guess in guesses:
            if not run.expected.plain and ast.Return in map(type, guess.changes):
                continue  # Any search finds nothing once its success is taken out.
            trial = _Coverage(patience)
            with suppress(*PARSE_ERRORS):
                copy = replace(runner, tree=capped(edited(runner.tree, guess.changes, parents)))
                changed = replace(submission, runner=copy)
                result, error = changed.load(monitor=trial.enforced).call(args)[:2]
                if not error and run.accepts(result):
                    lost = ran - trial.ran - {node.lineno for node in guess.changes}
                    doubts = max(-1, len(lost) - len(idle & trial.ran))
                    share = weight / (len(guesses) + 3) * PER_LOST_LINE**doubts
                    yield Repair(guess, changed, guess.finding.line or 0, share)
            left -= patience - trial.lines + LINES_FOR_A_PLACE * len(everywhere)
            if left < 0:
                return


def _likeliest(repairs: list[Repair]) -> list[Repair]:
    """Return the best edit of the heaviest line, and of its rival if it has one."""
    weights = {
        line: sum(each.weight for each in repairs if each.line == line)
        for line in dict.fromkeys(each.line for each in repairs)
    }
    lines = sorted(weights, key=lambda line: -weights[line])[:2]
    lines = [line for line in lines if weights[line] >= RIVAL * weights[lines[0]]]
    is_clear = sum(weights[line] for line in lines) >= MAJORITY * sum(weights.values())
    ranked = sorted(repairs, key=lambda each: -each.weight)
    return [next(each for each in ranked if each.line == line) for line in lines if is_clear]


def _sentence(guess: Guess, tree: ast.Module, outcome: str) -> str:
    """Quote a change that fits into a sentence. For any other, give the hint's words as a guess."""
    node, parents = next(iter(guess.changes)), parents_in(tree)
    while not guess.changes.keys() <= set(ast.walk(node)) or (
        len(text(node)) < 8 and re.fullmatch(f".{{,{WIDTH}}}", text(parents[node]))
    ):
        node = parents[node]
    holder = ast.Module([node], [])
    old, new = text(node), text(edited(holder, guess.changes, parents_in(holder)))
    line, hint = guess.finding.line, guess.finding.text
    if "\n" in old + new or "__import__" in new:
        return f"With a change at line {line}, {outcome}. The cause may be this: {hint}"
    change = "Without" if new == "pass" else f"With {code(new)} in place of"
    return f"{change} {code(old)} on line {line}, {outcome}."


def _parting(old: Trace, new: Trace) -> int:
    """Return the first step of a run that has another effect in the edited run."""
    for (step, ours), (_, theirs) in zip(_effects(old), _effects(new), strict=False):
        if ours != theirs:
            return step
    return len(old.events) - 1


def _effects(trace: Trace) -> Iterator[tuple[int, object]]:
    """Yield calls, results and changes. An edit has its own line numbers and `_variables`."""
    last = None
    for step, (kind, call, result, _) in enumerate(trace.events):
        held = {
            name: v.text
            for name, v in (call.outer | call.values).items()
            if name[0] != "_" and type(v.plain) is not Entries
        }
        if kind != "line" or held != last:
            yield step, (kind, held, result and result.text)
        last = held
