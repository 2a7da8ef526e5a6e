"""Whose each file is, by the names that Canvas, Moodle and teachers give."""

import pytest

from nqueens_lib.homework.folder import Homework, on_offer
from nqueens_lib.homework.roster import Roster
from nqueens_lib.homework.submissions import collect
from tests.homework.handing_in import write, zipped


@pytest.fixture
def sorted_out(tmp_path):
    exercises = (on_offer()["count-with-flags"], on_offer()["holes"])
    homework = Homework(tmp_path / "week3", "Week 3", exercises)

    def sorted_out(files, bundle="class.zip", roster=None):
        if bundle.endswith(".zip"):
            write(tmp_path, {bundle: zipped(files)})
        else:
            write(tmp_path / bundle, files)
        return collect(homework, [tmp_path / bundle], roster, tmp_path)

    return sorted_out


@pytest.mark.parametrize(
    ("name", "student", "is_late"),
    [
        ("roesam_12_900_week3.ipynb", "roesam (12)", False),
        ("roesam_LATE_12_900_hw_1_2_b-1.py", "roesam (12)", True),
        ("roesam_12_900_late_night.py", "roesam (12)", False),
        ("late_12_900_a.py", "late (12)", False),
        ("शर्माअनु_12_text.html", "शर्माअनु (12)", False),
        ("roesam_LATE_12_link.html", "roesam (12)", True),
        ("anon_x7Kq2_900_a.py", "anon (x7Kq2)", False),
        ("LATE_anon_x7Kq2_900_a.py", "anon (x7Kq2)", True),
        ("Sam Roe_34_assignsubmission_file/a_1_2_b.py", "Sam Roe (34)", False),
        ("Sam Roe_34_assignsubmission_file_/a.py", "Sam Roe (34)", False),
        ("Participant_34_assignsubmission_file_late_a.py", "Participant (34)", False),
        ("Sam Roe_34_assignsubmission_onlinetext/onlinetext.html", "Sam Roe (34)", False),
        ("sam.roe/hw/a.py", "sam.roe", False),
        ("sam/ex_1_2_final.py", "sam", False),
        ("sam.roe (2).py.txt", "sam.roe", False),
        ("sam.pdf", "sam", False),
        ("week3 (1).ipynb", "week3 (1)", False),
        ("sam/.DS_Store", "sam", False),
    ],
)
def test_the_sender(sorted_out, name, student, is_late):
    found = sorted_out({name: "", "zed.py": "", ".DS_Store": ""})
    assert {(str(each.student), each.is_late) for each in found} == {
        (student, is_late),
        ("zed", False),
    }


@pytest.mark.parametrize(
    "names", [["s_1_99_b.py", "s_1_100_a-1.py"], ["s.py", "s (2).py", "s (10).py"]]
)
def test_files_come_oldest_first(sorted_out, names):
    (submission,) = sorted_out(dict.fromkeys(reversed(names), ""))
    assert [file.name for file in submission.files] == names


@pytest.mark.parametrize(
    ("bundle", "files", "students"),
    [
        ("class.zip", ["all/kim.py", "all/sam.py", "__MACOSX/all/._kim.py"], "kim sam"),
        ("class.zip", ["all/kim_1_2_a.py", "all/sam_3_4_a.py"], "kim sam"),
        ("class", ["all/kim_1_2_a.py", "all/sam_3_4_a.py"], "kim sam"),
        ("class", ["all/kim_1_2_a.py", "all/sam_3_4_a.py", "lee.py"], "kim lee sam"),
        ("class", ["class/kim/a.py", "class/sam/a.py"], "kim sam"),
        ("class", ["sam/a.py", "sam/b.py"], "sam"),
        ("class.zip", ["sam/flags.py", "sam/Holes.py", "sam/README.md", "sam/.DS_Store"], "sam"),
        ("class.zip", ["sam.roe/week3.ipynb", "sam.roe/main.py"], "sam.roe"),
        ("sam.zip", ["Q1.py", "q2.py", "helpers.py"], "sam"),
        ("class.zip", ["sam/hw3_part_1.py", "sam/hw3_part_2.py", "sam/test_holes.py"], "sam"),
        ("class.zip", ["alex1.py", "alex2.py"], "alex1 alex2"),
        ("class.zip", ["q1_kim.py", "q2_sam.py"], "q1_kim q2_sam"),
        ("class.zip", ["q101.py", "q102.py"], "q101 q102"),
        ("sam.zip", ["week3.ipynb"], "sam"),
        ("sam", ["flags.py", "holes.py"], "sam"),
        ("class.zip", ["all/holes.py", "all/sam.py"], "holes sam"),
        ("class.zip", ["all/hw_101.py", "all/hw_102.py"], "hw_101 hw_102"),
        ("class.zip", ["101.py"], "101"),
        ("class.zip", ["S_1_assignsubmission_file/a.py", "S_1_assignsubmission_file/b.py"], "S"),
    ],
)
def test_a_folder_around_the_class_is_no_student(sorted_out, bundle, files, students):
    found = sorted_out(dict.fromkeys(files, ""), bundle)
    assert [each.student.name for each in found] == students.split()


@pytest.mark.parametrize(
    ("bundle", "files"), [("class.zip", ["kim/a.py", "kim/b.py"]), ("kim.zip", ["a.py", "b/c.py"])]
)
def test_a_folder_with_a_name_from_the_roster_is_one_students(sorted_out, tmp_path, bundle, files):
    write(tmp_path, {"grades.csv": "Student,ID\nKim,1\n"})
    (found,) = sorted_out(dict.fromkeys(files, ""), bundle, Roster(tmp_path / "grades.csv"))
    assert (str(found.student), len(found.files)) == ("Kim (1)", 2)
