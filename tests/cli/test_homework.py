"""A round of homework, as a teacher and a class go through it."""

import csv
import json
import os
import re
import shutil
import time
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from nqueens_lib.cli import main
from nqueens_lib.engine.hosts.guest import GuestHost
from nqueens_lib.exercises.reader import read
from nqueens_lib.homework import feedback, folder, grader, handout
from nqueens_lib.viz import magic
from tests import ROOT
from tests.book.pages import PAGES
from tests.homework.handing_in import STORED, notebook, write, zipped

ROOKS, HOLES = (read(STORED / f"{name}.md") for name in ("rooks", "holes"))
RIGHT = notebook(f"%%judge rooks\n{ROOKS.answer}", f"%%judge holes\n{HOLES.answer}")
ONLY_SMALL = ROOKS.answer.replace(
    "    return extend(", "    assert n < 7, holes\n    return extend("
)
NO_UNDO = """\
def count_rooks(n, holes):  # </pre><script>alert(1)</script>
    taken = set()

    def extend(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if col not in taken and (row, col) not in holes:
                taken.add(col)
                total += extend(row + 1)
        return total

    return extend(0)
"""


@pytest.fixture(autouse=True)
def week3(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NQUEENS_ADDRESS", raising=False)
    return Path(shutil.copytree(STORED, "week3"))


@pytest.fixture(autouse=True, scope="module")
def each_run_once_with_a_short_search():
    """A guest always gives the same reply, and these tests mark the same few answers."""
    replies, run = {}, GuestHost.run

    def run_once(host, request):
        if repr(request) not in replies:
            replies[repr(request)] = run(host, request)
        return replies[repr(request)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GuestHost, "run", run_once)
        patch.setattr(grader, "SEARCHES", 0.01)
        yield


def homework(*arguments):
    return main(["homework", *arguments])


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.slow
def test_the_ready_variants_and_the_sample_are_released_without_their_secrets():
    assert len(folder.ready_names()) == 4
    assert homework("new", "set", "attacks", *folder.ready_names()) == 0
    assert homework("add", "set", "my-own") == 0
    assert homework("release", "set") == 0
    released = nbformat.read("set/set.ipynb", as_version=4)
    nbformat.validate(released)
    (carrier,) = [cell.source for cell in released.cells if cell.source.startswith("%%homework")]
    copies = handout.exercises_of(carrier.removeprefix("%%homework"))
    shown = "".join([cell.source for cell in released.cells] + [copy.text for copy in copies])
    for exercise, copy in zip(folder.load(Path("set")).exercises, copies, strict=True):
        assert (copy.points, copy.cases) == (1, exercise.public)
        assert copy.private_cases == len(exercise.private)
        assert exercise.answer.splitlines()[-1] not in shown
        assert not any(repr(args) in shown for args in exercise.private)


def test_each_copy_of_a_ready_exercise_has_its_own_private_cases():
    for name in ("one", "two"):
        homework("new", name, *folder.ready_names())
    for name in folder.ready_names():
        copies = [
            folder.on_offer()[name],
            *(read(Path(f"{at}/{name}.md")) for at in ("one", "two")),
        ]
        assert len({repr(copy.private) for copy in copies}) == 3


def test_the_notebook_links_to_the_practice_page_if_the_address_is_known(week3, monkeypatch):
    assert b"practice.html" not in handout.notebook(folder.load(week3))
    monkeypatch.setenv("NQUEENS_ADDRESS", "https://example.org/q")
    link = b"(https://example.org/q/book/practice.html#homework)"
    assert link in handout.notebook(folder.load(week3))


def test_the_book_does_not_print_the_ready_variants():
    paths = [*PAGES, *(ROOT / "nqueens_lib/exercises/book").glob("*.md")]
    printed = "".join(path.read_text(encoding="utf-8") for path in paths)
    for name in folder.ready_names():
        assert f"def {folder.on_offer()[name].function}(" not in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    pass  # Your code goes here.", ROOKS.answer.partition("\n")[2], "the starter passes"),
        ("def picture(", "def check(*_): return 'No.'\ndef picture(", "the answer fails"),
        ('"3, [(0, 0)]"', '"3"', 'example = "3" does not fit the function. Give `holes`'),
        ('"3, [(0, 0)]"', '"[], 3"', 'example = "[], 3" does not fit'),
        ("## Starter", "### Private cases\n\n## Starter", "'### Private cases' stands in"),
    ],
)
def test_a_faulty_exercise_is_not_released(week3, capsys, old, new, words):
    (week3 / "week3.ipynb").unlink()
    edit(week3 / "homework.toml", '[[exercise]]\nname = "holes"', "")
    edit(week3 / "rooks.md", old, new)
    assert homework("release", "week3") == 1
    assert f"rooks.md: {words}" in capsys.readouterr().out
    assert not list(week3.glob("*.ipynb"))


@pytest.mark.slow
def test_a_stored_notebook_judges_on_the_public_cases(week3, monkeypatch):
    monkeypatch.setattr(magic, "HOMEWORK", {})
    shell = InteractiveShell.instance()
    magic.register(shell)
    cells = [cell.source for cell in nbformat.read(week3 / "week3.ipynb", as_version=4).cells]
    with pytest.raises(UsageError, match=r"first run the cell .* %%homework"):
        magic.judge_cell("rooks", ONLY_SMALL)
    with capture_output() as captured:
        shell.run_cell(next(cell for cell in cells if cell.startswith("%%homework")))
        for code in (ONLY_SMALL, NO_UNDO):
            shell.run_cell(f"%%judge rooks\n{code}")
    InteractiveShell.clear_instance()
    passed, failed = (output.data["text/plain"] for output in captured.outputs)
    assert passed.startswith("Passed")
    assert "count_rooks(3, [])" in failed
    assert "Hint" in failed


@pytest.mark.slow
def test_a_class_from_canvas(week3, capsys):
    forged = json.dumps({"format": 1, "exercises": [{"name": "rooks", "text": "anything goes"}]})
    results = {repr(args): ROOKS.expected(args) for args in ROOKS.public}
    sent = {
        "right_1_10_week3.ipynb": RIGHT,
        "zipper_LATE_2_11_all.zip": zipped(
            {"a.py": ROOKS.answer, "b.ipynb": notebook(HOLES.answer)}
        ),
        "twice_3_12_a.py": NO_UNDO,
        "twice_3_13_a-1.py": ROOKS.answer,
        "essay_4_14_essay.pdf": "%PDF",
        "blank_5_15_week3.ipynb": (week3 / "week3.ipynb").read_bytes(),
        "forger_6_16_a.ipynb": notebook(f"%%homework\n{forged}", f"%%judge rooks\n{NO_UNDO}"),
        "small_7_17_a.py": ONLY_SMALL,
        "lookup_8_18_a.py": f"def count_rooks(*args): return {results}[repr(args)]",
        "=1+1<b>_99_19_a.py": NO_UNDO,
    }
    names = ["Right", "Zipper", "Twice", "Essay", "Blank", "Forger", "Small", "Lookup", "Absent"]
    roster = "Student,ID,Week 3 (9)\n" + "".join(f"{n},{i},\n" for i, n in enumerate(names, 1))
    write(Path(), {"class.zip": zipped(sent), "grades.csv": roster})
    assert homework("mark", "week3", "class.zip", "--roster", "grades.csv") == 0

    header, *rows = table("week3/gradebook.csv")
    assert header == ["student", "id", "rooks", "holes", "total", "note"]
    totals = dict.fromkeys([*names, "'=1+1<b>"], "0") | {"Right": "3.5", "Zipper": "3.5"}
    assert {row[0]: row[4] for row in rows} == totals | {"Twice": "2.5"}
    notes = {row[0]: row[5] for row in rows}
    assert (notes["Zipper"][:5], notes["Absent"]) == ("late;", "sent nothing")
    assert "rooks has the same text as the answer of Twice (3), Zipper (2)" in notes["Right"]
    assert "holes has the same text as the book's answer" in notes["Right"]
    assert "class.zip/twice_3_13_a-1.py counts; no answer to holes" in notes["Twice"]
    assert notes["Essay"].startswith("nothing usable; essay.pdf")
    assert notes["Blank"].startswith("nothing usable")
    assert "rooks seems to return a table" in notes["Lookup"]
    assert "rooks fails on a private case, count_rooks(7, [" in notes["Small"]
    uploaded = [row[2] for row in table("week3/grades-filled.csv")[1:]]
    assert uploaded == ["3.5", "3.5", "2.5", "0", "0", "0", "0", "0", ""]

    report, progress = capsys.readouterr()
    assert "Marked 9 of 9" in progress
    assert "Open their files:\n  Blank (5)\n  Essay (4)\n\n" in report
    assert "Not on the roster:\n  =1+1<b> (99)\n\nSent nothing:\n  Absent (9)\n" in report
    assert re.search(r"commonest causes:\n  2 students: .*\n    See .* in chapter 3\n", report)

    pages = {p.stem: p.read_text(encoding="utf-8") for p in (week3 / "feedback").iterdir()}
    assert len(pages) == 9
    for part in ("count_rooks(3, [])", "<svg", "Hint.", "0 of 3.5", "&lt;script&gt;", "&lt;b&gt;"):
        assert part in pages["1-1-b-99"]
    assert not any(
        re.search("<script|1<b>|src=|href=.[^#]|Absent", page) for page in pages.values()
    )
    assert feedback.PRIVATE[:30] in pages["Small-7"]
    assert "(6, 6)" not in pages["Small-7"]
    assert "seems to" not in pages["Lookup-8"]
    with ZipFile(week3 / "feedback.zip") as replies:
        assert len(replies.namelist()) == 9
        assert replies.read("zipper_LATE_2_11_feedback.html").decode() == pages["Zipper-2"]
    assert (week3 / "code/Twice-3/rooks.py").read_text() == ROOKS.answer


@pytest.mark.slow
def test_lines_and_files_around_an_answer_cost_no_marks(week3):
    unfinished = "def count_with_holes(): pass\nassert count_with_holes()"
    files = {
        "kim.py": f"import numpy\n{ROOKS.answer}\n{unfinished}",
        "sam/main.py": "from helper import count\ndef count_rooks(*args): return count(*args)",
        "sam/helper.py": ROOKS.answer.replace("count_rooks", "count"),
        "tom.py": "from kim import count_rooks",
    }
    write(Path("class"), files)
    homework("mark", "week3", "class")
    _, kim, sam, tom = table("week3/gradebook.csv")
    assert kim[2:5] == ["2.5", "0", "2.5"]
    assert kim[5].startswith("rooks was judged without the other lines")
    assert (sam[4:], tom[4]) == (["2.5", "no answer to holes"], "0")


@pytest.mark.slow
def test_what_the_sandbox_cannot_run_gets_no_mark_without_trust(week3, capsys):
    code = ROOKS.answer.replace("    return extend(0", "    import numpy\n    return extend(0")
    write(Path(), {"class/ann.py": code, "g.csv": "Student,ID,Week 3 (9)\nAnn,1,"})
    homework("mark", "week3", "class", "--roster", "g.csv")
    assert table("week3/gradebook.csv")[1][2:5] == ["", "0", ""]
    assert table("week3/g-filled.csv")[1] == ["Ann", "1", ""]
    assert re.search(r"--trust.*\n  Ann \(1\), rooks: it imports numpy", capsys.readouterr().out)
    homework("mark", "week3", "class", "--roster", "g.csv", "--trust")
    assert table("week3/g-filled.csv")[1] == ["Ann", "1", "2.5"]


@pytest.mark.slow
def test_partial_credit_and_points_by_hand(week3, capsys):
    edit(week3 / "rooks.md", "points = 2.5", "points = 5\nby_hand = 1")
    edit(week3 / "rooks.md", "## Private cases", "## Private cases: large boards (1.5 points)")
    write(Path("class"), {"ann.py": ONLY_SMALL, "bob.py": "def count_rooks(*args): return 42"})
    homework("mark", "week3", "class")
    header, ann, bob = table("week3/gradebook.csv")
    assert header[2:6] == ["rooks", "rooks by hand", "holes", "total"]
    assert (ann[2:6], bob[2]) == (["2.5", "", "0", ""], "0")
    assert "2 of 2 fail: large boards" in capsys.readouterr().out
    edit(week3 / "adjustments.csv", "ann,rooks by hand,,", "ann,rooks by hand,1,")
    homework("mark", "week3", "class")
    assert [row[5] for row in table("week3/gradebook.csv")[1:]] == ["3.5", ""]
    page = (week3 / "feedback/ann.html").read_text(encoding="utf-8")
    assert "large boards: <b>not yet</b>, 0 of 1.5" in page


def test_the_roster_of_another_class_stops_the_marking(week3, capsys):
    write(Path(), {"class/sam.py": "", "grades.csv": "Student,ID\nKim,1\n"})
    assert homework("mark", "week3", "class", "--roster", "grades.csv") == 2
    assert "student on the roster. Nothing was marked" in capsys.readouterr().err
    assert [path.name for path in week3.glob("*.csv")] == ["who.csv"]


def test_a_moodle_group_and_a_draft(week3, capsys):
    worksheet = (
        "Identifier,Full name,Status,Group,Grade,Maximum Grade,Feedback comments\n"
        "Participant 5,Ann Lee,Submitted,Red,,7,\nParticipant 6,Bob Kim,Submitted,Red,,7,\n"
        "Participant 7,Cat Roe,Draft (not submitted),Blue,,7,\n"
    )
    sent = {
        "Red_7_assignsubmission_file/a.py": ROOKS.answer,
        "Blue_5_assignsubmission_file/a.pdf": "",
    }
    comment = "student,exercise,points,comment\nBob Kim,,,Well done, Bob"
    write(Path(), {"c.zip": zipped(sent), "g.csv": worksheet, "week3/adjustments.csv": comment})
    assert homework("mark", "week3", "c.zip", "--roster", "g.csv") == 0
    uploaded = [(row[4], row[6]) for row in table("week3/g-filled.csv")[1:]]
    assert uploaded == [("5", ""), ("5", "Well done, Bob"), ("0", "")]
    report = capsys.readouterr().out
    assert "Only a draft:\n  Cat Roe (7)" in report
    assert "same text" not in report
    with ZipFile(week3 / "feedback.zip") as replies:
        assert b"Well done" in replies.read("Bob Kim_6_assignsubmission_file/feedback.html")
        assert b"Well done" not in replies.read("Ann Lee_5_assignsubmission_file/feedback.html")


@pytest.mark.slow
def test_the_teacher_has_the_last_word(week3, capsys):
    edit(week3 / "homework.toml", "title", 'late_penalty = "20%"\ntitle')
    sent = {
        "ann_1_11_a.py": ROOKS.answer,
        "bob_LATE_2_12_a.py": ROOKS.answer,
        "cat_LATE_3_13_a.pdf": "",
    }
    write(
        Path(),
        {"c.zip": zipped(sent), "g.csv": "Student,ID,Week 3 (9)\nAnn,1,\nBob,2,\nCat,3,\nDan,4,"},
    )
    command = ("mark", "week3", "c.zip", "--roster", "g.csv")
    homework(*command)
    assert [row[-2] for row in table("week3/gradebook.csv")] == ["total", "2.5", "2", "0", "0"]
    rows = [
        "Student;Exercise;Points;Comment",
        "1;holes;0,5;Close <enough>",
        "bob;late penalty;0;",
        "Cat;rooks;1;",
        "Dan;;3;",
    ]
    write(week3, {"adjustments.csv": "\r\n".join(rows).encode("utf-16")})
    capsys.readouterr()
    homework(*command)
    assert "Ann (1): holes 0 to 0.5, total 2.5 to 3\n" in capsys.readouterr().out
    homework(*command)
    assert "No mark has changed" in capsys.readouterr().out
    for file, column in (("gradebook", -2), ("g-filled", -1)):
        assert [row[column] for row in table(f"week3/{file}.csv")[1:]] == ["3", "2.5", "0.8", "3"]
    page = (week3 / "feedback/Ann-1.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("0.5 of 1", "3 of 3.5", "Close &lt;enough&gt;"))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("anne,holes,1,", "'anne' is not just one student"),
        ("ann,hole,1,", "'hole' is none of rooks, holes, total"),
        ("ann,holes,-1,", "the new mark itself"),
        ("ann,holes,1,5,", "write 1.5"),
        ("ann,holes,1,\nann,holes,0,", "an earlier line"),
    ],
)
def test_an_unclear_adjustment_stops_the_marking(week3, capsys, row, words):
    adjustments = f"student,exercise,points,comment\n{row}"
    write(Path(), {"class/ann.py": "", "week3/adjustments.csv": adjustments})
    assert homework("mark", "week3", "class") == 2
    assert words in capsys.readouterr().err


@pytest.mark.slow
def test_marking_only_the_late_work_costs_nobody_a_mark(week3, capsys):
    write(Path(), {"class/ann.py": ROOKS.answer, "class/bob.pdf": "", "late/bob.py": HOLES.answer})
    homework("mark", "week3", "class")
    homework("mark", "week3", "late")
    marks = table("week3/gradebook.csv")
    assert [(row[0], row[4], row[5][:4]) for row in marks[1:]] == [
        ("ann", "2.5", "no a"),
        ("bob", "1", "late"),
    ]
    homework("mark", "week3", "class")
    assert table("week3/gradebook.csv") == marks
    shutil.rmtree("class")
    assert homework("mark", "week3", "late") == 2
    assert "such as ann, would lose their marks" in capsys.readouterr().err
    assert table("week3/gradebook.csv") == marks
    (week3 / "gradebook.csv").unlink()
    assert homework("mark", "week3", "late") == 0
    assert [path.name for path in (week3 / "feedback").iterdir()] == ["bob.html"]


@pytest.mark.slow
def test_a_resubmission_stands_in_every_later_run(week3):
    files = {"class/alee.py": HOLES.answer, "class/bkim.py": "", "redo/alee.py": ROOKS.answer}
    write(Path(), files | {"late/zroe.py": "", "roster.csv": "Username\nalee\nbkim\nzroe"})
    marks = []
    for download in ("class", "redo", "late", "class"):
        assert homework("mark", "week3", download, "--roster", "roster.csv") == 0
        marks.append(table("week3/gradebook.csv")[1][4])
    assert marks == ["1", "2.5", "2.5", "2.5"]


@pytest.mark.slow
def test_a_download_that_is_saved_over_the_last_is_new_and_drops_nobody(week3, capsys):
    def mark(name, files):
        write(Path(), {name: zipped({f"{who}/a.py": code for who, code in files.items()})})
        os.utime(name, (time.time() + 60,) * 2)  # Some disks keep only whole seconds.
        return homework("mark", "week3", name)

    ann, bob = "Ann_1_assignsubmission_file", "Bob_2_assignsubmission_file"
    assert mark("all.zip", {ann: "", bob: ""}) == mark("more.zip", {ann: HOLES.answer}) == 0
    assert mark("all.zip", {ann: ROOKS.answer, bob: ""}) == 0
    assert table("week3/gradebook.csv")[1][4] == "2.5"
    assert mark("all.zip", {bob: ""}) == 2
    assert "would lose their marks" in capsys.readouterr().err


@pytest.mark.slow
def test_marking_again_keeps_what_the_teacher_edited(week3, capsys):
    def files():
        return {path: path.read_bytes() for path in week3.rglob("*") if path.is_file()}

    write(Path(), {"class/sam.py": ONLY_SMALL, "class/con.py": "", "late/kim.pdf": ""})
    for _ in range(2):
        homework("mark", "week3", "class")
    first = files()
    homework("mark", "week3", "class")
    assert files() == first

    edit(week3 / "gradebook.csv", "sam,,0", "sam,,1")
    homework("mark", "week3", "class", "late", "--show-private")
    assert "gradebook.csv has been edited" in capsys.readouterr().out
    assert table("week3/gradebook.csv")[2][:3] == ["sam", "", "1"]
    assert [row[0] for row in table("week3/gradebook.new-1.csv")[1:]] == ["con", "kim", "sam"]
    pages = [path.read_text(encoding="utf-8") for path in (week3 / "feedback").iterdir()]
    assert (len(pages), sum("(6, 6)" in page for page in pages)) == (3, 1)


@pytest.mark.parametrize(
    ("arguments", "change", "words"),
    [
        ("new other nope", None, "choose from"),
        ("new week3 attacks", None, "holds a homework already"),
        ("add week3 holes", None, "already"),
        ("add week3 ../up", None, "lowercase words"),
        ("add week3 total", None, "another name"),
        ("add other mine", None, "has no homework.toml"),
        ("release week3", ("format = 1", "format = 2"), "reads format = 1, not 2"),
        ("release week3", ('"Week 3"', "Week 3"), "not valid TOML"),
        ("release week3", ('"holes"', '"holes"\npoints = 2'), "points go in"),
        ("release week3", ("title", "late_penalty = 0.2\ntitle"), "in percent"),
        ("release week3", ('"holes"', '"gone"'), "gone.md"),
        ("mark week3 missing", None, "missing"),
        ("mark week3 .", None, "holds the homework itself"),
        ("mark week3 cut.zip", None, "damaged"),
        ("mark week3 cut.zip --column A", None, "--roster"),
    ],
)
def test_unusable_input_is_one_line(week3, capsys, arguments, change, words):
    Path("cut.zip").write_bytes(b"PK")
    if change:
        edit(week3 / "homework.toml", *change)
    before = sorted(Path().rglob("*"))
    assert homework(*arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert sorted(Path().rglob("*")) == before
