"""Mark a class, write all that comes of it, and tell the teacher what needs a look."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from nqueens_lib.book_files import public_address
from nqueens_lib.engine.hints.causes import CAUSES
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.homework import feedback, marks, outputs
from nqueens_lib.homework.answers import Question, best_versions, versions_of
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.grader import Answer, grade
from nqueens_lib.homework.marks import TOTAL, Result
from nqueens_lib.homework.outputs import Outputs, Table, as_number, as_text, to_csv
from nqueens_lib.homework.roster import Roster, Student, Upload
from nqueens_lib.homework.submissions import Downloads
from nqueens_lib.wording import plural, printable

GRADEBOOK, SUMMARY, LAST_RUN = "gradebook.csv", "summary.txt", ".marks.csv"
PAGES, PAGES_ZIP, CODE = "feedback", "feedback.zip", "code"
MAX_CAUSES = 8


class Marking:
    """One run of `homework mark`. Nothing is judged until all that it reads has been checked."""

    def __init__(
        self, homework: Homework, paths: Sequence[Path], roster: Roster | None, column: str | None
    ) -> None:
        self._homework, self._folder, self._roster = homework, homework.folder, roster
        self._outputs = Outputs(self._folder)
        self._upload = roster and Upload(roster, homework.title, homework.points, column)
        outputs.check_writable(self._folder / GRADEBOOK)
        self._before = self._last_run()
        downloads = Downloads(homework, paths, roster)
        known = list(filter(self._is_known, paths))
        self._earlier = self._left_out(downloads, paths, known)
        if self._earlier:
            downloads = Downloads(homework, [*known, *self._earlier, *paths], roster)
        self._passed_over = downloads.passed_over
        listed = roster.students if roster else []
        results = {student: Result(student, notes=["sent nothing"]) for student in listed}
        submissions = downloads.submissions(self._is_outdated)
        results |= {each.student: Result(**vars(each)) for each in submissions}
        marks.adjust(homework, results, roster)
        self._results = [results[s] for s in sorted(results, key=lambda s: (s.name.casefold(), s))]

    def judge(self, *, trust: bool) -> None:
        """Judge every answer against the teacher's own copy of its exercise."""
        exercises = self._homework.exercises
        references = grade([(Answer(each.answer), each) for each in exercises], trust=trust)
        for exercise, reference in zip(exercises, references, strict=True):
            if not (reference.passed or reference.needs_trust):  # The whole class would fail too.
                symptom = (reference.private_failure or reference.verdict).symptom
                raise ValueError(printable(f"{exercise.name}.md: the answer fails. {symptom}"))
        names = [exercise.name for exercise in exercises]
        questions = [
            Question(each, versions_of(each, result.works, names, result.works), each.function)
            for result in self._results
            for each in exercises
        ]
        judged = iter(best_versions(questions, partial(grade, trust=trust), "Marked"))
        for result in self._results:
            result.judged = {exercise: next(judged) for exercise in exercises}
            if self._roster and result.student not in self._roster:
                result.notes.append("not on the roster")
            marks.settle(self._homework, result)
        for exercise in exercises:
            marks.note_same_answers(self._results, exercise)

    def write(self, *, show_private: bool) -> list[str]:
        """Write the pages, the upload and the gradebook, and return the lines of the summary."""
        senders = [result for result in self._results if result.download]
        lines = [f"{self._homework.title}: {plural(len(senders), 'student')} sent work.", ""]
        lines += _outcomes(self._homework.exercises, senders)
        lines += _causes(senders)
        lines += self._to_look_at(senders)
        lines += self._write_upload()
        lines += self._write_pages(show_private)
        lines += self._write_gradebook()
        text = "".join(f"{printable(line)}\n" for line in lines)
        self._outputs.write(self._folder / SUMMARY, text.encode())
        if self._outputs.remarks:
            lines += [*self._outputs.remarks, f"To change a mark, use {marks.ADJUSTMENTS}."]
        return lines

    def _last_run(self) -> dict[str, dict[str, str]]:
        """Return each student's row of the last gradebook. Deleting that file starts afresh."""
        if not (self._folder / GRADEBOOK).exists():
            return {}
        own = self._folder / LAST_RUN
        table = Table(own if own.exists() else self._folder / GRADEBOOK, ["student"])
        rows = (dict(zip(table.header, row, strict=False)) for row in table.rows.values())
        return {str(Student(row.get("student", ""), row.get("id", ""))): row for row in rows}

    def _is_known(self, path: Path) -> bool:
        """Did the last run mark this download, as it is now?"""
        is_source = any(row.get("download") == str(path.resolve()) for row in self._before.values())
        return is_source and path.stat().st_mtime <= (self._folder / LAST_RUN).stat().st_mtime

    def _left_out(
        self, downloads: Downloads, paths: Sequence[Path], known: list[Path]
    ) -> list[Path]:
        """Find the downloads of the last run that hold work which no new download replaces."""
        present, renewed = (_keys(downloads.students(outside=some)) for some in ([], known))
        named, earlier = {path.resolve(): path for path in paths}, []
        for name, row in self._before.items():
            notes, source = row.get("note", "").split("; "), row.get("download", "")
            keys = {name, row.get("id")}
            if named.get(Path(source)) in known or "sent nothing" in notes:
                continue
            is_named = any(map(Path(source).is_relative_to, named))
            if source and Path(source).exists() and not is_named:
                earlier += [Path(source)] if "late" in notes or not renewed & keys else []
            elif not present & keys:
                raise ValueError(
                    f"students of the last run, such as {name}, would lose their marks. Name their "
                    f"files too, or delete {self._folder / GRADEBOOK} to start afresh"
                )
        return list(dict.fromkeys(earlier))

    def _is_outdated(self, student: Student, download: Path) -> bool:
        """A download that is only marked again counts for those whose latest work it held."""
        last = self._before.get(as_text(student), {}).get("download")
        return download in self._earlier and last not in (None, "", str(download))

    def _to_look_at(self, senders: list[Result]) -> Iterator[str]:
        not_run = (
            f"{result.student}, {exercise.name}: {judged.grade.needs_trust}"
            for result in senders
            for exercise, judged in result.judged.items()
            if judged and result.marks[exercise.name] is None
        )
        yield from _listed("No mark without --trust, which gives all code your rights:", not_run)
        columns = [marks.by_hand(each) for each in self._homework.exercises if each.by_hand]
        waiting = [(r.student, c, "", "") for r in senders for c in columns if r.marks[c] is None]
        if waiting and not (path := self._folder / marks.ADJUSTMENTS).exists():
            outputs.save(path, to_csv([marks.HEADINGS, *waiting]))
        counts = (f"{c}: {n}" for c, n in Counter(row[1] for row in waiting).items())
        yield from _listed(f"No total until you give these points in {marks.ADJUSTMENTS}:", counts)
        empty = (result.student for result in senders if not any(result.judged.values()))
        yield from _listed("No answer was found in what these sent. Open their files:", empty)
        for note in ("late", "only a draft", "not on the roster", "sent nothing"):
            noted = (result.student for result in self._results if note in result.notes)
            yield from _listed(f"{note.capitalize()}:", noted)
        alike = (r.student for r in senders if any("the same text" in note for note in r.notes))
        yield from _listed("The same text as another answer, which may be chance:", alike)
        yield from _listed("Passed over, as nobody's:", self._passed_over)
        heading = f"Marked again, so that nobody loses a mark (delete {GRADEBOOK} to start afresh):"
        yield from _listed(heading, self._earlier)

    def _write_upload(self) -> list[str]:
        if not (self._roster and (upload := self._upload)):
            return []
        source = self._roster.table.path
        if upload.obstacle:
            return ["", f"There is no upload for {source}, since {upload.obstacle}."]
        marked = [r for r in self._results if r.download or r.given]
        totals = {result.student: result.marks[TOTAL] for result in marked}
        comments = {r.student: " ".join(r.comments.values()) for r in self._results}
        remarks = list(dict.fromkeys(upload.fill(totals, comments)))
        path = self._outputs.write(self._folder / f"{source.stem}-filled.csv", upload.to_bytes())
        where = f'To upload: {path}, with the marks under "{upload.heading}".'
        kept = "A student without work or without a total keeps the old cell."
        return ["", where, kept, *remarks]

    def _write_pages(self, show_private: bool) -> Iterator[str]:
        results = [r for r in self._results if r.download or r.given or r.comments]
        stems, pages = feedback.stems([result.student for result in results]), {}
        has_replies = any(result.reply for result in results)
        for result in results:
            stem, page = stems[result.student], feedback.page(self._homework, result, show_private)
            self._outputs.write(self._folder / PAGES / f"{stem}.html", page)
            if result.reply or not has_replies:
                pages[result.reply or f"{stem}.html"] = page
            for name, code in feedback.code_files(result).items():
                self._outputs.write(self._folder / CODE / stem / name, code)
        for folder in (PAGES, CODE):
            self._outputs.prune(self._folder / folder)
        path = self._outputs.write(self._folder / PAGES_ZIP, feedback.zipped(pages))
        others = (r.student for r in results if has_replies and not r.reply)
        yield from _listed(f"Not in {PAGES_ZIP}, since the platform has no file of theirs:", others)
        yield from ("", f"The pages to hand back are in {self._folder / PAGES}, and in {path}.")

    def _write_gradebook(self) -> Iterator[str]:
        columns = marks.columns(self._homework)
        table: list[list[object]] = [["student", "id", *columns, "note", "download"]]
        left, changes = dict(self._before), []
        for result in self._results:
            now = {column: as_number(result.marks[column]) for column in columns}
            source = result.download and result.download.resolve()
            table.append([*result.student, *now.values(), "; ".join(result.notes), source])
            before = left.pop(as_text(result.student), {})
            moved = [c for c in columns if before.get(c, now[c]) != now[c]]
            words = ", ".join(f"{c} {before[c] or 'empty'} to {now[c] or 'empty'}" for c in moved)
            if moved or not before:
                changes.append(f"{result.student}: {words or 'new'}")
        changes += [f"{name}: no row now" for name in left]
        path = self._outputs.write(self._folder / GRADEBOOK, to_csv(row[:-1] for row in table))
        outputs.save(self._folder / LAST_RUN, to_csv(table))
        yield f"The marks are in {path}, and each student's code is in {self._folder / CODE}."
        if self._before and not changes:
            yield "No mark has changed since the last run."
        yield from _listed("Changed since the last run:", changes if self._before else [])


def _keys(students: set[Student]) -> set[str]:
    return {as_text(student) for student in students} | {s.id for s in students if s.id}


def _outcomes(exercises: Sequence[Exercise], results: list[Result]) -> Iterator[str]:
    width = max(len(exercise.name) for exercise in exercises)
    for exercise in exercises:
        grades = [judged.grade for result in results if (judged := result.judged[exercise])]
        run = [each for each in grades if not each.needs_trust]
        passed, skipped = sum(each.passed for each in run), len(results) - len(grades)
        counts = f"{passed:4} passed {len(run) - passed:4} failed {skipped:4} skipped"
        counts += f" {len(grades) - len(run):4} not run" * (run != grades)
        yield f"{exercise.name:{width}} {counts}"
        for group in exercise.groups if exercise.group_points else ():
            failed = sum(not each.passes(group.cases) for each in run)
            yield f"  {failed} of {len(run)} fail: {group.name or 'the main cases'}"


def _causes(results: list[Result]) -> list[str]:
    """List the commonest causes of failure, each with the section of the book that teaches it."""
    students, places = defaultdict[str, set[Student]](set), defaultdict[str, set[str]](set)
    for result in results:
        for exercise, judged in result.judged.items():
            if judged and (name := judged.grade.verdict.cause) in CAUSES:
                students[name].add(result.student)
                places[name].add(exercise.name)
    lines = []
    for name in sorted(students, key=lambda name: -len(students[name]))[:MAX_CAUSES]:
        cause, where = CAUSES[name], ", ".join(sorted(places[name]))
        link = f" ({site}/book/{cause.address})" if (site := public_address()) else ""
        lines.append(f"{plural(len(students[name]), 'student')}: {cause.title} (in {where})")
        lines.append(f'  See "{cause.section}", in chapter {int(cause.address[:2])}{link}')
    return _listed("The commonest causes:", lines)


def _listed(heading: str, items: Iterable[object]) -> list[str]:
    lines = [f"  {item}" for item in items]
    return ["", heading, *lines] if lines else []
