"""Judge the versions of one answer. Whatever is wrong with it becomes its verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.engine.hosts.protocol import Request
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.homework.answers import Answer, is_attempt

MAX_VERSIONS = 10  # of one answer, since each may use up the time limit


@dataclass(frozen=True)
class Mark:
    """A verdict, and the answer that earned it."""

    answer: Answer
    verdict: Verdict


def best_of(
    stop: ProcessHost,
    answers: Sequence[Answer],
    exercise: Exercise | None,
    function: str | None = None,
) -> Mark:
    """Judge the versions, last first. A pass counts, and else the last attempt."""
    attempts = [answer for answer in answers if is_attempt(answer, exercise)] or answers[-1:]
    distinct: dict[str, Answer] = {}
    for answer in reversed(attempts):
        distinct.setdefault(answer.source.strip(), answer)
    failures = []
    for answer in list(distinct.values())[:MAX_VERSIONS]:
        mark = Mark(answer, _verdict(stop, answer, exercise, function))
        if mark.verdict.passed:
            return mark
        failures.append(mark)
    return failures[0]


def not_judged(exercise: str | None, reason: str) -> Verdict:
    """Return the verdict on something that could not be run."""
    return Verdict(exercise, False, symptom=f"Not judged: {reason}.")


def _verdict(
    stop: ProcessHost, answer: Answer, exercise: Exercise | None, function: str | None
) -> Verdict:
    try:
        options = {"language": answer.language, "function": function}
        text = exercise.text if exercise else ""
        verdict: Verdict = stop.run(Request("judge", answer.source, text=text, options=options))
        return verdict
    except ValueError as error:
        return not_judged(exercise.name if exercise else None, str(error))
