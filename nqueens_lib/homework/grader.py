"""Decide marks, out of the reach of the code that earns them.

An answer runs twice. The run for the mark gets arguments and gives plain data, which is compared
here. The run for the feedback gets the students' copy of the exercise, and decides nothing.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.engine.hosts.protocol import Host, Request
from nqueens_lib.engine.judging.outcomes import pack, unpack
from nqueens_lib.engine.languages.program import WIDTH
from nqueens_lib.engine.languages.source import COMPILED, SIGNS, read
from nqueens_lib.engine.limits import Limits
from nqueens_lib.engine.problem import Problem, problem_of
from nqueens_lib.engine.verdict import Verdict, not_judged, not_yet
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.handout import students_copy
from nqueens_lib.exercises.sections import fenced
from nqueens_lib.puzzles.queens.problem import Solver
from nqueens_lib.puzzles.queens.shapes import EXERCISES, MAX_FIXED
from nqueens_lib.system import usable_cores
from nqueens_lib.wording import shorten

MAX_WORKERS = 8  # each may take 1 GB
LIMITS = Limits()  # those of a student's own run
MARGIN = 2  # times as much for the mark
LEAST_SHARE = 1 / 64  # of that, for a case after many that did not end
# These are no files that a student forgot to send, even where they are not installed.
PACKAGES = {"numpy", "scipy", "pandas", "matplotlib", "networkx", "sympy", "sortedcontainers"}
DIFFERS = not_yet("The code passes when it is tried, but gave other results when it was marked.")
GOALS: dict[str, Any] = {name: goal for goal, name in EXERCISES.items()}
NOT_RUN = {"error": "The code could not be called."}


@dataclass(frozen=True)
class Answer:
    """A student's code."""

    source: str
    language: str | None = None
    files: tuple[tuple[str, str], ...] = ()
    """The path and the text of each other Python file that it imports."""
    function: str | None = None


@dataclass(frozen=True)
class Grade:
    """How an answer did."""

    right: tuple[bool, ...]
    """For each of the exercise's cases. Empty if it was not run, or no exercise was named."""
    passed: bool
    verdict: Verdict
    """For the student. It knows nothing of the private cases."""
    private_failure: Verdict | None = None
    needs_trust: str = ""
    """Why it cannot run in a guest, such as "it is Java"."""


def grade(jobs: Sequence[tuple[Answer, Exercise | None]], *, trust: bool) -> Iterator[Grade]:
    """Grade answers side by side, each in a guest, or with `trust` in a process."""
    if trust:
        host: Any = ProcessHost()
    else:
        from nqueens_lib.engine.hosts.guest import GuestHost  # late: it may not be installed

        host = GuestHost()
    exercises = dict.fromkeys(exercise for _, exercise in jobs)
    keys = {exercise: Key(exercise) if exercise else None for exercise in exercises}
    pool = ThreadPoolExecutor(min(usable_cores(), MAX_WORKERS))
    try:
        with host:
            grades = {
                (answer, exercise): pool.submit(
                    Grader(host, answer, trust).grade, keys[exercise]
                )
                for answer, exercise in dict.fromkeys(jobs)
            }
            yield from (grades[job].result() for job in jobs)
    finally:
        pool.shutdown(cancel_futures=True)


class Key:
    """What marks an exercise. It stays here, but for the two copies that give nothing away."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.problem = exercise, problem_of(exercise)
        self.room = 100_000 + 10 * max(len(pack(exercise.expected(a))) for a in exercise.cases)
        self.copy = students_copy(exercise)
        settings = f'format = 1\nname = "{exercise.name}"\nfunction = "{exercise.function}"'
        settings += "\nin_place = true" * exercise.in_place
        sections = {"Starter": exercise.starter, "Cases": "cases = []", "Results": "results = []"}
        parts = [f"## {name}\n{fenced(code)}" for name, code in sections.items()]
        self.blank = "\n".join(["# Blank", fenced(settings, language="toml"), "No cases.", *parts])


def _fault(problem: Problem, args: Args, outcome: Any, room: int) -> Verdict | None:
    """Say what is wrong with an outcome. The code may have written it, so it may be anything."""
    try:
        if "error" in outcome:
            return not_yet(f"{outcome['error']:.200}")
        if len(outcome["result"]) > room:
            return not_yet("The result is far too large.")
        return problem.fault(args, unpack(outcome["result"]))
    except Exception:
        return not_yet("The result cannot be read.")


class Grader:
    """The runs of one answer."""

    def __init__(self, host: Host, answer: Answer, trust: bool) -> None:
        self._host, self._answer, self._trust = host, answer, trust
        self._missing: list[str] = []

    def grade(self, key: Key | None) -> Grade:
        name = key.exercise.name if key else None
        try:
            self._language = read(self._answer.source, self._answer.language).language
            if self._language in COMPILED and not self._trust:
                return _untrusted(name, f"it is {SIGNS[self._language][0]}")
            grade = self._by_key(key) if key else self._by_itself()
        except ValueError as error:  # it is too long
            return Grade((), False, replace(not_judged(f"Not judged: {error}."), exercise=name))
        if not (grade.passed or self._trust) and (package := self._lacking()):
            return _untrusted(name or grade.verdict.exercise, f"it imports {package}")
        return grade

    def _by_key(self, key: Key) -> Grade:
        exercise, faults = key.exercise, self._faults(key)
        right, public = tuple(fault is None for fault in faults), len(exercise.public)
        verdict = replace(self._feedback(key.copy, all(right[:public])), exercise=exercise.name)
        for args, fault in zip(exercise.private, faults[public:], strict=True):
            if fault:
                call = f"{exercise.function}({', '.join(shorten(a, width=WIDTH) for a in args)})"
                failure = replace(fault, exercise=exercise.name, call=call, private=True)
                return Grade(right, False, verdict, failure)
        return Grade(right, all(right), verdict)

    def _by_itself(self) -> Grade:
        """Let the code show what it answers. A false claim only chooses what it is held to."""
        passed, reply = False, self._run("outcomes", "", MARGIN)
        with suppress(Exception):
            exercise = catalog()[reply["exercise"]]
            if goal := GOALS.get(exercise.name):
                sizes = [int(n) for (n,) in unpack(reply["cases"])]
                assert 4 <= max(sizes) <= (99 if goal == "one board" else MAX_FIXED)
                solver, tried = Solver(exercise, goal), zip(sizes, reply["outcomes"], strict=True)
                passed = not any(_fault(solver, (n,), outcome, 10**7) for n, outcome in tried)
            else:
                passed = not any(self._faults(Key(exercise)))
        verdict = self._feedback("", passed)
        if passed:
            return Grade((), True, replace(verdict, exercise=exercise.name))
        return Grade((), False, verdict if verdict.exercise in catalog() else _unnamed(verdict))

    def _faults(self, key: Key) -> list[Verdict | None]:
        cases = key.exercise.cases
        text = key.blank if self._language == "python" else key.copy
        outcomes = zip(cases, self._outcomes(text, cases), strict=True)
        faults = [_fault(key.problem, args, outcome, key.room) for args, outcome in outcomes]
        if key.exercise.no_recursion:
            right = pack([args for args, fault in zip(cases, faults, strict=True) if not fault])
            if self._run("outcomes", text, 1, cases=right, recursion=True) == {"recurs": True}:
                return [not_yet("The code is recursive, which is not allowed here.")] * len(cases)
        return faults

    def _outcomes(self, text: str, cases: Sequence[Args]) -> list[Any]:
        """Try every case. Each that does not end halves the limit, so a loop costs twice that."""
        outcomes: list[Any] = []
        share = 1.0
        while rest := cases[len(outcomes) :]:
            reply = self._run("outcomes", text, MARGIN, share, cases=pack(list(rest)))
            if not (isinstance(reply, Verdict) and reply.failing_n in range(len(rest))):
                return outcomes + _listed(reply, len(rest))
            if before := list(rest[: reply.failing_n]):  # their results went with the guest
                again = self._run("outcomes", text, MARGIN, share, cases=pack(before))
                outcomes += _listed(again, len(before))
            outcomes.append({"error": reply.symptom})
            share = max(share / 2, LEAST_SHARE)
        return outcomes

    def _feedback(self, text: str, is_right: bool) -> Verdict:
        """Get the verdict that the student saw. Where it differs from the mark, the mark holds."""
        verdict = self._run("judge", text, 1)
        if isinstance(verdict, Verdict) and verdict.passed == is_right:
            return replace(verdict, private=False)
        return Verdict(None, True, praise="All the cases are right.") if is_right else DIFFERS

    def _run(self, task: str, text: str, margin: float, share: float = 1, **options: Any) -> Any:
        answer = self._answer
        limits = replace(LIMITS, loading=margin * LIMITS.loading, case=margin * share * LIMITS.case)
        options |= {"language": answer.language, "function": answer.function}
        request = Request(task, answer.source, "", text, options, limits, dict(answer.files))
        reply: Any = self._host.run(request)
        with suppress(LookupError, TypeError):
            self._missing += map(str, reply["missing"][:100])
        return reply

    def _lacking(self) -> str | None:
        """Name a module that the code asked for in vain, and that a process might have found."""
        code = "\n".join([self._answer.source, *dict(self._answer.files).values()])
        words = set(re.findall(r"\w+", code))
        for name in self._missing:
            top, *below = name.split(".")
            if top == "nqueens_lib" and below and below[0] in words:
                top = f"{top}.{below[0]}"
            elif top not in words:
                continue
            if top in PACKAGES or top in sys.stdlib_module_names or find_spec(top):
                return top
        return None


def _listed(reply: Any, count: int) -> list[Any]:
    outcomes = reply.get("outcomes") if isinstance(reply, dict) else None
    return outcomes if isinstance(outcomes, list) and len(outcomes) == count else [NOT_RUN] * count


def _unnamed(verdict: Verdict) -> Verdict:
    return replace(verdict, exercise=None)


def _untrusted(exercise: str | None, reason: str) -> Grade:
    verdict = not_judged(f"This was not run, since {reason}.")
    return Grade((), False, replace(verdict, exercise=exercise), needs_trust=reason)
