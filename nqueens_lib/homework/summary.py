"""How the class did: who passed what, and the commonest causes of failure."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from nqueens_lib.book_files import public_address
from nqueens_lib.engine.hints.causes import CAUSES, Cause
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.grading import Result
from nqueens_lib.wording import plural

MAX_CAUSES = 8
ONE_OR_MANY = (
    "{} was read as several students, but no two of them answer the same exercise. If it is "
    "one student's work, give it that student's name, put it in a folder, and mark that folder."
)


class Summary:
    """Counts results as they come, and keeps nobody's code."""

    def __init__(self, homework: Homework) -> None:
        self._outcomes = {exercise.name: Counter[str]() for exercise in homework.exercises}
        self._causes = Counter[str]()
        self._places = defaultdict[str, set[str]](set)
        self._empty_handed: list[str] = []
        self._without_id = defaultdict[Path, list[set[str]]](list)
        """For each folder or zip, what was answered by each student whom only a name tells."""

    def count(self, result: Result, origin: Path) -> None:
        answered = {exercise.name for exercise, mark in result.marks.items() if mark}
        if not answered:
            self._empty_handed.append(str(result.student))
        elif not result.student.id:
            self._without_id[origin].append(answered)
        for exercise, mark in result.marks.items():
            outcome = "skipped" if not mark else "passed" if mark.verdict.passed else "failed"
            self._outcomes[exercise.name][outcome] += 1
            if mark and mark.verdict.cause in CAUSES:
                self._places[mark.verdict.cause].add(exercise.name)
        causes = {mark.verdict.cause for mark in result.marks.values() if mark}
        self._causes.update(sorted(causes & CAUSES.keys()))  # once for each student

    def lines(self) -> Iterator[str]:
        width = max(map(len, self._outcomes))
        for name, outcomes in self._outcomes.items():
            counts = (f"{outcomes[each]:4} {each}" for each in ("passed", "failed", "skipped"))
            yield f"{name:{width}} {' '.join(counts)}"
        if self._causes:
            yield from ("", "The commonest causes:")
        for name, students in self._causes.most_common(MAX_CAUSES):
            places = ", ".join(sorted(self._places[name]))
            yield f"  {plural(students, 'student')}: {CAUSES[name].title} (in {places})"
            yield f"    See {where_taught(CAUSES[name])}"
        if self._empty_handed:
            yield from ("", "These get 0, since no answer was found. Open their files:")
            yield from (f"  {student}" for student in sorted(self._empty_handed))
        for origin, answered in self._without_id.items():
            if len(answered) > 1 and sum(map(len, answered)) == len(set().union(*answered)):
                yield from ("", ONE_OR_MANY.format(origin))


def where_taught(cause: Cause) -> str:
    """Name the section of the book that teaches a cause, with its address."""
    site, chapter = public_address(), int(cause.address[:2])
    address = f"{site}/book/{cause.address}" if site else cause.address
    return f'"{cause.section}", in chapter {chapter} ({address})'
