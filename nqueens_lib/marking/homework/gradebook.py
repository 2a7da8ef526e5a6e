"""Mark a class, and write the gradebook, the feedback pages and the filled roster."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from nqueens_lib.marking.files import Parts
from nqueens_lib.marking.homework import feedback, trials
from nqueens_lib.marking.homework.folder import Homework
from nqueens_lib.marking.homework.grading import Result, grade
from nqueens_lib.marking.homework.outputs import Outputs
from nqueens_lib.marking.homework.roster import Roster
from nqueens_lib.marking.homework.shortcuts import telltales
from nqueens_lib.marking.homework.students import (
    Student,
    Submission,
    are_named_for_the_work,
    collect,
    sender_of,
    submissions,
)
from nqueens_lib.marking.homework.summary import Summary
from nqueens_lib.marking.marks import side_by_side
from nqueens_lib.marking.saving import check_writable
from nqueens_lib.marking.spreadsheet import as_number, to_csv
from nqueens_lib.wording import plural, printable

DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d|")  # Windows keeps these names for itself


def mark_class(
    homework: Homework,
    paths: Sequence[Path],
    roster: Roster | None,
    outputs: Outputs,
    show_private: bool,
) -> list[str]:
    """Do all the marking, and return the lines of a report on it."""
    gradebook = homework.folder / "gradebook.csv"
    check_writable(gradebook)
    summary, rows, totals = Summary(homework), {}, {}
    with TemporaryDirectory() as scratch:
        sent = _sent(homework, paths, roster, Path(scratch))
        _prepare(homework)
        pages = _pages(homework.folder / "feedback", [each.student for each in sent])
        with side_by_side(partial(grade, homework), sent, "Marked") as results:
            for result in results:
                student = result.student
                outputs.write(pages[student], feedback.page(homework, result, show_private))
                summary.count(result)
                rows[student], totals[student] = _row(result, roster), result.total
    for student in roster.students if roster else ():
        nothing = Result(student, dict.fromkeys(homework.exercises), [], ["sent nothing"])
        rows.setdefault(student, _row(nothing, roster))
    header = ["student", "id", *(exercise.name for exercise in homework.exercises), "total", "note"]
    gradebook = outputs.write(gradebook, to_csv([header, *(rows[s] for s in _in_order(rows))]))
    report = [f"{homework.title}: {plural(len(sent), 'student')} sent work.", "", *summary.lines()]
    if roster:
        data, remarks = roster.fill(totals)
        filled = outputs.write(homework.folder / f"{roster.path.stem}-filled.csv", data)
        report += ["", f'To upload: {filled}, with the marks under "{roster.column}".', *remarks]
        report += _mismatches(sent, roster)
    report += ["", f"The marks are in {gradebook}.", *_on_pages(homework, pages.values())]
    text = "".join(f"{printable(line)}\n" for line in report)
    outputs.write(homework.folder / "summary.txt", text.encode())
    return report


def _sent(
    homework: Homework, paths: Sequence[Path], roster: Roster | None, scratch: Path
) -> list[Submission]:
    for path in paths:
        if homework.folder.resolve().is_relative_to(path.resolve()):
            raise ValueError(f"{path} holds the homework itself: name the students' own folder")
    listing = roster and roster.path.resolve()
    is_one = partial(_is_one_student, homework, roster)
    files = [
        f for p in paths for f in collect(p, scratch, is_one) if p.resolve() / f.name != listing
    ]
    if not files:
        raise ValueError(f"{paths[0]} holds no submissions")
    found = submissions(files, homework.name, roster.identify if roster else lambda sender: sender)
    if roster and not any(student in roster for student in found):
        raise ValueError(
            f"nobody who sent work is on {roster.path}, not even {min(found)}: "
            "name this class's roster, or leave out --roster"
        )
    for student, submission in found.items():
        submission.is_late |= bool(roster and roster.is_late(student))
    return [found[student] for student in _in_order(found)]


def _is_one_student(
    homework: Homework, roster: Roster | None, name: str, files: list[Parts]
) -> bool:
    if roster and (owner := roster.identify(Student(name))) in roster:
        # A course's number may also be a student's, so see that nobody else is inside.
        inside = (roster.identify(sender_of(parts, homework.name)[0]) for parts in files)
        return all(student == owner or student not in roster for student in inside)
    names = [name for each in homework.exercises for name in (each.name, each.function)]
    return are_named_for_the_work(files, [homework.name, homework.title, *names])


def _prepare(homework: Homework) -> None:
    """Stop if an answer has been broken since the release: the whole class would fail with it."""
    for fault in trials.faults(trials.of_answers(homework)):
        raise ValueError(printable(fault))
    for exercise in homework.exercises:
        telltales(exercise)  # now, since running an answer swaps stdout, which threads must not


def _in_order(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda student: (student.name.casefold(), student))


def _pages(folder: Path, students: Sequence[Student]) -> dict[Student, Path]:
    """Give each student a file's name that any system takes, and that no other student has."""
    stems = {s: re.sub(r"[\W_]+", "-", f"{s.name[:40]} {s.id[:20]}").strip("-") for s in students}
    takers = Counter(stem.casefold() for stem in stems.values())
    for student, stem in stems.items():
        if takers[stem.casefold()] > 1 or DEVICES.fullmatch(stem.casefold()):
            stems[student] = f"{stem}_{sha256(ascii(student).encode()).hexdigest()[:8]}"
    return {student: folder / f"{stem}.html" for student, stem in stems.items()}


def _row(result: Result, roster: Roster | None) -> list[str]:
    student, points = result.student, [*map(result.points, result.marks), result.total]
    stranger = ["not on the roster"] if roster and student not in roster else []
    return [student.name, student.id, *map(as_number, points), "; ".join(stranger + result.notes)]


def _mismatches(sent: Sequence[Submission], roster: Roster) -> Iterator[str]:
    senders = {submission.student for submission in sent}
    if absent := [student for student in roster.students if student not in senders]:
        yield "These sent nothing, and their cells there are unchanged:"
        yield from (f"  {student}" for student in absent)
    if strangers := [submission for submission in sent if submission.student not in roster]:
        yield "These match nobody on the roster:"
    for each in strangers:
        yield f"  {each.student}: {', '.join(dict.fromkeys(f.parts[0] for f in each.files))}"


def _on_pages(homework: Homework, pages: Iterable[Path]) -> Iterator[str]:
    folder = homework.folder / "feedback"
    yield f"The pages to hand back are in {folder}."
    current = {page.stem for page in pages}
    if old := sorted(p.name for p in folder.glob("*.html") if p.name.split(".")[0] not in current):
        yield f"These are from an earlier marking, and have no row now: {', '.join(old)}"
