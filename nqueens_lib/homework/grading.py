"""Mark one student: find the answers in whatever was sent, and note what a teacher should see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.engine.languages.syntax import tidy
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.homework.answers import Answer, by_function, is_attempt, labeled, unlabeled
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.marks import Mark, best_of
from nqueens_lib.homework.needs import alone
from nqueens_lib.homework.shortcuts import shortcut
from nqueens_lib.homework.students import Student
from nqueens_lib.homework.submissions import Submission
from nqueens_lib.homework.work import Work, read_work
from nqueens_lib.wording import clip

MAX_LISTED = 5  # files in a note


@dataclass(frozen=True)
class Result:
    """How one student did."""

    student: Student
    marks: dict[Exercise, Mark | None]
    """None for an exercise that was skipped."""
    unused: list[str]
    """Each file that gave no answer, with the reason."""
    notes: list[str]
    """For the teacher alone."""

    def points(self, exercise: Exercise) -> float:
        mark = self.marks[exercise]
        return exercise.points if mark and mark.verdict.passed else 0

    @property
    def total(self) -> float:
        return sum(map(self.points, self.marks))


def grade(homework: Homework, stop: ProcessHost, submission: Submission) -> Result:
    """Judge a student's answers against the teacher's own copy of each exercise."""
    works = [read_work(file) for file in submission.files]
    found = {exercise: _answers(works, exercise, homework) for exercise in homework.exercises}
    marks = {each: _mark(stop, some, each) if some else None for each, some in found.items()}
    used = {answer.file for answers in found.values() for answer in answers}
    unused = _reasons([work for work in works if work.problem or work.file not in used])
    notes = ["late"] if submission.is_late else []
    if used:
        notes += [note for each in marks for note in _notes(each, found[each], marks[each])]
    else:
        notes.append("nothing usable")
    return Result(submission.student, marks, unused, notes + unused)


def _answers(works: Sequence[Work], exercise: Exercise, homework: Homework) -> list[Answer]:
    names = [each.name for each in homework.exercises]
    answers = [
        answer
        for work in works
        for answer in by_function(work, exercise.function, names) + labeled(work, exercise.name)
    ]
    if not answers:  # The function may be misnamed, and then the verdict will say so.
        meant = (w for w in works if len(names) == 1 or _is_named_after(w.file, exercise.name))
        answers = [answer for work in meant for answer in unlabeled(work)]
    return [answer for answer in answers if is_attempt(answer, exercise)]


def _mark(stop: ProcessHost, answers: list[Answer], exercise: Exercise) -> Mark:
    """A line that fails before any case is tried need not cost every answer in its file."""
    mark = best_of(stop, answers, exercise)
    if mark.verdict.passed or mark.verdict.call:
        return mark
    source = tidy(mark.answer.source)
    trimmed = replace(mark.answer, source=alone(exercise.function, source))
    if trimmed.source == source:
        return mark
    again = best_of(stop, [trimmed], exercise)
    return again if again.verdict.call or again.verdict.passed else mark


def _is_named_after(file: str, exercise: str) -> bool:
    return f"{exercise}." in file.lower().replace("_", "-")


def _reasons(unused: Sequence[Work]) -> list[str]:
    """Say why each file gave no answer."""
    lines = [f"{clip(w.file, 150)}: {w.problem or 'no answer was found in it'}" for w in unused]
    if len(lines) > MAX_LISTED + 1:
        lines[MAX_LISTED:] = [f"{len(lines) - MAX_LISTED} more files gave no answer"]
    return lines


def _notes(exercise: Exercise, answers: list[Answer], mark: Mark | None) -> Iterator[str]:
    if mark is None:
        yield f"no answer to {exercise.name}"
        return
    if found := shortcut(mark, exercise):
        yield f"{exercise.name} {found}"
    if mark.verdict.undecided or "ModuleNotFoundError" in mark.verdict.symptom:
        yield f"{exercise.name} could not be run here: {mark.verdict.symptom}"
    if mark.verdict.private and not mark.verdict.passed:
        yield f"{exercise.name} fails on a private case, {clip(mark.verdict.call, 150)}"
    if mark.answer not in answers:
        yield f"{exercise.name} was judged without the other lines of its file, which fail"
    elif mark.answer != answers[-1]:
        yield f"{exercise.name} passes in {mark.answer.file}, but not in its last version"
    elif (files := len({answer.file for answer in answers})) > 1:
        yield f"{exercise.name} is in {files} files, of which {mark.answer.file} counts"
