"""Find the slips in a worked answer that change its results, and that its cases let through.

    python -m tools.mutants [NAME...]

Each such mutant is printed with an input that catches it, to be added to the exercise's cases.
"""

import argparse
import difflib
import random
import sys
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from types import CodeType
from typing import Any

from nqueens_lib.engine.languages.line_budget import LineBudget, OutOfLines
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from tools.mutations import mutants

FILE = "<mutant>"
SLACK, FLOOR = 10, 2_000  # a mutant may run SLACK times the answer's lines, and FLOOR more
PATIENCE = 3  # inputs on which a mutant may run out of lines before it is taken for endless


@dataclass
class Trial:
    """Runs versions of one exercise's answer. It counts lines, so no clock has a say."""

    exercise: Exercise
    _allowed: dict[int, int] = field(default_factory=dict)

    def faults(self, code: CodeType, inputs: Sequence[Args]) -> Iterator[tuple[Args, bool]]:
        """Yield each input that goes badly, and whether that is only for running too long."""
        for args in inputs:
            expected, allowed = self.exercise.expected(args), self._allowance(args)
            try:
                result, _ = self._run(code, args, allowed)
                if self.exercise.check(args, result, expected):
                    yield args, False
            except (Exception, OutOfLines) as error:
                yield args, isinstance(error, OutOfLines)

    def missed(self, code: CodeType, wider: Sequence[Args]) -> Args | None:
        """Return an input that tells a mutant from the answer, if the cases do not."""
        faults = self.faults(code, wider)  # first, since they are smaller than the last cases
        if (first := next(faults, None)) is None:
            return None
        late = 0
        for _, is_late in self.faults(code, self.exercise.fixed):
            late += 1
            if not is_late or late == PATIENCE:
                return None
        # One that was slow on a case is missed only if it is also wrong somewhere.
        telling = (args for args, is_late in chain([first], faults) if not (is_late and late))
        return next(telling, None)

    def _allowance(self, args: Args) -> int:
        if id(args) not in self._allowed:
            _, lines = self._run(compile(self.exercise.answer, FILE, "exec"), args, sys.maxsize)
            self._allowed[id(args)] = SLACK * lines + FLOOR
        return self._allowed[id(args)]

    def _run(self, code: CodeType, args: Args, allowed: int) -> tuple[Any, int]:
        names: dict[str, Any] = {}
        budget = LineBudget(allowed, within=FILE)
        if "random" in code.co_names:
            random.seed(0)
        with budget.enforced():
            exec(code, names)
            return self.exercise.result_of(names, args), allowed - budget.lines


def wider_inputs(exercise: Exercise) -> list[Args]:
    """Return the exercise's wider or random cases, or else the sizes that its cases skip."""
    if exercise.wider or exercise.parameters != ["n"]:
        return exercise.wider or exercise.random
    sizes = [n for (n,) in exercise.cases]
    return [(n,) for n in range(min(sizes), max(sizes)) if n not in sizes]


def survivors(exercise: Exercise, *, variables: bool) -> Iterator[tuple[str, Args]]:
    """Yield each mutant that passes the cases and is wrong, with an input that shows it."""
    trial, wider = Trial(exercise), wider_inputs(exercise)
    if not wider:
        return
    for mutant in mutants(exercise.answer, variables=variables):
        with warnings.catch_warnings(action="ignore"):
            try:
                code = compile(mutant, FILE, "exec")
            except SyntaxError:
                continue
            args = trial.missed(code, wider)
        if args is not None:
            yield mutant, args


def report(exercise: Exercise, mutant: str, args: Args) -> str:
    changes = difflib.ndiff(exercise.answer.split("\n"), mutant.split("\n"))
    lines = [line for line in changes if line[0] in "+-"]
    return "\n".join([f"{exercise.name} needs a case like {args!r}, to catch:", *lines])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="NAME")
    try:
        exercises = [find(name) for name in parser.parse_args().names or catalog()]
    except ValueError as error:
        parser.error(str(error))
    missed = 0
    for exercise in exercises:
        for mutant, args in survivors(exercise, variables=True):
            print(report(exercise, mutant, args), flush=True)
            missed += 1
    print(f"Mutants missed: {missed}")
    sys.exit(missed > 0)


if __name__ == "__main__":
    main()
