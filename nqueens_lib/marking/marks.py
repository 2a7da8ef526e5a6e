"""Judge many files side by side. Whatever is wrong with one becomes its mark."""

import stat
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any

from nqueens_lib.cores import usable_cores
from nqueens_lib.judging.command import judge_until
from nqueens_lib.marking.answers import Answer, in_notebook, in_script
from nqueens_lib.marking.files import is_notebook, read_text
from nqueens_lib.verdict import Verdict

COLUMNS = ("file", "exercise", "passed", "failing_n", "symptom", "hint")
STANDARD_INPUT = Path("-")
MAX_WORKERS = 8  # each child may take 1 GB


@dataclass(frozen=True)
class Mark:
    """The verdict on one exercise in one file."""

    file: str
    verdict: Verdict

    def row(self) -> dict[str, Any]:
        """Return the fields of `--json` and `--csv`."""
        return {"file": self.file} | {name: getattr(self.verdict, name) for name in COLUMNS[1:]}


def read_answers(path: Path, exercise: str | None) -> list[Answer]:
    """Return the answers in a file, or raise `OSError` or `ValueError`."""
    if path == STANDARD_INPUT:
        return in_script(read_text(sys.stdin.buffer), exercise)
    if stat.S_ISFIFO(path.stat().st_mode):  # opening it would wait forever
        raise ValueError("this is a pipe, and not a file")
    with path.open("rb") as file:
        text = read_text(file)
    return in_notebook(text, exercise) if is_notebook(path) else in_script(text, exercise)


def answers_or_problem(path: Path, exercise: str | None) -> list[Answer]:
    """Return the answers in a file, or one that says why there are none."""
    try:
        return read_answers(path, exercise)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        return [Answer(exercise, problem=f"Not judged: {reason}.")]


def mark(answers: Mapping[str, list[Answer]], progress: Callable[[int, int], None]) -> list[Mark]:
    """Judge the answers of each file, and tell `progress` how many of how many are done."""
    stop = Event()
    pool = ThreadPoolExecutor(min(usable_cores(), MAX_WORKERS))
    try:
        jobs = [pool.submit(_mark, stop, file, a) for file, some in answers.items() for a in some]
        for done, _ in enumerate(as_completed(jobs), start=1):
            progress(done, len(jobs))
        return [job.result() for job in jobs]
    finally:
        stop.set()  # after Ctrl-C, this ends the children that are still running
        pool.shutdown(cancel_futures=True)


def _mark(stop: Event, file: str, answer: Answer) -> Mark:
    problem = answer.problem
    if not problem:
        try:
            return Mark(file, judge_until(stop, answer.source, answer.exercise))
        except ValueError as error:
            problem = f"Not judged: {error}."
    return Mark(file, Verdict(answer.exercise, False, symptom=problem))
