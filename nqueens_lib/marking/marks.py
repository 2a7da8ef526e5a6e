"""Judge many answers side by side. Whatever is wrong with one becomes its verdict."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import TypeVar

from nqueens_lib.cores import usable_cores
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.fast.stderr import Stderr
from nqueens_lib.judging.command import judge_until
from nqueens_lib.marking.answers import Answer, is_attempt
from nqueens_lib.running.launched import Batch
from nqueens_lib.verdict import Verdict

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_WORKERS = 8  # each child may take 1 GB
MAX_VERSIONS = 10  # of one answer, since each may use up the time limit


@dataclass(frozen=True)
class Mark:
    """A verdict, and the answer that earned it."""

    answer: Answer
    verdict: Verdict


def best_of(
    stop: Event, answers: Sequence[Answer], exercise: Exercise | None, function: str | None = None
) -> Mark:
    """Judge the versions of one answer, last first. A pass counts, and else the last attempt."""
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
    stop: Event, answer: Answer, exercise: Exercise | None, function: str | None
) -> Verdict:
    try:
        return judge_until(
            stop, answer.source, exercise, language=answer.language, function=function
        )
    except ValueError as error:
        return not_judged(exercise.name if exercise else None, str(error))


@contextmanager
def side_by_side(
    work: Callable[[Event, Job], Result], jobs: Sequence[Job], verb: str | None
) -> Iterator[Iterator[Result]]:
    """Give the results in order, counted with `verb`. Leaving the block ends the children."""
    pool = ThreadPoolExecutor(min(usable_cores(), MAX_WORKERS))
    with Batch() as stop:
        try:
            results = pool.map(partial(work, stop), jobs)
            yield _with_progress(results, len(jobs), verb) if verb else results
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _with_progress(results: Iterator[Result], total: int, verb: str) -> Iterator[Result]:
    """Count in place on a terminal. In a log, write about ten lines."""
    stderr = Stderr()
    for done, result in enumerate(results, start=1):
        if total > 1 and (stderr.isatty() or done == total or done % max(1, total // 10) == 0):
            end = "\r" if stderr.isatty() and done < total else "\n"
            stderr.write(f"{verb} {done} of {total}{end}")
        yield result
