"""Sort what a class sent by student, however it was packed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from nqueens_lib.homework import students
from nqueens_lib.homework.bundles import files_in, is_bundle
from nqueens_lib.homework.files import File, Parts, listed
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.roster import Roster
from nqueens_lib.homework.students import Student, on_platform, sender_of, title_of


@dataclass
class Submission:
    """All that a student sent, with the oldest file first."""

    student: Student
    origin: Path
    """The path on the command line that held the oldest file."""
    is_late: bool
    files: list[File] = field(default_factory=list)


def collect(
    homework: Homework, paths: Sequence[Path], roster: Roster | None, scratch: Path
) -> list[Submission]:
    """Return what each student sent, in the order of their names. Zips unpack into `scratch`."""
    sent = [(file, path) for path in paths for file in _by_sender(path, homework, roster, scratch)]
    found: dict[Student, Submission] = {}
    for file, path in sorted(sent, key=lambda pair: students.arrival(pair[0].parts)):
        sender = sender_of(file.parts, homework.name)
        student = roster.identify(sender) if roster else sender
        if student not in found:
            found[student] = Submission(student, path, bool(roster and roster.is_late(student)))
        found[student].is_late |= students.is_marked_late(file.parts)
        if not file.is_clutter:
            found[student].files.append(file)
    if not found:
        raise ValueError(f"{paths[0]} holds no submissions")
    if roster and not any(student in roster for student in found):
        raise ValueError(
            f"nobody who sent work is on {roster.path}, not even {min(found)}: "
            "name this class's roster, or leave out --roster"
        )
    return [found[student] for student in sorted(found, key=Student.alphabetically)]


def _by_sender(path: Path, homework: Homework, roster: Roster | None, scratch: Path) -> list[File]:
    """List the files at a path, so that the top name of each is its sender's."""
    if homework.folder.resolve().is_relative_to(path.resolve()):
        raise ValueError(f"{path} holds the homework itself: name the students' own folder")
    if not is_bundle(path):
        path.stat()  # a mistyped name should stop us now
        return [listed((path.name,), path)]
    files = _without_loose_clutter(files_in(path, scratch))
    if roster:  # it may have been saved among the submissions
        files = [file for file in files if path.resolve() / file.name != roster.path.resolve()]
    for file in files:
        if not file.parts:
            raise ValueError(f"{path}: {file.problem}")
    name = path.resolve().name
    if _is_one_student(name, [f.parts for f in files if not f.is_clutter], homework, roster):
        return [replace(file, parts=(name, *file.parts)) for file in files]
    # In a folder, one folder of files is a class of one. In a zip, it is the class's own folder.
    return _unwrapped(files, 2 if path.is_dir() else 1, homework, roster)


def _unwrapped(
    files: list[File], depth: int, homework: Homework, roster: Roster | None
) -> list[File]:
    """Take off each folder or zip at the top that holds a class."""
    tops: dict[str, list[Parts]] = {file.parts[0]: [] for file in files}
    for file in files:
        if not file.is_clutter:
            tops[file.parts[0]].append(file.parts[1:])
    wrappers = {
        top
        for top, inside in tops.items()
        if _may_hold_a_class(top, inside, depth, is_alone=len(tops) == 1)
        and not _is_one_student(top, inside, homework, roster)
    }
    if not wrappers:
        return files
    opened = [replace(f, parts=f.parts[1:]) if f.parts[0] in wrappers else f for f in files]
    return _unwrapped(_without_loose_clutter(opened), 2, homework, roster)


def _may_hold_a_class(top: str, inside: list[Parts], depth: int, *, is_alone: bool) -> bool:
    """Is this a platform's download, or the only folder, with several entries `depth` deep?"""
    if not all(inside) or on_platform((top,)):
        return False
    senders = [match["name"] for match in map(on_platform, inside) if match]
    is_download = len(senders) == len(inside) and len(set(senders)) > 1
    is_deep = all(len(parts) >= depth for parts in inside) and len({p[0] for p in inside}) > 1
    return is_download or (is_alone and (bool(senders) or is_deep))


def _is_one_student(
    bundle: str, inside: list[Parts], homework: Homework, roster: Roster | None
) -> bool:
    if roster and (owner := roster.identify(Student(title_of(bundle)))) in roster:
        # A course's number may also be a student's, so see that nobody else is inside.
        senders = (roster.identify(sender_of(parts, homework.name)) for parts in inside)
        return all(student == owner or student not in roster for student in senders)
    names = [name for each in homework.exercises for name in (each.name, each.function)]
    return students.are_named_for_the_work(inside, [homework.name, homework.title, *names])


def _without_loose_clutter(files: list[File]) -> list[File]:
    """Clutter in a student's folder still shows that there is such a student."""
    return [file for file in files if not file.is_clutter or len(file.parts) > 1]
