"""Find a wrong step by experiment: edit the code, and see whether the call then goes right.

A hint holds an edit to many cases. Here there is one call, which an edit can fit by chance. So
an edit counts only if it mends a well-known mistake, or the other edits point at its line too.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from nqueens_lib.engine.hints import mistakes, slips
from nqueens_lib.engine.hints.places import (
    IT,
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
WIDTH = 60
# When an edit for one of these works, it is nearly always the cause. The surer come first.
KNOWN = ("wraparound", "short-key", "gives-up-early", "wrong-undo", "missing-undo", "either-or")
QUOTED = ("wrong-operator", "wrong-total")  # if no other edit works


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
            yield place.guess(changes, "short-key", said, test.lineno)


def wrong_total(place: Place) -> Guesses:
    """Combine the results of the choices in another way."""
    forms = []
    match place.node:
        case ast.AugAssign(total, ast.Add(), value) if place.recursive_calls:
            forms = [f"{text(total)} = max({text(total)}, {text(value)})"]
        case ast.Assign([total], value) if place.loop and place.recursive_calls:
            forms = [f"{text(total)} += {text(value)}"]
        case ast.Call(ast.Name("max" | "min" | "sum" as name)):
            forms = [text(place.node).replace(name, pick, 1) for pick in ("max", "min")]
        case ast.Call() if place.node in place.recursive_calls:
            forms = [f"1 + {IT}"]
    return (place.guess(form, "wrong-total", "") for form in forms)


LIKELY = (slips.wrong_bound, mistakes.wrong_step)
BY_CHANCE = (mistakes.missing_return, mistakes.no_base_case, mistakes.unsorted_input)
MISTAKES = [edit for edit in mistakes.MISTAKES if edit not in BY_CHANCE]
EDITS = (short_key, *MISTAKES, wrong_total, *slips.SLIPS)


class Repair(NamedTuple):
    """An edit after which the call gives the expected result."""

    guess: Guess
    submission: Submission
    line: int
    is_likely: bool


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
    repairs = _repairs(run, submission, runner)
    is_confirmed = seen and any(each.guess.finding.cause == seen.cause for each in repairs)
    if is_confirmed or not (best := _best(repairs)):
        return seen
    guess, changed, line, is_likely = best
    trace = record(changed, run.asked.args)
    if trace.outcome.error or not run.accepts(trace.outcome.result):
        return seen  # The program draws random numbers.
    expected = code(run.expected.text) if len(run.expected.text) < WIDTH // 2 else "result"
    outcome = f"this call gives the expected {expected}"
    is_sure = is_likely or guess.finding.cause in KNOWN
    is_quoted = is_sure or guess.finding.cause in QUOTED
    said = _sentence(guess, runner.tree, outcome) if is_quoted else ""
    is_harm = lists_answers(run) or not run.expected.plain
    if seen and (run.error or (is_harm and seen.cause == "first-wrong-step")):
        return seen._replace(text=f"{seen.text} {said}") if said and is_sure else seen
    if not said:
        return seen
    line = first_lines(runner.tree).get(line, line)
    parting = _parting(run.trace, trace)
    if not (steps := [step for step, event in enumerate(run.events) if event.line == line]):
        return seen
    step = max((step for step in steps if step <= parting), default=steps[0])
    return Finding("first-wrong-step", f"{said.removesuffix('.')}{doubt(run)}.", line, step)


def _repairs(run: Run, submission: Submission, runner: PythonRunner) -> list[Repair]:
    args, probe, parents = run.asked.args, TypeProbe(LONGEST_RUN), parents_in(runner.tree)
    submission.load(monitor=probe.enforced).call(args)
    patience = LEAST_PATIENCE + (0 if run.error else 4 * (LONGEST_RUN - probe.lines))
    everywhere, left, found = places(runner.tree, probe.types), LINES, []
    ran = {event.line for event in run.events}
    idle = {line for line, each in run.outline.statements.items() if each.kind != "define"} - ran
    for edit, place in product(EDITS, everywhere):
        for guess in edit(place):
            if not guess.changes or (
                not run.expected.plain and ast.Return in map(type, guess.changes)
            ):
                continue  # Any search finds nothing once its success is taken out.
            trial = _Coverage(patience)
            with suppress(*PARSE_ERRORS):
                copy = replace(runner, tree=capped(edited(runner.tree, guess.changes, parents)))
                changed = replace(submission, runner=copy)
                result, error = changed.load(monitor=trial.enforced).call(args)[:2]
                # An edit that fits by chance often cuts a part of the code off.
                lost = ran - trial.ran - {node.lineno for node in guess.changes}
                if not error and run.accepts(result) and len(lost) <= len(idle & trial.ran):
                    is_likely = edit in LIKELY and not lost
                    found.append(Repair(guess, changed, guess.finding.line or 0, is_likely))
            left -= patience - trial.lines + LINES_FOR_A_PLACE * len(everywhere)
            if left < 0:  # An edit that was not tried might have pointed at another line.
                return [each for each in found if each.guess.finding.cause in KNOWN]
    return found


def _best(repairs: list[Repair]) -> Repair | None:
    """Return the edit that is sure, if there is one and no other rivals it."""
    for cause in KNOWN:
        known = [each for each in repairs if each.guess.finding.cause == cause]
        if len({each.line for each in known}) == 1:
            return known[0]
    votes = Counter(each.line for each in repairs)
    likely = [each for each in repairs if each.is_likely]
    lines = {each.line for each in likely}
    if len(lines) == 1 and 2 * votes[lines.pop()] > max(votes.values()):
        others = [each for each in repairs if each.guess.finding.cause == "wrong-operator"]
        rivals = [each for each in others if each.line == likely[0].line] + likely[1:]
        return None if rivals else likely[0]
    return repairs[0] if len(repairs) == 1 else None


def _sentence(guess: Guess, tree: ast.Module, outcome: str) -> str:
    """Name a known mistake, or quote a short edit."""
    cause, line = guess.finding.cause, guess.finding.line
    if cause == "missing-undo":
        return f"The change on line {line} is not undone, so the next choice still sees it."
    if cause in KNOWN:
        return guess.finding.text
    (node, *others), parents = guess.changes, parents_in(tree)
    if others:
        return ""
    while len(text(node)) < 8 and isinstance(parents[node], ast.expr):
        node = parents[node]
    holder = ast.Module([node], [])
    old, new = text(node), text(edited(holder, guess.changes, parents_in(holder)))
    if "\n" in old + new or "__import__" in new or max(len(old), len(new)) > WIDTH:
        return ""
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
