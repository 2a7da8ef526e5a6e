"""Watch, in this process: choose the call to record, and return the data for the player."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import isclose
from typing import Any

from nqueens_lib.engine.arguments import (
    Function,
    Typed,
    UnreadableError,
    called,
    read_arguments,
    read_value,
    texts_by_name,
)
from nqueens_lib.engine.hints.crashes import explain_crash
from nqueens_lib.engine.hints.interruptions import DIED, too_late
from nqueens_lib.engine.judging.intake import TOO_LARGE, attempt_of, runner_of
from nqueens_lib.engine.judging.judge import Judge
from nqueens_lib.engine.judging.shrinking import shrunk
from nqueens_lib.engine.languages import entries
from nqueens_lib.engine.languages.capture import CapturedIO
from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.engine.languages.program import WIDTH, Entry, Submission
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.source import Source, read
from nqueens_lib.engine.languages.syntax import calls, functions, nodes_in
from nqueens_lib.engine.limits import Timekeeper
from nqueens_lib.engine.problem import Attempt, Problem, worked_answer
from nqueens_lib.engine.tracing.events import Trace
from nqueens_lib.engine.tracing.findings import first_wrong
from nqueens_lib.engine.tracing.recorder import Recorder
from nqueens_lib.engine.tracing.recording import RECORDERS, record, record_attempt, view_of
from nqueens_lib.engine.tracing.replay import to_player_data
from nqueens_lib.engine.tracing.run import Asked, code
from nqueens_lib.engine.verdict import Verdict, not_judged, not_yet
from nqueens_lib.engine.what_if import with_repair
from nqueens_lib.exercises.compare import Args, any_order, any_order_inside, exact
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.wording import clip, joined

Reply = dict[str, Any] | Verdict

LINES = 60_000  # for a case. One that takes more could not be recorded to its end anyway.
SMALL_CASE = 1500  # lines of the exercise's own answer
PATIENCE = 3  # times as many lines for a small case, before it counts as endless
RECOGNITION = 1_000_000  # lines, in which a puzzle may try the code out
SCRIPT = "<program>"
NO_RECORDER = not_judged("Only Python and Java can be watched. The judge also takes C++ and Go.")


def watch_here(
    text: str,
    exercise: Exercise | None,
    timekeeper: Timekeeper,
    *,
    function: str | None = None,
    call: Typed | None = None,
    expect: str | None = None,
) -> Reply:
    """Record a call, or ask a `question` about it, or say in a verdict why there can be none."""
    timekeeper.analyze("reading", TOO_LARGE)
    source = read(text)
    if source.language not in RECORDERS:
        return NO_RECORDER
    if source.language == "python" and isinstance(
        refusal := runner_of(source, exercise, timekeeper), Verdict
    ):
        return refusal
    watch = _Watch(source, timekeeper, call or None, (expect or "").strip())
    try:
        return watch.reply(exercise, None if function == SCRIPT else function)
    except UnreadableError as question:
        typed = call if isinstance(call, dict) else {}
        return {"entry": watch.entry(typed), "question": str(question)}


def watch_snippet(source: Source, names: dict[str, Any], timekeeper: Timekeeper) -> Reply:
    """Record code from its top, with these global names."""
    timekeeper.begin("analysis", "recording", too_late(None), DIED)
    runner = runner_of(source, None, timekeeper)
    if not isinstance(runner, PythonRunner):
        return runner if isinstance(runner, Verdict) else NO_RECORDER
    recorder = Recorder(runner.tree)
    names.setdefault("__builtins__", dict(runner.builtins))
    trace = recorder.trace(CapturedIO(names, monitor=recorder.enforced).execute(runner.code))
    view = view_of(trace, Asked(source.text))
    data = to_player_data(view, first_wrong(view))
    return data | {"language": "python", "call": "", "returned": ""}


@dataclass
class _Watch:
    """One request. What has been settled so far is told in the reply's `entry`."""

    source: Source
    timekeeper: Timekeeper
    call: Typed | None
    expect: str
    chosen: Function | None = None

    def reply(self, exercise: Exercise | None, name: str | None) -> Reply:
        name = name or next((f.name for f in self._named(called(self.call))), None)
        if self.source.tree is None:  # Other languages are called through an exercise's signature.
            found = attempt_of(self.source, exercise, self.timekeeper, function=name)
            return found if isinstance(found, Verdict) else self._of_attempt(found)
        if name and not self._named(name):
            raise UnreadableError(f"The code has no function {code(name)}. {self._choices()}")
        if attempt := self._attempt(exercise, name):
            return self._of_attempt(attempt.without_trial_calls())
        runner = PythonRunner.of(self.source.text, self.source.tree)
        if not (name or self.call or self.expect) and self._is_script(runner.tree):
            data = watch_snippet(self.source, {"__name__": "__main__"}, self.timekeeper)
            return data if isinstance(data, Verdict) else data | {"entry": self.entry({})}
        self.chosen = self._named(name)[-1] if name else self._main_function()
        return self._of_function(runner, self.chosen)

    def entry(self, arguments: dict[str, str]) -> dict[str, Any]:
        offered = {each.name: each for each in [*self.functions, *filter(None, [self.chosen])]}
        return {
            "functions": [each._asdict() for each in offered.values()],
            "function": self.chosen and self.chosen.name,
            "arguments": arguments,
            "expect": self.expect,
        }

    @cached_property
    def functions(self) -> list[Function]:
        declared = {(each.owner, each.name) for each in self.source.functions}
        return [
            _function(place, node)
            for place, node in entries.defined(self.source.tree or ast.Module([], []))
            if (place.name if place else "", node.name) in declared
        ]

    def _named(self, name: str) -> list[Function]:
        return [
            each for each in self.functions if name in (each.name, each.name.rpartition(".")[2])
        ]

    def _choices(self) -> str:
        names = [code(each.name) for each in self.functions]
        return f"It has {joined(names)}." if names else "It can only be run from its top."

    def _attempt(self, exercise: Exercise | None, name: str | None) -> Attempt | None:
        """Find the exercise that the code answers, unless the reader says what is right."""
        if self.expect and not exercise:
            return None
        with LineBudget(RECOGNITION).enforced():
            attempt = attempt_of(self.source, exercise, self.timekeeper, function=name)
        if isinstance(attempt, Verdict):
            return None
        entry, count = attempt.submission.entry, len(attempt.exercise.parameters)
        namesakes = [] if exercise or entry.guessed else self._named(entry.function)
        fits = (len(each.required) <= count <= len(each.names) for each in namesakes)
        return attempt if not namesakes or any(fits) else None

    def _is_script(self, tree: ast.Module) -> bool:
        """Does the top level do something that is worth watching?"""
        top = [node for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
        names = {"print", *(part for each in self.functions for part in each.name.split("."))}
        return not self.functions or any(calls(part, name) for part in top for name in names)

    def _main_function(self) -> Function:
        """Choose the one function that serves no other, or of those the one that takes the call."""
        found = [
            self._named(f"{f.owner}.{f.name}".lstrip("."))[-1]
            for f in self.source.functions
            if not f.is_helper
        ]
        tests: list[Callable[[Function], bool]] = [
            lambda each: each.name.startswith("Solution."),
            lambda each: bool(self.call) and _fits(self.call or "", each),
            lambda each: bool(each.names),
        ]
        for test in tests:
            found = list(filter(test, found)) or found
        if len({each.name for each in found}) != 1:
            raise UnreadableError(f"Choose the function to call. {self._choices()}")
        return found[0]

    def _of_function(self, runner: PythonRunner, function: Function) -> Reply:
        """Record a call of which nothing is known but what the reader has typed."""
        self.timekeeper.begin("case", "reading the arguments", too_late(None), DIED)
        args = read_arguments(self.call or "", function)
        entry = _entry(runner, function, in_place=bool(self.expect and args))
        submission = Submission(runner.without_trial_calls(entry), entry)
        self.timekeeper.begin("analysis", "recording", too_late(None), DIED)
        trace = record(submission, args)
        return self._recorded(submission, args, trace, Asked(self.source.text, args))

    def _of_attempt(self, attempt: Attempt) -> Reply:
        judge, entry = Judge(attempt, self.timekeeper), attempt.submission.entry
        name = f"{entry.owner}.{entry.function}".lstrip(".") or SCRIPT
        self.chosen = Function(name, [(each, None) for each in attempt.exercise.parameters])
        self.timekeeper.begin("case", "reading the arguments", too_late(None), DIED)
        typed = self.call and read_arguments(self.call, self.chosen)
        if unusable := judge.unusable(judge.load()):
            return unusable
        failing = _smallest_failure(judge)
        args = typed or failing or _usual_case(attempt.problem, self.chosen)
        judge.begin(args, stage="analysis")
        recorded = record_attempt(attempt, args, is_suspect=failing is not None)
        return self._recorded(attempt.submission, args, *recorded)

    def _recorded(self, submission: Submission, args: Args, trace: Trace, asked: Asked) -> Reply:
        if not trace.events:
            error = trace.outcome.error
            return explain_crash(error, submission.runner) if error else not_yet("No line has run.")
        if self.expect:
            asked = _expecting(self.expect, trace, asked)
        names = self.chosen.names if self.chosen else []
        call = submission.call_text(args)
        if self.source.tree is None:  # Its recorder writes values as that language does.
            values = (clip(trace.freeze(arg).text, WIDTH) for arg in args)
            call = submission.entry.call_text(", ".join(values))
        view = view_of(trace, asked)
        wrong = first_wrong(view)
        if self.expect:  # With an exercise's cases, the judge's hint names the cause.
            wrong = with_repair(view.run, submission, wrong)
        return to_player_data(view, wrong) | {
            "language": self.source.language,
            "call": call,
            "entry": self.entry(dict(zip(names, map(repr, args), strict=False))),
        }


def _function(place: ast.ClassDef | None, node: ast.FunctionDef) -> Function:
    """A method that takes nothing is called with the arguments of its class."""
    name = f"{place.name}.{node.name}" if place else node.name
    inits = [f for f in place.body if getattr(f, "name", "") == "__init__"] if place else []
    if inits and isinstance(inits[0], ast.FunctionDef) and not entries.required(node, place):
        node = inits[0] if entries.required(inits[0], place) else node
    given = [*node.args.posonlyargs, *node.args.args]
    defaults: list[str | None] = [None] * entries.required(node, place)
    defaults += map(ast.unparse, node.args.defaults)
    names = [each.arg for each in given[len(given) - len(defaults) :]]
    return Function(name, list(zip(names, defaults, strict=True)))


def _entry(runner: PythonRunner, function: Function, *, in_place: bool) -> Entry:
    """A function that returns nothing leaves its result in its first argument."""
    entry = runner.find(function.name)
    place, node = [d for d in entries.defined(runner.tree) if d[1].name == entry.function][-1]
    is_constructed = place and function.required and not entries.required(node, place)
    inner = {part for each in functions(node)[1:] for part in ast.walk(each)}
    exits = set(nodes_in(node, ast.Return, ast.Yield, ast.YieldFrom)) - inner
    is_void = not any(getattr(each, "value", None) for each in exits)
    entry = entry._replace(in_place=in_place and is_void)
    return entry._replace(given="constructor" if is_constructed else "arguments")


def _fits(call: Typed, function: Function) -> bool:
    try:
        return set(function.required) <= texts_by_name(call, function).keys()
    except UnreadableError:
        return False


def _expecting(text: str, trace: Trace, asked: Asked) -> Asked:
    """Hold the call to the result that the reader expects."""
    result, error = trace.outcome[:2]
    is_bare = isinstance(result, str) and not re.search(r"[\"'\u201c\u2018]|^(null|None)$", text)
    expected = text if is_bare else read_value(text, "the expected result")  # A shell eats quotes.
    if isinstance(expected, str) and not isinstance(result, str | None):
        with suppress(UnreadableError):  # And a notebook keeps those that were meant for a shell.
            expected = read_value(expected, "")
    asked = asked._replace(is_trusted=False, expected=expected, accepts=None)
    if error or not _is_alike(result, expected):
        return asked._replace(accepts=lambda other: _is_alike(other, expected))
    return asked


def _is_alike(result: Any, expected: Any) -> bool:
    """Order in a list does not count. Inside its items it counts only if it tells some apart."""
    if isinstance(result, float) and isinstance(expected, int | float):
        return isclose(result, expected, abs_tol=1e-5)
    if not isinstance(expected, list | tuple | set):
        return bool(result == expected) or exact((), result, expected) is None
    bags = {
        repr(sorted(map(repr, x))) if isinstance(x, list | tuple) else repr(x) for x in expected
    }
    compare = any_order_inside if len(bags) == len(set(map(repr, expected))) else any_order
    return compare((), result, expected) is None


def _smallest_failure(judge: Judge) -> Args | None:
    """Run the cases as the judge does, as far as they are small enough to watch."""
    budget, attempt = LineBudget(LINES), judge.attempt
    program = attempt.submission.load(monitor=budget.enforced)
    for args in [*attempt.problem.cases, *attempt.exercise.random]:
        budget.lines = PATIENCE * LINES
        judge.begin(args)
        outcome = program.call(args)
        if isinstance(outcome.error, OutOfLines):
            return args if _is_small(attempt.exercise, args) else None
        if not attempt.problem.accepts(args, outcome):
            smaller = None if args in attempt.problem.cases else shrunk(attempt, args)
            return smaller[0] if smaller else args
        if budget.lines < (PATIENCE - 1) * LINES:
            break
    return None


def _is_small(exercise: Exercise, args: Args) -> bool:
    """Does the exercise's own answer make short work of this case?"""
    if not exercise.answer:
        return args in exercise.cases[:1]
    return worked_answer(exercise).load_within(SMALL_CASE).call(args).error is None


def _usual_case(problem: Problem, function: Function) -> Args:
    return read_arguments(problem.example, function) if problem.example else problem.cases[0]
