"""A round of homework, as a teacher and a class go through it."""

import csv
import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from nqueens_lib.cli import main
from nqueens_lib.exercises.reader import read
from nqueens_lib.homework import feedback, folder, handout
from nqueens_lib.viz import magic
from tests import ROOT, STORED_FORMATS
from tests.book.pages import PAGES
from tests.homework.handing_in import notebook, write, zipped

STORED = STORED_FORMATS / "homework-1"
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
        assert exercise.answer.splitlines()[-1] not in shown
        assert not any(repr(args) in shown for args in exercise.private)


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
    ],
)
def test_a_faulty_exercise_is_not_released(week3, capsys, old, new, words):
    (week3 / "week3.ipynb").unlink()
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
        "=1+1<b>.py": NO_UNDO,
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
    assert (notes["Right"], notes["Zipper"], notes["Absent"]) == ("", "late", "sent nothing")
    assert "twice_3_13_a-1.py counts; no answer to holes" in notes["Twice"]
    assert notes["Essay"].startswith("nothing usable; essay_4_14_essay.pdf")
    assert notes["Blank"].startswith("nothing usable")
    assert "rooks seems to return a table" in notes["Lookup"]
    assert "rooks fails on a private case, count_rooks(7, [" in notes["Small"]
    uploaded = [row[2] for row in table("week3/grades-filled.csv")[1:]]
    assert uploaded == ["3.5", "3.5", "2.5", "0", "0", "0", "0", "0", ""]

    report, progress = capsys.readouterr()
    assert "Marked 9 of 9" in progress
    assert "Open their files:\n  Blank (5)\n  Essay (4)\n\n" in report
    assert re.search(r"sent nothing.*\n  Absent \(9\)\n.*nobody.*\n  =1\+1<b>", report)
    assert re.search(r"commonest causes:\n  2 students: .*\n    See .*03-scan\.html#", report)

    pages = {p.stem: p.read_text(encoding="utf-8") for p in (week3 / "feedback").iterdir()}
    assert len(pages) == 9
    for part in ("count_rooks(3, [])", "<svg", "Hint.", "0 of 3.5", "&lt;script&gt;", "&lt;b&gt;"):
        assert part in pages["1-1-b"]
    assert not any(re.search("<script|<b>|src=|Absent", page) for page in pages.values())
    assert feedback.PRIVATE[:30] in pages["Small-7"]
    assert "(6, 6)" not in pages["Small-7"]
    assert "seems to" not in pages["Lookup-8"]


@pytest.mark.slow
def test_lines_around_an_answer_cost_no_marks(week3):
    files = {
        "kim.py": f"{ROOKS.answer}\ndef count_with_holes(): pass\nassert count_with_holes()",
        "sam/main.py": "from helper import count\ndef count_rooks(*args): return count(*args)",
        "sam/helper.py": "count = None",
    }
    write(Path("class"), files)
    homework("mark", "week3", "class")
    _, kim, sam = table("week3/gradebook.csv")
    assert kim[2:5] == ["2.5", "0", "2.5"]
    assert kim[5].startswith("rooks was judged without the other lines")
    assert "rooks could not be run here" in sam[5]


def test_the_roster_of_another_class_stops_the_marking(week3, capsys):
    write(Path(), {"class/sam.py": "", "grades.csv": "Student,ID\nKim,1\n"})
    assert homework("mark", "week3", "class", "--roster", "grades.csv") == 2
    assert "nobody who sent work is on grades.csv" in capsys.readouterr().err
    assert not list(week3.glob("*.csv"))


@pytest.mark.slow
def test_one_students_zip_is_no_class():
    homework("new", "set", "count-with-flags")
    files = {"kim.zip": zipped({"a.pdf": "", "b.pdf": ""}), "grades.csv": "Student,ID\nKim,1\n"}
    write(Path(), files | {"late.zip": zipped({"sam/flags.pdf": "", "sam/main.py": ""})})
    homework("mark", "set", "kim.zip", "late.zip", "--roster", "grades.csv")
    assert [row[0] for row in table("set/gradebook.csv")[1:]] == ["Kim", "sam"]
    page = Path("set/feedback/Kim-1.html").read_text(encoding="utf-8")
    assert "your own <code>total_n_queens</code>" in page  # as the starter spells it


@pytest.mark.slow
def test_the_teacher_is_told_when_a_class_may_be_one_student(capsys):
    scripts = zipped({"a.py": ROOKS.answer, "b.py": HOLES.answer})
    write(Path(), {"sam.zip": scripts, "late/sam.zip": scripts})
    homework("mark", "week3", "sam.zip")
    assert "sam.zip was read as several students" in capsys.readouterr().out
    homework("mark", "week3", "late")
    assert "several students" not in capsys.readouterr().out
    assert table("week3/gradebook.csv")[1:] == [["sam", "", "2.5", "1", "3.5", ""]]


@pytest.mark.slow
def test_a_class_may_have_the_number_of_a_student():
    roster = "Student,ID\nKim,101\nSam,102\n"
    write(Path(), {"101/kim.pdf": "", "101/sam.pdf": "", "grades.csv": roster})
    homework("mark", "week3", "101", "--roster", "grades.csv")
    assert [row[-1] for row in table("week3/grades-filled.csv")[1:]] == ["0", "0"]


@pytest.mark.slow
def test_marking_again_keeps_what_the_teacher_edited(week3, capsys):
    def files():
        return {path: path.read_bytes() for path in week3.rglob("*") if path.is_file()}

    write(Path(), {"class/sam.py": ONLY_SMALL, "class/Sam!.py": "", "late/kim.pdf": ""})
    homework("mark", "week3", "class")
    first = files()
    homework("mark", "week3", "class")
    assert files() == first

    edit(week3 / "gradebook.csv", "sam,,0", "sam,,1")
    homework("mark", "week3", "class", "late", "--show-private")
    assert "gradebook.csv has been edited" in capsys.readouterr().out
    assert table("week3/gradebook.csv")[1][:3] == ["sam", "", "1"]
    assert [row[0] for row in table("week3/gradebook.new-1.csv")[1:]] == ["kim", "sam", "Sam!"]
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
