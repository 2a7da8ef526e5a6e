"""Rosters as platforms export them and spreadsheets save them. Only the marks may change."""

import csv
import io

import pytest

from nqueens_lib.homework.roster import Roster, Student, Upload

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


UPLOAD = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (8)
Points Possible,,,,,4.00
"Roe, Zoë",101,007,zroe@example.org,A,2.5
"Poe, Sam",102,008,spoe1,A,
"Poe, Sam",103,009,spoe2,B,EX
"""


@pytest.fixture
def roster(tmp_path):
    def roster(text):
        (tmp_path / "grades.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        return Roster(tmp_path / "grades.csv")

    return roster


def filled(roster, title="week3", column=None):
    """Give 2.5 of 4 points to the students 101 and 103, and return the file and the remarks."""
    upload = Upload(roster, title, 4, column)
    totals = {student: 2.5 for student in roster.students if student.id in ("101", "103")}
    remarks = list(upload.fill(totals, {}))
    return upload.to_bytes(), remarks


def cells(text, separator=","):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=None), delimiter=separator))


def resaved(text, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([["Grades", "2026"], [], *cells(text)])
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(("text", "after"), [(CANVAS, UPLOAD), (MOODLE, MOODLE.format("62.5"))])
def test_the_upload_has_this_homeworks_marks_alone(roster, text, after, separator, encoding):
    data, remarks = filled(roster(resaved(text.format(""), separator).encode(encoding)))
    assert cells(data.decode(encoding), separator) == cells(after)
    assert any("scaled" in remark for remark in remarks) == (text is MOODLE)
    assert any("(103) is excused or locked" in remark for remark in remarks)


@pytest.mark.parametrize(("old", "is_told"), [("", False), ("62.50", False), ("90.00", True)])
def test_a_mark_that_would_change_is_told(roster, old, is_told):
    _, remarks = filled(roster(MOODLE.format(old)))
    told = f"Zoë Roe (101) had {old} there, which the upload would change to 62.5."
    assert (told in remarks) == is_told


def test_a_decimal_comma_is_kept(roster):
    data, _ = filled(roster(MOODLE.replace("100.00", '"4,00"').format("")))
    assert cells(data.decode())[1][4] == "2,5"


def test_a_column_is_chosen_by_its_name_and_never_by_elimination(roster):
    text = CANVAS.format("").replace("9.50", "")
    assert Upload(roster(text), "week3", 4, "quiz").heading == "Quiz (7)"
    data, remarks = filled(roster(text), title="=Queens")
    assert [row[5:] for row in cells(data.decode())] == [
        ["'=Queens"],
        ["4"],
        ["2.5"],
        [""],
        ["2.5"],
    ]
    assert "--column" in remarks[0]


@pytest.mark.parametrize(
    ("text", "column", "name", "mark"),
    [
        ("LastName,FirstName,ID,Week 3 (8)\nRoe,Zoë,101,", None, "Roe, Zoë", "2.5"),
        ("Alumno,ID,Sección,Week 3 (8)\nPuntos posibles,,,8\nZoë,101,A,", None, "Zoë", "5"),
        (
            "Identifier,Status,Grade,Maximum Grade\nTotal,,,\nParticipant 101,,,8",
            None,
            "Participant 101",
            "5",
        ),
        (
            "ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in101,Zoë,,8",
            "Bewertung",
            "Zoë",
            "5",
        ),
        ("識別子,姓名,評点,最大評点\n参加者101,花子,,8", "評点", "花子", "5"),
    ],
)
def test_other_headings(roster, text, column, name, mark):
    listed = roster(text)
    assert listed.students == [Student(name, "101")]
    assert mark in cells(filled(listed, column=column)[0].decode())[-1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('Identifier,Full name,Grade,Scale\nParticipant 1,Zoë,,"Poor\nGood"', "scale of words"),
        ("Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Zoë,,Good", "scale of words"),
        ("Last Name,First Name,Username\nRoe,Zoë,zroe", "neither Canvas"),
    ],
)
def test_a_roster_that_takes_no_upload(roster, text, words):
    assert words in Upload(roster(text), "week3", 4, None).obstacle


def test_a_name_matches_only_if_one_student_fits(roster):
    listed = roster(CANVAS.format(""))
    for name in ("Zoë Roe", "zoe_roe", "roezoe", "zroe", "007", "101", "101_zoe", "zoe_roe_fast"):
        assert listed.find(name) == Student("Roe, Zoë", "101")
    assert listed.find("spoe2").id == "103"
    assert not any(map(listed.find, ["Sam Poe", "Zoë", "101_kim", "zroe_102", "zroe_kim"]))


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("Name,Mark\nSam,", None, "give it the heading ID"),
        ("", None, "give it the heading ID"),
        ("PK\3\4", None, "save it as CSV"),
        ("Student,ID\n", None, "no student"),
        (CANVAS, "Week 4", "Week 3 .8."),
        (CANVAS, "ID", "that takes marks"),
        (CANVAS, "Current Score", "that takes marks"),
        (
            "ID,Vollständiger Name,Bewertung\nTeilnehmer/in1,Zoë,",
            None,
            "--column, from: .*Bewertung",
        ),
    ],
)
def test_an_unusable_roster(roster, text, column, words):
    with pytest.raises(ValueError, match=words):
        filled(roster(text), column=column)
