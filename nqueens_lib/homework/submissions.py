"""Gather the submission that counts for each student, and ask the teacher where that is unclear."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import combinations
from pathlib import Path
from typing import Any

from nqueens_lib.homework.answers import has_answer
from nqueens_lib.homework.files import CLUTTER, Parts, Work, is_bundle, works_at
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.layouts import COPY, Claim, Layout, grouped, stem_of
from nqueens_lib.homework.outputs import as_text, records, save, to_csv
from nqueens_lib.homework.roster import ClassList, Roster, Student
from nqueens_lib.wording import plural

WHO, UNSURE, NOBODY = "who.csv", "CHECK:", "nobody"


@dataclass
class Submission:
    """What counts of all that a student sent."""

    student: Student
    works: list[Work] = field(default_factory=list)
    """Under the names that the student gave them."""
    is_late: bool = False
    notes: list[str] = field(default_factory=list)
    download: Path | None = None
    entry: Parts = ()
    """Where it lies in that download. The members of a group have the same."""
    reply: str = ""
    """The name under which Canvas or Moodle takes this student's feedback."""


class Downloads:
    """All that the teacher has named, and whose each file is."""

    def __init__(self, homework: Homework, paths: Sequence[Path], roster: Roster | None) -> None:
        self._roster, self._who = roster, homework.folder / WHO
        self._rows = records(self._who, "file", "student")
        self._paths: dict[Work, Path] = {}
        for path in dict.fromkeys(paths):
            if homework.folder.resolve().is_relative_to(path.resolve()):
                raise ValueError(f"{path} holds the homework itself: name the students' own folder")
            for work in works_at(path, path.resolve().name):
                if work.problem and work.may_be_code and is_bundle(path) and not work.parts[1:]:
                    raise ValueError(f"{path}: {work.problem}")
                self._paths[work.only_for(homework.title)] = path
        titles = [name for each in homework.exercises for name in (each.name, each.function)]
        layout = Layout(
            [homework.name, homework.title, *titles],
            lambda work: {each.name for each in homework.exercises if has_answer(work, each)},
            roster,
        )
        lots = grouped(self._paths, lambda work: is_bundle(path := self._paths[work]) and path)
        self._claims = layout.claims(lots.values())
        if not self._claims:
            raise ValueError(f"{paths[0]} holds no submissions")
        for own in grouped(self._claims, lambda claim: claim.sender).values():
            if len({claim.entry for claim in own}) > 1:
                for claim in (claim for claim in own if not claim.date):
                    claim.doubt = f"its date cannot be read. Give older attempts to {NOBODY}"
        self._obey_teacher()

    def students(self, *, outside: Collection[Path] = ()) -> set[Student]:
        """Return who has a file here, leaving some downloads aside."""
        claims = (claim for claim in self._claims if self._paths[claim.work] not in outside)
        return {student for claim in claims for student in claim.students}

    @property
    def passed_over(self) -> list[str]:
        """The files that are nobody's."""
        owned = {claim.work for claim in self._claims if claim.students}
        return [work.file for work in self._paths if work not in owned and work.problem != CLUTTER]

    def submissions(
        self, is_outdated: Callable[[Student, Path], bool] = lambda student, path: False
    ) -> list[Submission]:
        """Return each student's latest, or write `who.csv` and raise a `ValueError` that asks."""
        if doubtful := [claim for claim in self._claims if claim.doubt]:
            self._write_guesses()
            ((reason, _),) = Counter(claim.doubt for claim in doubtful).most_common(1)
            example = next(claim.work.file for claim in doubtful if claim.doubt == reason)
            raise ValueError(
                f"it is not clear who sent {plural(len(doubtful), 'file')}, such as {example}: "
                f"{reason}. Nothing was marked. In {self._who}, correct each student who stands "
                f'after "{UNSURE}" and delete that word, or write "{NOBODY}". Then run this again'
            )
        pairs = ((student, claim) for claim in self._claims for student in claim.students)
        found = []
        for student, own in grouped(pairs, lambda pair: pair[0]).items():
            claims = [claim for _, claim in own]
            current = [each for each in claims if not is_outdated(student, self._paths[each.work])]
            found.append(self._latest(student, current or claims))
        return found

    def _latest(self, student: Student, claims: list[Claim]) -> Submission:
        """One attempt counts as a whole, and within it the last copy of each file."""
        order = list(dict.fromkeys(self._paths.values()))

        def arrival(claim: Claim) -> tuple[bool, bool, datetime, int]:
            path = self._paths[claim.work]
            lot = order.index(path) if is_bundle(path) else len(order)
            return claim.is_late, not claim.platform, claim.date or datetime.min, lot

        attempts = [attempt for _, attempt in sorted(grouped(claims, arrival).items())]
        if all(claim.serial for claim in claims):  # Canvas numbers files as they come.
            attempts.sort(key=lambda attempt: max(claim.serial for claim in attempt))
        # A note or a PDF that comes later does not take the place of code.
        attempts.sort(key=lambda attempt: any(claim.work.may_be_code for claim in attempt))
        last = sorted(attempts[-1], key=lambda each: (each.serial, _copy_number(each)))
        names = {claim.own_name for claim in last}
        counted = _without_older_copies(last, names)
        # A file from Blackboard with no name of its own is a receipt.
        works = [_as_sent(c, names) for c in counted if c.platform != "Blackboard" or c.own_name]
        status = self._roster.cell(student, "status").lower() if self._roster else ""
        is_late = last[0].is_late or bool(re.search(r"\blate\b", status))
        notes = ["late"] * is_late + ["only a draft"] * ("draft" in status)
        if len(counted) < len(claims):
            notes.append(f"sent more than once, and {'/'.join(last[-1].entry)} counts")
        replies = (_reply(claim, student) for claim in sorted(claims, key=arrival, reverse=True))
        reply = next(filter(None, replies), "")
        download = self._paths[last[0].work]
        return Submission(student, works, is_late, notes, download, last[0].entry, reply)

    def _rows_by_path(self) -> dict[Parts, list[Any]]:
        """A row may leave out the download's name, if that leaves no doubt."""
        said = grouped(self._rows, lambda row: as_text(row[1][0]).replace("\\", "/").strip("/"))
        paths = {c.work.parts[: end + 1] for c in self._claims for end in range(len(c.work.parts))}
        names = ((parts, as_text(name)) for parts in paths for name in _spellings(parts))
        found = {parts: name for parts, name in names if name in said}
        for name, (only, *more) in grouped(paths, lambda p: as_text("/".join(p[1:]))).items():
            if name in said and not more and name not in found.values():
                found.setdefault(only, name)
        return {parts: said[name] for parts, name in found.items()}

    def _obey_teacher(self) -> None:
        """A row of `who.csv` may name a file, or a folder for all that is in it."""
        everyone = self._roster or ClassList(dict.fromkeys(self.students(), ()))
        meant = self._rows_by_path()
        for claim in self._claims:
            around = (claim.work.parts[:end] for end in range(len(claim.work.parts), 0, -1))
            if own := next(filter(None, map(meant.get, around)), None):
                texts = [(place, text.strip()) for place, row in own for text in row[1].split(";")]
                if [text for _, text in texts] == [as_text(claim.sender)] and not claim.doubt:
                    continue  # This row only repeats the name, of which a roster may know more.
                if all(text and not text.upper().startswith(UNSURE) for _, text in texts):
                    named = [(place, text) for place, text in texts if text.lower() != NOBODY]
                    claim.students = [self._student(*each, claim, everyone) for each in named]
                    claim.doubt = ""

    def _student(self, place: str, text: str, claim: Claim, everyone: ClassList) -> Student:
        if text == as_text(claim.sender):
            return claim.sender
        if found := everyone.find(text, exactly=True):
            return found
        if self._roster:
            raise ValueError(f"{place}: {text!r} is not just one student here: give the id")
        with_id = re.fullmatch(r"(.+) \((\w{3,})\)", text)
        return Student(*with_id.groups()) if with_id else Student(text)

    def _write_guesses(self) -> None:
        """Put the doubtful files first, and keep every row that is there."""
        rows = [row for _, row in self._rows]
        listed = {file for file, _ in rows}
        rows += [
            [_spellings(claim.work.parts)[-1], f"{UNSURE} " * bool(claim.doubt) + str(student)]
            for claim in self._claims
            if listed.isdisjoint(map(as_text, _spellings(claim.work.parts)))
            for student in claim.students
        ]
        rows.sort(key=lambda row: not row[1].startswith(UNSURE))
        save(self._who, to_csv([("file", "student"), *rows]))


def _spellings(parts: Parts) -> list[str]:
    """We write a file that was named by itself as `./a.py`, since `a.py` may mean `late/a.py`."""
    return ["/".join(parts)] if parts[1:] else [parts[0], f"./{parts[0]}"]


def _copy_number(claim: Claim) -> int:
    return int("".join(COPY.findall(stem_of(claim.own_name))) or 0)


def _without_older_copies(claims: list[Claim], names: set[str]) -> list[Claim]:
    """A numbered name is a newer copy, unless it answers other exercises altogether."""
    entries = grouped(claims, lambda claim: claim.entry)
    answers = {entry: set().union(*(c.answers for c in own)) for entry, own in entries.items()}
    places = {entry: (entry[:-1], _original(own[0], names)) for entry, own in entries.items()}
    older = {
        old
        for old, new in combinations(entries, 2)
        if places[old] == places[new]
        if answers[old] & answers[new] or not (answers[old] and answers[new])
    }
    return [claim for claim in claims if claim.entry not in older or not claim.own_name]


def _original(claim: Claim, names: set[str]) -> str:
    """Take off the (1) that a browser adds to a file sent again, or the -1 that Canvas does."""
    unnumbered = re.sub(r"-\d+(?=\.\w+$)", "", claim.own_name)
    is_copy = claim.serial and unnumbered in names
    return re.sub(r" ?\(\d+\)(?=(\.\w+)*$)", "", unnumbered if is_copy else claim.own_name)


def _as_sent(claim: Claim, names: set[str]) -> Work:
    if not claim.answers:  # A module is imported by the name that it had before Canvas's -1.
        names = names | {re.sub(r"-\d+\.py$", ".py", claim.own_name)}
    parts = (*filter(None, [_original(claim, names)]), *claim.work.parts[claim.depth + 1 :])
    return replace(claim.work, parts=parts or claim.entry[-1:])


def _reply(claim: Claim, student: Student) -> str:
    """Canvas wants the ids of a file that was sent, and Moodle the participant's folder."""
    is_own = claim.sender.id == student.id or claim.platform == "anonymous"
    if claim.serial and is_own:
        return f"{claim.entry[-1].removesuffix(claim.own_name)}feedback.html"
    if claim.platform == "Moodle" and student.id:
        name = claim.sender.name if is_own else re.sub(r"[_/\\]", " ", student.name)
        end = "_" if claim.entry[-1].endswith("_") else ""
        return f"{name}_{student.id}_assignsubmission_file{end}/feedback.html"
    return ""
