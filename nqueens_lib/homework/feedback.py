"""One student's page: the marks, the code and the verdicts. It loads nothing, and has no script."""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from pathlib import Path

from nqueens_lib.engine.hints.causes import CAUSES
from nqueens_lib.engine.judging import card
from nqueens_lib.engine.languages.syntax import tidy
from nqueens_lib.engine.verdict import Verdict
from nqueens_lib.exercises.exercise import Exercise
from nqueens_lib.exercises.signature import same_name
from nqueens_lib.homework.answers import Answer
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.grading import Result
from nqueens_lib.homework.spreadsheet import as_number
from nqueens_lib.homework.students import Student
from nqueens_lib.homework.summary import where_taught
from nqueens_lib.wording import clip, printable

HERE = Path(__file__).parent
MAX_CODE = 50_000  # characters
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names for itself
PRIVATE = "The cases in your notebook are right, but one of your teacher's other cases is not."


def paths(folder: Path, students: Sequence[Student]) -> dict[Student, Path]:
    """Give each student a file's name that any system takes, and that no other student has."""
    stems = {s: re.sub(r"[\W_]+", "-", f"{s.name[:40]} {s.id[:20]}").strip("-") for s in students}
    takers = Counter(stem.casefold() for stem in stems.values())
    for student, stem in stems.items():
        if not stem or takers[stem.casefold()] > 1 or DEVICES.fullmatch(stem.casefold()):
            stems[student] = f"{stem}_{sha256(ascii(student).encode()).hexdigest()[:8]}"
    return {student: folder / f"{stem}.html" for student, stem in stems.items()}


def page(homework: Homework, result: Result, show_private: bool) -> bytes:
    """Return the page. The notes for the teacher are not on it."""
    template = (HERE / "feedback.html").read_text(encoding="utf-8")
    sections = (_section(result, each, show_private) for each in homework.exercises)
    unused = "".join(f"<li>{_text(line)}.</li>" for line in result.unused)
    return template.format(
        style=card.style_sheet() + (HERE / "feedback.css").read_text(encoding="utf-8"),
        title=_text(homework.title),
        student=_text(result.student.name),
        rows="\n".join(_row(result, exercise) for exercise in homework.exercises),
        total=_score(result.total, homework.points),
        unused=unused and f"<h2>Files that earned no marks</h2>\n<ul>{unused}</ul>",
        sections="\n".join(sections),
    ).encode(errors="backslashreplace")


def _row(result: Result, exercise: Exercise) -> str:
    mark = result.marks[exercise]
    return (
        f'<tr><th scope="row"><a href="#{exercise.name}">{_text(exercise.title)}</a></th>'
        f"<td>{mark.verdict.headline if mark else 'No answer'}</td>"
        f"<td>{_score(result.points(exercise), exercise.points)}</td></tr>"
    )


def _section(result: Result, exercise: Exercise, show_private: bool) -> str:
    if mark := result.marks[exercise]:
        verdict = _for_student(mark.verdict, show_private)
        body = card.to_html(verdict) + _listing(mark.answer, verdict)
    else:
        function = f"<code>{_text(_as_in_starter(exercise))}</code>"
        body = f"<p>No answer was found: nothing that you sent has your own {function}.</p>"
    return f'<section id="{exercise.name}"><h2>{_text(exercise.title)}</h2>{body}</section>'


def _as_in_starter(exercise: Exercise) -> str:
    """Spell the function's name as the student has seen it, and not as LeetCode does."""
    names = re.findall(r"def (\w+)", exercise.starter)
    return next((name for name in names if same_name(name, exercise.function)), exercise.function)


def _for_student(verdict: Verdict, show_private: bool) -> Verdict:
    if verdict.passed:
        return Verdict(verdict.exercise, True, praise="Every case is right.")
    if show_private or not verdict.private:
        return verdict
    # Any of the verdict's own words might quote the case, so only the kind of cause is given.
    cause = CAUSES.get(verdict.cause)
    hint = f"The likely cause: {cause.title}. See {where_taught(cause)}." if cause else ""
    return Verdict(verdict.exercise, False, symptom=PRIVATE, hint=hint)


def _listing(answer: Answer, verdict: Verdict) -> str:
    """Number the lines as the verdict does."""
    lines = clip(tidy(answer.source), MAX_CODE).rstrip().split("\n")
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    spans = []
    for number, line in enumerate(lines[first:], start=first + 1):
        fault = " data-fault" if number == verdict.line else ""
        spans.append(f'<span data-line="{number}"{fault}>{escape(line)}</span>')
    code = "\n".join(spans)
    return (
        f"<details{'' if verdict.passed else ' open'}>"
        f"<summary>Your code, from {_text(answer.file)}</summary>"
        f'<pre class="code" tabindex="0">{code}</pre></details>'
    )


def _score(points: float, possible: float) -> str:
    return f"{as_number(points)} of {as_number(possible)}"


def _text(text: str) -> str:
    return escape(printable(text))
