"""Test guesses at the cause: edit a copy of the code, and see whether it then works."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from nqueens_lib.engine.hints.places import Changes, Edit, edited, places
from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.engine.languages.python import PythonRunner
from nqueens_lib.engine.languages.syntax import PARSE_ERRORS
from nqueens_lib.engine.problem import Failure
from nqueens_lib.engine.verdict import Finding

MAX_PLACES = 3000  # several times the longest honest answer
LINES_FOR_ONE = 200_000
LINES_FOR_ALL = 900_000
LINES_FOR_A_PLACE = 6  # what compiling costs, so that guesses that fail at once are not free


class Experiments:
    """Tries edits on one program, for as long as a budget of lines lasts."""

    def __init__(self, failure: Failure, runner: PythonRunner, types: Mapping[str, type]) -> None:
        self._failure, self._runner = failure, runner
        self._places = found if len(found := places(runner.tree, types)) <= MAX_PLACES else []
        nodes = ast.walk(runner.tree)
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}

    def fixes(self, kinds: Iterable[Edit], *, patience: int) -> Iterator[Finding]:
        """Yield the hint of each edit that works. It has `patience` lines for the failing case."""
        left = LINES_FOR_ALL
        for changes, hint in (g for kind in kinds for place in self._places for g in kind(place)):
            budget = LineBudget(first := min(patience, LINES_FOR_ONE))
            if self._passes(changes, budget, self._failure.cases[:1]):
                left -= first - budget.lines
                budget.lines = first = LINES_FOR_ONE
                if self._passes(changes, budget, self._failure.cases[1:]):
                    yield hint
            left -= first - budget.lines + LINES_FOR_A_PLACE * len(self._places)
            if left < 0:
                return

    def _passes(self, changes: Changes, budget: LineBudget, cases: Iterable[Any]) -> bool:
        failure, runner = self._failure, self._runner
        try:
            copy = replace(runner, tree=edited(runner.tree, changes, self._parents))
            _ = copy.code  # so that an edit that is not Python is refused at once
        except PARSE_ERRORS:
            return False
        program = replace(failure.submission, runner=copy).load(monitor=budget.enforced)
        for done, args in enumerate(cases):
            outcome = program.call(args)
            if not failure.problem.accepts(args, outcome):
                # A slow search may be right, and not get through the largest cases.
                return isinstance(outcome.error, OutOfLines) and 3 * done >= 2 * len(failure.cases)
        return True
