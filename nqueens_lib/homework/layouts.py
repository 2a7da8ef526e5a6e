"""Read who sent each file from the layout of the download as a whole.

A platform's names say it outright. Elsewhere the sender is the first folder or file on the path
with a name of its own. The roster must agree, or else what the files answer must bear it out.
Where they do not, a claim gets a `doubt`, and the teacher is asked.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import combinations, takewhile
from typing import TypeVar

from nqueens_lib.homework.files import CLUTTER, EMPTY, ENDING, ZIP, Parts, Work, kind_of
from nqueens_lib.homework.roster import ClassList, Roster, Student, words_in

IN_CANVAS = r"(?:_LATE)?_(?:(?P<serial>\d+)_(?P<file>.+)|(?:text|link)\.html)"
PLATFORMS = {  # Canvas is last, since it is the least distinct.
    "Moodle": r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?",
    "Blackboard": r"(?P<name>.+)_attempt_(?P<date>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
    "Brightspace": r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<date>.+?)(?: - (?P<file>.+))?",
    "anonymous": rf"(?:LATE_)?(?P<name>anon)(?:_LATE)?_(?P<id>[^\W_]+){IN_CANVAS}",
    "Canvas": rf"(?P<name>[^ .]*?)(?:_(?i:late))?_(?P<id>\d+){IN_CANVAS}",
}
DATES = ("%Y-%m-%d-%H-%M-%S", "%b %d, %Y %I%M %p", "%d %B, %Y %I%M %p")
COPY = re.compile(r" ?\((\d+)\)$")
# What anyone's file or folder may be called.
ANYONES = (
    r"(my[ _-]?)?(answer|code|notebook|solution|solver|work)s?|(re)?submi(ssions?|t|tted)|^all$"
    r"|class|copy|downloads?|files?|final|fixed|grades|helpers?|index|late|main|n?[_-]?queens|new"
    r"|old|readme|src|students|subs|tests?|untitled\d*|utils?|[qv]\d\d?"
    r"|(assignment|ex|exercise|homework|hw|lab|part|problem|question|sec|section|task|week)"
    r"([ _-]?\d\d?|[ _-][a-z])?"
)
WORD_EDGE = r"(?:(?<![^\W_])|(?![^\W_])|(?-i:(?<=[a-z])(?=[A-Z])))"
GROUPS = {"group", "team"}

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)
NOBODY = Student("")


@dataclass(eq=False)
class Claim:
    """What a file's path says of it."""

    work: Work
    answers: set[str]
    """The exercises that the file surely answers."""
    depth: int = 0
    """Which part of the path names the sender."""
    sender: Student = NOBODY
    students: Sequence[Student] = ()
    """Who gets the mark: the sender as the roster has it, or a whole group."""
    own_name: str = ""
    """That part of the path, less what a platform added."""
    platform: str = ""
    serial: int = 0
    date: datetime | None = datetime.min
    is_late: bool = False
    doubt: str = ""

    @property
    def entry(self) -> Parts:
        return self.work.parts[: self.depth + 1]

    @property
    def is_in_folder(self) -> bool:
        """Is the sender named by a folder or a zip, and not by the file itself?"""
        return self.entry != self.work.parts


class Layout:
    """Reads downloads. `titles` are the names of the work, which tell nobody apart."""

    def __init__(
        self, titles: Sequence[str], answered: Callable[[Work], set[str]], roster: Roster | None
    ) -> None:
        phrases = ["[ _-]?".join(map(re.escape, words_in(title))) for title in titles]
        words = [re.escape(w) for title in titles for w in words_in(title) if not w.isdigit()]
        self._titles = "|".join(sorted(phrases, key=len, reverse=True))
        anyones = "|".join([self._titles, ANYONES, *words])
        self._anyones = re.compile(rf"(?i){WORD_EDGE}(?:{anyones}){WORD_EDGE}")
        self._answered, self._roster = answered, roster

    def claims(self, downloads: Iterable[Sequence[Work]]) -> list[Claim]:
        """Say whose each file is. One that is not code, and names nobody, is left out."""
        known: list[Claim] = []
        plain: list[Claim] = []
        for works in downloads:
            answers = {work: self._answered(work) for work in works if work.problem != CLUTTER}
            known += (taken := self._take_platforms(answers))
            plain += self._by_names(answers, is_class=bool(taken)) if answers else []
        attempts = (claim for claim in known if claim.platform == "Blackboard")
        for own in grouped(attempts, lambda claim: claim.sender.name.split("_")[0]).values():
            _drop_assignment(own, self._roster)
        for claim in plain + known:
            folders = claim.entry[:-1] if claim.platform else claim.entry + claim.work.parts[:-1]
            claim.is_late |= "late" in words_in("/".join(folders)) and claim.platform != "Canvas"
            claim.is_late |= bool(known) and not claim.platform  # it missed the platform's deadline
        if self._roster:
            _check_ids(known, self._roster)
            self._doubt_longer_names(plain, self._roster)
        else:
            _doubt_lookalikes(plain, self._titles)
            _join(plain, known)
        strays = {c for c in plain if c.doubt and not (c.is_in_folder or c.work.may_be_code)}
        return [claim for claim in known + plain if claim not in strays]

    def _take_platforms(self, answers: dict[Work, set[str]]) -> list[Claim]:
        """Read the files that a platform has named, and take them out of `answers`."""
        found = []
        for platform, pattern in PLATFORMS.items():
            for depth in range(max((len(work.parts) for work in answers), default=0)):
                matches = {w: re.fullmatch(pattern, "".join(w.parts[depth:][:1])) for w in answers}
                named = [_claim(w, answers[w], depth, platform, m) for w, m in matches.items() if m]
                for siblings in grouped(named, lambda claim: claim.entry[:-1]).values():
                    if platform != "Canvas" or self._is_canvas(siblings):
                        found += siblings
                        for claim in siblings:
                            claim.students = [claim.sender]
                            del answers[claim.work]
        return found

    def _is_canvas(self, claims: list[Claim]) -> bool:
        """Many names have its form by chance, such as `cs101_2026_1001_ann.py`."""
        senders = grouped(claims, lambda claim: claim.sender)
        if len(senders) == 1 and any(map(self._name_in, claims[0].entry[1:-1])):
            return False
        odd = 0
        for sender, own in senders.items():
            names = [*{claim.entry: (claim.own_name, claim.is_late) for claim in own}.values()]
            has_repeats = len(set(names)) < len(names)  # Canvas would have numbered them
            odd += has_repeats or self._has_rivals(own) or not self._name_in(sender.name)
        return len({sender.id for sender in senders}) == len(senders) >= 2 * odd

    def _by_names(self, answers: dict[Work, set[str]], *, is_class: bool) -> list[Claim]:
        """A folder around everything may be the class's or one student's, so try each way."""
        shared = _shared([work.parts[:-1] for work in answers])
        starts = list(range(1, shared + 1))
        inner = (self._name_in(stem) for w in answers if answers[w] for stem in _stems(w)[1:])
        if not shared or (not is_class and (self._roster or not any(map(_telling_words, inner)))):
            starts.append(0)
        readings = [[self._named(w, answers[w], start) for w in answers] for start in starts]
        if not self._roster:
            for start, claims in zip(starts, readings, strict=True):
                self._doubt_folders(claims, start)
        return min(readings, key=lambda some: sum(1 + c.work.may_be_code for c in some if c.doubt))

    def _named(self, work: Work, answers: set[str], start: int) -> Claim:
        """Take the first part of the path, from `start` on, that names someone."""
        stems = dict(list(enumerate(_stems(work)))[start:])
        names = {depth: name for depth, stem in stems.items() if (name := self._name_in(stem))}
        depth = min(names, default=len(work.parts) - 1)
        sender = Student(names.get(depth) or _stems(work)[depth])
        doubt = "" if names else "its name does not say who sent it"
        if roster := self._roster:
            found = {d: roster.find(COPY.sub("", stems[d])) or roster.find(names[d]) for d in names}
            listed = {depth: student for depth, student in found.items() if student}
            depth = min(listed, default=depth)
            sender = listed.get(depth) or roster.guess(sender.name) or sender
            if len(set(listed.values())) != 1:
                doubt = "it does not name just one student on the roster"
        return Claim(work, answers, depth, sender, [sender], work.parts[depth], doubt=doubt)

    def _doubt_longer_names(self, claims: list[Claim], roster: Roster) -> None:
        """Beside Ann Lee's own answer, that of an "Ann Lee Park" may be someone else's."""
        for own in grouped(claims, lambda claim: claim.sender).values():
            names = {claim: self._name_in(_stems(claim.work)[claim.depth]) for claim in own}
            exact = {claim for claim in own if roster.find(names[claim], exactly=True)}
            answered = {name for claim in exact for name in claim.answers}
            known = {word for claim in exact for word in words_in(names[claim])}
            longer = (c for c in own if c not in exact and _telling_words(names[c]) - known)
            _doubt((claim for claim in longer if claim.answers & answered), "two names are alike")

    def _doubt_folders(self, claims: list[Claim], start: int) -> None:
        """A class answers each exercise many times, and one student's files answer it once."""
        answering = [claim for claim in claims if claim.answers]
        entries = grouped(answering, lambda claim: claim.entry)
        shared = {
            e for e, own in entries.items() if self._has_rivals(own, is_alone=len(entries) == 1)
        }
        are_sections = 2 * len(shared) >= len({c.entry for c in answering if c.is_in_folder}) > 0
        for claim in claims:
            if claim.entry in shared or (are_sections and claim.is_in_folder):
                claim.doubt = "its folder may hold several students"
                inner = self._named(claim.work, claim.answers, claim.depth + 1)
                if are_sections and not inner.doubt:
                    claim.sender, claim.students = inner.sender, inner.students
        senders = _answers_by_sender(answering)
        sizes, everything = list(map(len, senders.values())), set().union(*senders.values())
        around = claims[0].work.parts[:start]
        may_be_one = any(self._name_in(stem_of(name)) for name in around) and (
            all(len(sender.name) == 1 for sender in senders)
            or (sum(sizes) == len(everything) and (len(sizes) > 1 or kind_of(around[0]) == ZIP))
        )
        like_canvas = any(re.fullmatch(PLATFORMS["Canvas"], entry[-1]) for entry in entries)
        if senders and (may_be_one or (like_canvas and len(senders) < 4)):
            _doubt(claims, "several of these files may be one student's")

    def _has_rivals(self, claims: list[Claim], *, is_alone: bool = False) -> bool:
        """Do files with different names answer the same exercise? Alone, either is enough."""
        files = [(self._inner_words(claim), claim.answers) for claim in claims if claim.answers]
        for (words, answers), (other_words, other_answers) in combinations(files, 2):
            differ = bool(words - other_words and other_words - words)
            if answers & other_answers:
                if differ or is_alone:
                    return True
            elif is_alone and differ and _telling_words(" ".join(words ^ other_words)):
                return True
        return False

    def _inner_words(self, claim: Claim) -> set[str]:
        names = [stem_of(claim.own_name), *_stems(claim.work)[claim.depth + 1 :]]
        return set(words_in(" ".join(map(self._name_in, names))))

    def _name_in(self, stem: str) -> str:
        """Take out of a name what anyone's may have, unless only a letter or a digit is left."""
        stem = COPY.sub("", stem)
        name = self._anyones.sub("", stem).strip(" _-.,()")
        return name if not name or _telling_words(name) else stem


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def stem_of(name: str) -> str:
    """Return a file's name without its ending."""
    if ending := ENDING.search(name):
        return name[: ending.start()] + (ending[2] or "")
    return re.sub(r"(?<=.)\.[A-Za-z0-9]{1,5}$", "", name)


def _claim(work: Work, answers: set[str], depth: int, platform: str, match: re.Match[str]) -> Claim:
    """Read what a platform's name says."""
    said = defaultdict(str, match.groupdict(""))
    added = match.string.removesuffix(said["file"]).removeprefix(said["name"])
    claim = Claim(work, answers, depth, Student(said["name"], said["id"]), own_name=said["file"])
    claim.platform, claim.serial = platform, int(said["serial"] or 0)
    claim.is_late = not said["date"] and "LATE" in added.upper().split("_")
    claim.date = None if said["date"] else datetime.min
    for form in DATES:
        with suppress(ValueError):  # Brightspace writes five past one as 105
            claim.date = datetime.strptime(re.sub(r" (\d{3}) ", r" 0\1 ", said["date"]), form)
    return claim


def _drop_assignment(claims: list[Claim], roster: Roster | None) -> None:
    """Blackboard puts the assignment before each username, and both may have underscores."""
    most = _shared([claim.sender.name.split("_")[:-1] for claim in claims])
    ways = [[claim.sender.name.split("_", cut)[-1] for claim in claims] for cut in range(most + 1)]
    listed = (way for way in ways if roster and all(roster.find(n, exactly=True) for n in way))
    for claim, name in zip(claims, next(listed, ways[-1]), strict=True):
        claim.sender = Student(name)
        claim.students = [claim.sender]


def _check_ids(claims: list[Claim], roster: Roster) -> None:
    """An id counts only if the name agrees: a group's files have a number too."""
    by_id = {student.id: student for student in roster.students}
    groups = grouped(roster.students, lambda each: "".join(words_in(roster.cell(each, "group"))))
    agree = [by_id[key].is_called(name) for name, key in (c.sender for c in claims) if key in by_id]
    is_this_class = all(agree) and 2 * len(agree) >= len(claims)
    for claim in claims:
        name, key = claim.sender
        has_ids = claim.platform in ("Canvas", "Moodle")
        holder = by_id.get(key) if has_ids else None
        namesake = roster.find(key if claim.platform == "anonymous" else name)
        claim.students = [holder or namesake or claim.sender]
        if members := groups.get("".join(words_in(name)) or " "):
            claim.students = members
        elif holder and not holder.is_called(name):
            claim.doubt = "its id and its name disagree. For a group, give each member a row"
        elif claim.platform == "anonymous" and not namesake:
            claim.doubt = "it is anonymous. Give the roster a column Anonymous ID, or leave it out"
        elif not (holder if has_ids else namesake):
            has_left = has_ids and is_this_class and not namesake and not GROUPS & {*words_in(name)}
            claim.doubt = "" if has_left else "its sender is not on the roster"
    for own in grouped(claims, lambda claim: (claim.platform, *claim.students)).values():
        if len({claim.sender.id for claim in own}) > 1:
            _doubt(own, "two students may have this name")


def _join(plain: list[Claim], known: list[Claim]) -> None:
    """Without a roster, the platform's names are the class list."""
    senders = ClassList({claim.sender: () for claim in known})
    folders = {claim.entry[:-1] for claim in known} - {()}
    for claim in plain:
        words = _telling_words(claim.sender.name)
        alike = [s for s in senders.students if all(w in "".join(words_in(s.name)) for w in words)]
        if found := senders.find(claim.sender.name):
            claim.students = [found]
        elif alike or claim.entry[:-1] in folders:
            claim.students = alike if len(alike) == 1 else claim.students
            _doubt([claim], "it is not named like the platform's files, and may be anyone's")


def _doubt_lookalikes(claims: list[Claim], titles: str) -> None:
    """One name may be two students', and two names may be one student's."""
    for own in grouped(claims, lambda claim: tuple(sorted(words_in(claim.sender.name)))).values():
        if len({tuple(words_in(claim.sender.name)) for claim in own}) > 1:
            _doubt(own, "two names are alike")  # Li Yang is not Yang Li.
            continue
        for claim in own:
            claim.sender, claim.students = own[0].sender, own[0].students
        for a, b in combinations(own, 2):
            is_copy = COPY.findall(stem_of(a.entry[-1])) != COPY.findall(stem_of(b.entry[-1]))
            is_twice = a.entry[:-1] != b.entry[:-1] and a.answers & b.answers
            if (is_copy or is_twice) and a.is_late == b.is_late:
                _doubt(own, "two students may have this name")
    answers = _answers_by_sender(claims)
    loose = {claim.sender for claim in claims if claim.answers and not claim.is_in_folder}
    names = {each: _telling_words(re.sub(f"(?i){titles}", "", each.name)) for each in answers}
    common = set.intersection(*names.values()) if len(names) > 2 else set()
    uses = ((word, sender) for sender, words in names.items() for word in words - common)
    for sharers in grouped(uses, lambda use: use[0]).values():
        for (_, one), (_, other) in combinations(sharers, 2):
            is_divided = {one, other} <= loose and not answers[one] & answers[other]
            if names[one] <= names[other] or names[other] <= names[one] or is_divided:
                _doubt((c for c in claims if c.sender in (one, other)), "two names are alike")


def _answers_by_sender(claims: list[Claim]) -> dict[Student, set[str]]:
    senders = grouped(claims, lambda claim: claim.sender)
    return {sender: {name for c in own for name in c.answers} for sender, own in senders.items()}


def _shared(sequences: Sequence[Sequence[str]]) -> int:
    """Count the items that all begin with."""
    return len([*takewhile(lambda items: len(set(items)) == 1, zip(*sequences, strict=False))])


def _doubt(claims: Iterable[Claim], reason: str) -> None:
    for claim in claims:
        claim.doubt = claim.doubt or reason


def _telling_words(name: str) -> set[str]:
    words = {word for word in words_in(name) if not re.fullmatch(r"[a-z]|\d\d?", word)}
    return words - GROUPS - {"student", "user"}


def _stems(work: Work) -> list[str]:
    """A folder's name keeps all its dots."""
    *folders, last = work.parts
    stems = [stem_of(name) if kind_of(name) == ZIP else name for name in folders]
    return [*stems, last if work.problem == EMPTY else stem_of(last)]
