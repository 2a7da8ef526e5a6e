"""Mark a class, and write the gradebook, the feedback pages and the filled roster."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from nqueens_lib.homework import feedback, trials
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.grading import Result, grade
from nqueens_lib.homework.outputs import Outputs
from nqueens_lib.homework.pool import side_by_side
from nqueens_lib.homework.roster import Roster
from nqueens_lib.homework.saving import check_writable
from nqueens_lib.homework.shortcuts import telltales
from nqueens_lib.homework.spreadsheet import as_number, to_csv
from nqueens_lib.homework.students import Student
from nqueens_lib.homework.submissions import Submission, collect
from nqueens_lib.homework.summary import Summary
from nqueens_lib.homework.upload import Upload
from nqueens_lib.wording import plural, printable

GRADEBOOK, PAGES, SUMMARY = "gradebook.csv", "feedback", "summary.txt"


def mark_class(
    homework: Homework,
    paths: Sequence[Path],
    upload: Upload | None,
    outputs: Outputs,
    show_private: bool,
) -> list[str]:
    """Do all the marking, and return the lines of a report on it."""
    check_writable(homework.folder / GRADEBOOK)
    roster = upload.roster if upload else None
    summary, rows, totals = Summary(homework), {}, {}
    with TemporaryDirectory() as scratch:
        sent = collect(homework, paths, roster, Path(scratch))
        _prepare(homework)
        pages = feedback.paths(homework.folder / PAGES, [each.student for each in sent])
        with side_by_side(partial(grade, homework), sent, "Marked") as results:
            for submission, result in zip(sent, results, strict=True):
                student = submission.student
                outputs.write(pages[student], feedback.page(homework, result, show_private))
                summary.count(result, submission.origin)
                rows[student], totals[student] = _row(result, roster), result.total
    gradebook = outputs.write(homework.folder / GRADEBOOK, _table(homework, rows, roster))
    report = [f"{homework.title}: {plural(len(sent), 'student')} sent work.", "", *summary.lines()]
    if upload:
        data, remarks = upload.fill(totals)
        filled = outputs.write(homework.folder / f"{upload.roster.path.stem}-filled.csv", data)
        report += ["", f'To upload: {filled}, with the marks under "{upload.heading}".', *remarks]
        report += _mismatches(sent, upload.roster)
    report += ["", f"The marks are in {gradebook}.", *_on_pages(homework, pages.values())]
    text = "".join(f"{printable(line)}\n" for line in report)
    outputs.write(homework.folder / SUMMARY, text.encode())
    return report


def _prepare(homework: Homework) -> None:
    """Stop if an answer has been broken since the release: the whole class would fail with it."""
    if faults := trials.failing_answers(homework):
        raise ValueError(printable(faults[0]))
    for exercise in homework.exercises:
        telltales(exercise)  # now, since running an answer swaps stdout, which threads must not


def _row(result: Result, roster: Roster | None) -> list[str]:
    student, points = result.student, [*map(result.points, result.marks), result.total]
    stranger = ["not on the roster"] if roster and student not in roster else []
    return [student.name, student.id, *map(as_number, points), "; ".join(stranger + result.notes)]


def _table(homework: Homework, rows: Mapping[Student, list[str]], roster: Roster | None) -> bytes:
    """Return the gradebook, in which those on the roster who sent nothing have a row too."""
    skipped = dict.fromkeys(homework.exercises)
    everyone = {
        student: _row(Result(student, skipped, [], ["sent nothing"]), roster)
        for student in (roster.lines if roster else ())
    } | dict(rows)
    header = ["student", "id", *(exercise.name for exercise in homework.exercises), "total", "note"]
    return to_csv([header, *(everyone[s] for s in sorted(everyone, key=Student.alphabetically))])


def _mismatches(sent: Sequence[Submission], roster: Roster) -> Iterator[str]:
    senders = {submission.student for submission in sent}
    if absent := [student for student in roster.lines if student not in senders]:
        yield "These sent nothing, and their cells there are unchanged:"
        yield from (f"  {student}" for student in absent)
    if strangers := [submission for submission in sent if submission.student not in roster]:
        yield "These match nobody on the roster:"
        for each in strangers:
            yield f"  {each.student}: {', '.join(dict.fromkeys(f.parts[0] for f in each.files))}"


def _on_pages(homework: Homework, pages: Iterable[Path]) -> Iterator[str]:
    folder = homework.folder / PAGES
    yield f"The pages to hand back are in {folder}."
    current = {page.stem for page in pages}
    if old := sorted(p.name for p in folder.glob("*.html") if p.name.split(".")[0] not in current):
        yield f"These are from an earlier marking, and have no row now: {', '.join(old)}"
