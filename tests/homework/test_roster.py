"""Rosters as platforms export them and spreadsheets save them. Only the marks may change."""

import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_lib.exercises.catalog import find
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.roster import Roster
from nqueens_lib.homework.sheet import Sheet
from nqueens_lib.homework.students import Student
from nqueens_lib.homework.upload import Upload

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Week 3 (8),Current Score
    Points Possible,,,,,10.00,4.00,(read only)
"Roe, Zoë",101,007,zroe@example.org,A,9.50,{},95
,,,,,,,
"Poe, Sam",102,008,spoe1,A,,,
"Poe, Sam",103,009,spoe2,B,,EX,
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",Feedback
"Participant 101","Zoë Roe",z@example.org,"Submitted - 2 hours late",{},100.00,Yes,"Two
lines, ""quoted""\"
"Participant 103","Sam Poe",s@example.org,Submitted,5.00,100.00,No,=1+1
"""


@pytest.fixture
def upload(tmp_path):
    def upload(text, title="week3", column=None):
        (tmp_path / "grades.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        homework = Homework(tmp_path, title, (replace(find("attacks"), points=4),))
        return Upload(Roster(tmp_path / "grades.csv"), homework, column)

    return upload


def filled(upload):
    senders = (Student("", number) for number in ("101", "103", "999"))
    return upload.fill(dict.fromkeys(map(upload.roster.identify, senders), 2.5))


def resaved(text, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [["Grades"], [], *csv.reader(io.StringIO(text))]
    )
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
@pytest.mark.parametrize("separator", [None, ";", "\t"])
@pytest.mark.parametrize(("text", "mark"), [(CANVAS, "2.5"), (MOODLE, "62.5")])
def test_only_the_mark_changes(upload, text, mark, separator, encoding):
    before, after = (text.format(cell) for cell in ("", mark))
    if separator:
        before, after = resaved(before, separator), resaved(after, separator)
    data, remarks = filled(upload(before.encode(encoding)))
    assert data == after.encode(encoding)
    assert any("scaled" in remark for remark in remarks) == (text is MOODLE)
    assert any("(103) is excused or locked" in remark for remark in remarks)


@pytest.mark.parametrize(("old", "is_told"), [("", False), ("62.50", False), ("90.00", True)])
def test_a_mark_that_would_change_is_told(upload, old, is_told):
    _, remarks = filled(upload(MOODLE.format(old)))
    told = f"Zoë Roe (101) had {old} there, which the upload would change to 62.5."
    assert (told in remarks) == is_told


def test_a_decimal_comma_is_kept(upload):
    text = MOODLE.replace("100.00", '"4,00"')
    assert filled(upload(text.format("")))[0] == text.format('"2,5"').encode()


def test_which_column_of_canvas(upload):
    text = CANVAS.format("")
    assert upload(text, column="quiz").heading == "Quiz (7)"
    assert upload(text.replace("EX", ""), title="Queens").heading == "Week 3 (8)"
    rows = list(csv.reader(filled(upload(text, title="=Queens"))[0].decode().splitlines()))
    assert [row[:-1] for row in rows] == list(csv.reader(text.splitlines()))
    assert [row[-1] for row in rows] == ["'=Queens", "4", "2.5", "", "", "2.5"]


def test_a_name_matches_only_if_one_student_fits(upload):
    listed = upload(CANVAS.format("")).roster
    for name in ("Zoë Roe", "zoe_roe", "roezoe", "zroe", "007", "101"):
        assert listed.identify(Student(name)) == Student("Roe, Zoë", "101")
    assert listed.identify(Student("spoe2")).id == "103"
    for stranger in (Student("Sam Poe"), Student("Zoë"), Student("roezoe", "555")):
        assert listed.identify(stranger) not in listed


def test_moodle_tells_of_lateness(upload):
    listed = upload(MOODLE.format("")).roster
    assert [listed.is_late(student) for student in listed.lines] == [True, False]


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("Name,Mark\nSam,", None, "neither Canvas's"),
        ("PK\3\4", None, "save the roster as CSV"),
        ("Student,ID\n", None, "no student"),
        (CANVAS, "Week 4", "Week 3 .8."),
        (CANVAS, "ID", "tells who"),
    ],
)
def test_an_unusable_roster(upload, text, column, words):
    with pytest.raises(ValueError, match=words):
        upload(text, column=column)


@given(st.text(alphabet='a,;" \r\né'))
def test_any_text_comes_back_unchanged(text):
    assert Sheet(text.encode(), ",").to_bytes() == text.encode()
