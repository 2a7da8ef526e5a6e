"""Test guesses at the cause: edit a copy of the code, and see whether it then works."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from nqueens_lib.engine.hints.places import Changes, Edit, Guess, edited, places, text
from nqueens_lib.engine.hints.results import nearness
from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.engine.languages.program import Outcome, Program
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.exercises.compare import Args
from nqueens_lib.wording import joined, shorten

MAX_PLACES = 3000  # several times the longest honest answer
MAX_TWINS = 4
MAX_WIDER = 30
LINES_FOR_ONE = 200_000
LINES_FOR_A_ROUND = 600_000
LINES_FOR_A_PLACE = 4  # what compiling costs, so that guesses that fail at once are not free
PROMISING = 6  # how many edits are tried together with a second one


class Progress(NamedTuple):
    """How far a program gets: the cases that it passes in a row, and what it gives next."""

    passed: int
    nearness: float
    result: str = ""


class Survey(LineBudget):
    """Notes the types of the variables, whenever a function returns."""

    def __init__(self, lines: int) -> None:
        super().__init__(lines)
        self.types: dict[str, type] = {}

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "return":
            self.types |= {k: type(v) for k, v in frame.f_locals.items() if v is not None}
        return super()._count(frame, event, arg)


class Repairs:
    """Tries edits on one program. Each round lasts as long as its budget of lines."""

    def __init__(self, failure: Failure, runner: PythonRunner) -> None:
        self._failure, self._runner = failure, runner
        self._cases = failure.cases
        survey = Survey(most := 20_000)
        error = failure.submission.load(monitor=survey.enforced).call(failure.args).error
        # An endless recursion says nothing of how long a right search would take.
        self._patience = (
            3000 + (0 if isinstance(error, RecursionError) else most - survey.lines) * 4
        )
        self._places = found if len(found := places(runner.tree, survey.types)) < MAX_PLACES else []
        self._parents = {
            c: node for node in ast.walk(runner.tree) for c in ast.iter_child_nodes(node)
        }
        self._start = self._progress(self._cases.index(failure.args), failure.outcome)
        self._tried: dict[Edit, list[tuple[Guess, Progress]]] = defaultdict(list)
        self._lines = 0

    def one(self, edits: Sequence[Edit]) -> Iterator[Finding]:
        """Find one edit that repairs the program, and name the other lines where its kind does."""
        self._lines = LINES_FOR_A_ROUND
        for edit in edits:
            found = [guess.finding for guess in self._working(edit)]
            others = sorted({f"{each.line}" for each in found if each.line != found[0].line})
            if found and len(others) <= 2:
                also = f" A change on line {' or '.join(others)} would work too." * bool(others)
                yield found[0]._replace(text=found[0].text + also)

    def two(self, known: Sequence[Edit], slips: Sequence[Edit]) -> Iterator[Finding]:
        """Join each edit that has helped most with a second one."""
        self._lines = 2 * LINES_FOR_A_ROUND
        for firsts, seconds in ((known, known), (slips, known), (known, slips), (slips, slips)):
            others = [guess for edit in seconds for guess, _ in self._tried[edit]]
            for (first, progress), second in product(self._promising(firsts), others):
                changes = {**first.changes, **second.changes}
                is_apart = len(changes) == len(first.changes) + len(second.changes)
                if is_apart and self._try(changes, progress.passed) is None:
                    a, b = sorted([first.finding, second.finding], key=lambda f: f.line or 0)
                    yield a._replace(text=f"There are two mistakes. {a.text} Also: {b.text}")

    def partial(self, known: Sequence[Edit]) -> Iterator[Finding]:
        """Find an edit that brings most of the failing cases much nearer, and harms none."""
        self._lines = LINES_FOR_A_ROUND
        before = self._scores({})
        for guess, _ in self._promising(known):
            pairs = list(zip(before, self._scores(guess.changes), strict=False))
            helped = [new > old + 0.1 for old, new in pairs if old < 1]
            if all(new >= old for old, new in pairs) and 2 * sum(helped) > len(helped) > 2:
                said = f"{guess.finding.text} Fixing that helps, but some cases still fail."
                yield guess.finding._replace(text=said)

    def _working(self, edit: Edit) -> Iterator[Guess]:
        for guess in self._guesses(edit):
            if (progress := self._try(guess.changes, self._start.passed)) is None:
                yield guess
            else:
                self._tried[edit].append((guess, progress))

    def _guesses(self, edit: Edit) -> Iterator[Guess]:
        """Yield an edit's guesses, and then each together with its twins in similar code."""
        twins: dict[object, list[Guess]] = defaultdict(list)
        for place in self._places if self._lines > 0 else ():
            for number, guess in enumerate(edit(place)):
                if guess.finding.line not in self._given:
                    yield guess
                    code = text(place.node if place.node._fields[:1] != ("id",) else place.outer)
                    for form in {code, re.sub(r"[A-Za-z_]\w*|'.'", "_", code) + " "}:
                        twins[form, type(place.node), number].append(guess)
        groups = {tuple(map(id, group)): group for _, group in sorted(twins.items(), key=str)}
        for first, *rest in (group for group in groups.values() if 1 < len(group) <= MAX_TWINS):
            changes = {node: code for g in (first, *rest) for node, code in g.changes.items()}
            lines = sorted({g.finding.line or 0 for g in rest} - {first.finding.line})
            where = "lines" if lines[1:] else "line"
            where = f"{where} {joined(map(str, lines))}" if lines else "that line"
            said = f"{first.finding.text} The same mistake is made again on {where}."
            yield Guess(changes, first.finding._replace(text=said))

    @cached_property
    def _given(self) -> set[int]:
        """The lines from a starter that has a gap to fill. One with none is there to be fixed."""
        starter = [line.strip() for line in self._failure.exercise.starter.split("\n")]
        has_gap = any(re.match(r"(pass|\.\.\.)( |$)", line) for line in starter)
        own = self._runner.source.split("\n")
        blocks = SequenceMatcher(
            None, starter, [line.strip() for line in own]
        ).get_matching_blocks()
        return {at + 1 + i for _, at, size in blocks for i in range(size) if has_gap}

    def _promising(self, edits: Iterable[Edit]) -> list[tuple[Guess, Progress]]:
        """List the guesses that came furthest, one for each result that is new."""
        best: dict[Progress, tuple[Guess, Progress]] = {}
        for guess, progress in (pair for edit in edits for pair in self._tried[edit]):
            if progress != self._start and progress[:2] >= (self._start.passed, 0):
                best.setdefault(progress, (guess, progress))
        return sorted(best.values(), key=lambda pair: pair[1][:2], reverse=True)[:PROMISING]

    def _try(self, changes: Changes, hardest: int) -> Progress | None:
        """Say how far the changed program gets, or return None if it is right."""
        budget = LineBudget(self._patience)
        if not (program := self._loaded(changes, budget)):
            return Progress(-1, 0)
        order = [hardest, *(at for at in range(len(self._cases)) if at != hardest)]
        for done, at in enumerate(order):
            # A slow search may be right, and not get through the largest cases.
            is_enough = 3 * done >= len(order) * (1 if 2 * budget.lines < LINES_FOR_ONE else 2)
            outcome = self._call(program, self._cases[at], budget)
            if isinstance(outcome.error, OutOfLines) and done and is_enough:
                return None
            if not self._failure.problem.accepts(self._cases[at], outcome):
                return self._progress(at, outcome)
            budget.lines = budget.lines if done else LINES_FOR_ONE
        return None if self._holds_widely(program, budget) else Progress(len(order) - 1, 1)

    def _holds_widely(self, program: Program, budget: LineBudget) -> bool:
        """An edit can fit the cases by accident, so try it on the random and the wider ones too."""
        exercise = self._failure.exercise
        wider = exercise.wider if exercise.answer else []
        for args in [*exercise.random, *wider[:: 1 + len(wider) // MAX_WIDER]]:
            outcome = self._call(program, args, budget)
            if not self._failure.problem.accepts(args, outcome):
                return isinstance(outcome.error, OutOfLines)
        return True

    def _scores(self, changes: Changes) -> list[float]:
        """Say how near the changed program comes in each case, while its lines last."""
        budget, scores = LineBudget(LINES_FOR_ONE // 2), []
        program = self._loaded(changes, budget)
        for at, args in enumerate(self._cases if program else ()):
            outcome = self._call(program, args, budget)
            if isinstance(outcome.error, OutOfLines):
                break
            is_right = self._failure.problem.accepts(args, outcome)
            scores.append(1 if is_right else max(0, self._progress(at, outcome).nearness))
        return scores

    def _loaded(self, changes: Changes, budget: LineBudget) -> Program | None:
        if self._lines <= 0:
            return None
        self._lines -= LINES_FOR_A_PLACE * len(self._places)
        try:
            copy = replace(self._runner, tree=edited(self._runner.tree, changes, self._parents))
            return replace(self._failure.submission, runner=copy).load(monitor=budget.enforced)
        except PARSE_ERRORS:
            return None

    def _call(self, program: Program, args: Args, budget: LineBudget) -> Outcome:
        before, outcome = budget.lines, program.call(args)
        self._lines -= before - budget.lines
        return outcome

    def _progress(self, at: int, outcome: Outcome) -> Progress:
        if outcome.error:
            return Progress(at, -1)
        expected = self._failure.exercise.expected(self._cases[at])
        return Progress(at, nearness(outcome.result, expected), shorten(outcome.result))
