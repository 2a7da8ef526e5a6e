"""The rows of `nqueens judge`: one for each file and exercise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.homework.answers import Answer, by_function, exercises_of, labeled, unlabeled
from nqueens_lib.homework.marks import best_of, not_judged
from nqueens_lib.homework.work import Work
from nqueens_lib.wording import clip

COLUMNS = ("file", "exercise", "passed", "failing_n", "symptom", "hint")
KEYS = (*COLUMNS, "line", "cause", "reading", "undecided")


@dataclass(frozen=True)
class Row:
    """The verdict on one exercise in one file."""

    file: str
    verdict: Verdict

    def fields(self, names: Sequence[str]) -> dict[str, Any]:
        """Return the `COLUMNS` of `--csv`, or the `KEYS` of `--json`."""
        return {name: getattr(self if name == "file" else self.verdict, name) for name in names}


@dataclass(frozen=True)
class Question:
    """A row that has yet to be judged."""

    name: str | None
    answers: Sequence[Answer]
    function: str | None


def questions(work: Work, names: Sequence[str], function: str | None) -> Iterator[Question | Row]:
    """Yield what to judge in a file, and a finished row wherever there is nothing to."""
    for name in names or _names(work, function):
        if work.problem:
            yield Row(work.file, not_judged(name, work.problem))
        elif name is not None and name not in catalog():
            yield _refusal(work, clip(name, 60), "There is no exercise of this name.")
        elif answers := _answers(work, name):
            yield Question(name, answers, function)
        else:
            wanted = f"%%judge {name}" if name else "%%judge"
            yield _refusal(work, name, f"The notebook has no `{wanted}` cell.")


def settle(stop: ProcessHost, question: Question | Row) -> Row:
    """Judge a question, unless it has its row already."""
    if isinstance(question, Row):
        return question
    exercise = catalog().get(question.name or "")
    mark = best_of(stop, question.answers, exercise, question.function)
    return Row(mark.answer.file, mark.verdict)


def _names(work: Work, function: str | None) -> list[str | None]:
    """The judge knows best how to read a script, unless that answers several exercises."""
    names = exercises_of(work)
    is_free = work.is_script and not work.cells[0].name and (function or len(names) == 1)
    return [None] if is_free or not names else names


def _answers(work: Work, name: str | None) -> list[Answer]:
    if name is None or work.is_script:
        return unlabeled(work)
    found = by_function(work, catalog()[name].function)
    if own := labeled(work, name):  # then a plain cell may well be a chapter's own example
        found = [answer for answer in found if not answer.is_plain]
    return [*found, *own] or unlabeled(work)


def _refusal(work: Work, name: str | None, symptom: str) -> Row:
    return Row(work.file, Verdict(name, False, symptom=symptom))
