"""Whose each file is: every student gets their own work, or the teacher is asked."""

import csv
import re
from pathlib import Path
from random import Random

import pytest

from nqueens_lib.exercises.catalog import find
from nqueens_lib.exercises.reader import read
from nqueens_lib.homework.folder import Homework
from nqueens_lib.homework.roster import Roster
from nqueens_lib.homework.submissions import Downloads
from tests.homework.handing_in import STORED, write, zipped

EXERCISES = (read(STORED / "rooks.md"), read(STORED / "holes.md"), find("count-with-flags"))
ASKS = "asks"
CANVAS = 'Student,ID,SIS Login ID\n"Lee, Ann",1001,alee\n"Kim, Bob",1002,bkim\n"Roe, Zoë",3,zroe\n'
MOODLE = "Identifier,Full name,Group\nParticipant 5,Ann Lee,Red\nParticipant 6,Bob Kim,Red\n"


def code(name, mark=""):
    """A file answers the exercises that its name has, or else both. `a` and `b` have one each."""
    wanted = [("rooks|/a\\.|^a\\.", "count_rooks"), ("holes|/b\\.|^b\\.", "count_with_holes")]
    functions = [f for word, f in wanted if re.search(word, name)] or [f for _, f in wanted]
    return "".join(f"def {function}(*args): return {mark or name!r}\n" for function in functions)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("week3").mkdir()


def submissions(downloads, roster=None):
    """Write each download, from its name and its files, and sort them out."""
    for name, files in downloads.items():
        if isinstance(files, str):
            write(Path(), {name: files})
        else:
            files = files if isinstance(files, dict) else {file: code(file) for file in files}
            write(Path(), {name: zipped(files)}) if ".zip" in name else write(Path(name), files)
    if roster:
        write(Path(), {"roster.csv": roster})
    homework = Homework(Path("week3"), "Week 3", EXERCISES)
    found = Downloads(homework, [*map(Path, downloads)], roster and Roster(Path("roster.csv")))
    try:
        return found.submissions()
    except ValueError:
        assert Path("week3/who.csv").exists()
        return ASKS


def counts(downloads, roster=None):
    """Spell the outcome as "ann 2; bob 1 late", with the number of files that count."""
    if (found := submissions(downloads, roster)) == ASKS:
        return ASKS
    return "; ".join(sorted(f"{s.student} {len(s.works)}{' late' * s.is_late}" for s in found))


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("roesam_12_900_week3.ipynb", "roesam (12) 1"),
        ("roesam_LATE_12_900_hw_1_2_b-1.py", "roesam (12) 1 late"),
        ("roesam_12_900_late_night.py", "roesam (12) 1"),
        ("शर्माअनु_12_text.html", "शर्माअनु (12) 1"),
        ("roesam_LATE_12_link.html", "roesam (12) 1 late"),
        ("anon_x7Kq2_900_a.py", "anon (x7Kq2) 1"),
        ("LATE_anon_x7Kq2_900_a.py", "anon (x7Kq2) 1 late"),
        ("Sam Roe_34_assignsubmission_file/a_1_2_b.py", "Sam Roe (34) 1"),
        ("Sam Roe_34_assignsubmission_file_/a.py", "Sam Roe (34) 1"),
        ("Participant_34_assignsubmission_file_late_a.py", "Participant (34) 1"),
        ("Sam Roe_34_assignsubmission_onlinetext/onlinetext.html", "Sam Roe (34) 1"),
        ("Week_3_sroe_attempt_2026-02-04-11-20-00_a.py", "sroe 1"),
        ("12-34 - Sam Roe - Feb 4, 2026 105 PM - a - b.py", "Sam Roe (12) 1"),
        ("sam.roe/hw/a.py", "sam.roe 1"),
        ("sam/dp_1_2_final.py", "sam 1"),
        ("sam.roe (2).py.txt", "sam.roe 1"),
        ("student-a.py", "student-a 1"),
        ("sam.pdf", "sam 1"),
        ("101.py", "101 1"),
        ("sam/.DS_Store", "sam 1"),
        ("week3 (1).ipynb", ASKS),
    ],
)
def test_one_name(name, outcome):
    assert counts({"class.zip": [name, ".DS_Store"]}) == outcome


@pytest.mark.parametrize(
    ("download", "files", "outcome"),
    [
        ("class.zip", "cs101/kim.py cs101/sam.py __MACOSX/cs101/._kim.py", "kim 1; sam 1"),
        ("class", "fall/kim_1_2_a.py fall/sam_3_4_a.py README.md", "kim (1) 1; sam (3) 1"),
        ("class", "kim_1_2_a.py sam_3_4_a.py lee.py", ASKS),
        ("class", "class/kim/a.py class/sam/a.py", "kim 1; sam 1"),
        ("class", "section-a/ann.py section-a/bob.py section-b/cat.py", "ann 1; bob 1; cat 1"),
        ("class", "section-a/ann.py section-b/ann.py", ASKS),
        ("class", "monday/ann.py monday/bob.py friday/cat.py", ASKS),
        ("class", "ann.py bob.py late/cat.py late/ann.py", "ann 1 late; bob 1; cat 1 late"),
        ("class", "Ann Lee.py|Ann Lee (2)/rooks.py|Bob.py", ASKS),
        ("class", "ann_rooks.py|ann_holes (2).py|bob.py", ASKS),
        (
            "class",
            "Ann Lee/rooks.py|Bob Lee/holes.py|Cat Roe/a.py",
            "Ann Lee 1; Bob Lee 1; Cat Roe 1",
        ),
        ("class", "rooks/ann.py holes/ann.py rooks/bob.py", "ann 2; bob 1"),
        ("class", "ann_rooks.py ann_holes.py BobRooks.py", "Bob 1; ann 2"),
        ("class", "annrooks.py annholes.py bobrooks.py bobholes.py", ASKS),
        ("class", "ann.py ann_again.py bob.py", ASKS),
        ("class", "ann_lee.py ann_kim.py bob_kim.py", "ann_kim 1; ann_lee 1; bob_kim 1"),
        ("class", "ann/main.py ann/holes_v2.py ann/boards.py bob/main.py", "ann 3; bob 1"),
        ("class", "solution.py|solution (1).py", ASKS),
        ("cs101", "solution.py|solution (1).py", ASKS),
        ("class", "Ann Lee.py|Ann Lee (2).py|Bob Kim.py", ASKS),
        ("class", "Li Yang.py|Yang Li.py|Bob Kim.py", ASKS),
        ("all with late.zip", "kim_1_2_a.py sam_LATE_3_4_a.py", "kim (1) 1; sam (3) 1 late"),
        ("Oct 9.zip", "7-9 - Sam Roe - Feb 4, 2026 105 PM/a.py|index.html", "Sam Roe (7) 1"),
        ("class", "ann/late/a.py bob/a.py", "ann 1 late; bob 1"),
        ("class", "s1.py s2.py student_1.py student_2.py", "s1 1; s2 1; student_1 1; student_2 1"),
        ("class", "hw_101.py hw_102.py q103.py", "101 1; 102 1; q103 1"),
        ("class", "lee_12_900_search.py lee_12_901_brute.py", ASKS),
        ("class", "lee_12_900_x.py lee_12_901_x-1.py lee_12_902_part-1.py", "lee (12) 2"),
        ("late", "sam/a.py sam/b.py", "sam 2 late"),
        ("sam.zip", "a.py b.py", "sam 2"),
        ("sam.zip", "Q1.py helpers.pdf", "sam 2"),
        ("sam.zip", "x.py y.py", ASKS),
        ("sam.zip", "search.py", ASKS),
        ("sam", "rooks.py holes.py", "sam 2"),
    ],
)
def test_a_whole_download(download, files, outcome):
    assert counts({download: files.split("|" if "|" in files else " ")}) == outcome


@pytest.mark.parametrize("ending", ["{name}", "hw3"])
def test_names_that_only_look_like_canvas(ending):
    names = [
        f"cs101_2026_{1001 + n}_{ending.format(name='abcdefghijkl'[n] * 3)}" for n in range(12)
    ]
    assert len(submissions({"class": [f"{name}.py" for name in names]})) == 12


@pytest.mark.parametrize(
    ("files", "roster", "outcome"),
    [
        ("hw_3_1001_alee.py", CANVAS, "Lee, Ann (1001) 1"),
        ("hw_3_1009_asmith.py", CANVAS, ASKS),
        ("math20-2027-1001-ann.py", CANVAS, "Lee, Ann (1001) 1"),
        ("ps_3_zoe_smith.py", CANVAS, ASKS),
        ("comp_3_1009_asmith.py", CANVAS, ASKS),
        (
            "Ann Lee.py|Ann Lee (2).py|monday/zoe_roe.py",
            CANVAS,
            "Lee, Ann (1001) 1; Roe, Zoë (3) 1",
        ),
        ("ann.py|bkim.py", CANVAS, ASKS),
        ("alee/bkim.py|zroe/a.py", CANVAS, ASKS),
        ("leeann_1001_7_a.py|left_9_8_a.py", CANVAS, "Lee, Ann (1001) 1; left (9) 1"),
        ("red_1001_7_a.py|roezoë_3_8_a.py", CANVAS, ASKS),
        ("Ann Lee and Bob.py", CANVAS, ASKS),
        ("Ann Lee.py|Ann Lee Park.py", CANVAS, ASKS),
        ("Ann Lee.py|Ann Lee final 2.py", CANVAS, "Lee, Ann (1001) 2"),
        ("HW_a_lee_attempt_2026-02-04-11-20-00_a.py", "Username\nlee\na_lee", "a_lee (a_lee) 1"),
        (
            "7-9 - Ann Lee - Feb 4, 2026 105 PM/a.py|8-9 - Ann Lee - Feb 5, 2026 105 PM/a.py",
            CANVAS,
            ASKS,
        ),
        (
            "redteam_9_7_a.py",
            "Student,ID,Group\nAnn,1,Red Team\nBob,2,Red Team",
            "Ann (1) 1; Bob (2) 1",
        ),
        ("anon_x7_1_a.py", CANVAS, ASKS),
        ("anon_x7_1_a.py", "Student,ID,Anonymous ID\nAnn,1,x7", "Ann (1) 1"),
        ("Red_6_assignsubmission_file/a.py", MOODLE, "Ann Lee (5) 1; Bob Kim (6) 1"),
        ("Red_6_assignsubmission_file/a.py", MOODLE.replace("Group", "Other"), ASKS),
        ("Ann Lee_77_assignsubmission_file/a.py", MOODLE, ASKS),
        (
            "Participant_5_assignsubmission_file/a.py",
            "Identifier,Status,Grade\nParticipant 5,Submitted - 2 hours late,",
            "Participant 5 (5) 1 late",
        ),
    ],
)
def test_with_a_roster(files, roster, outcome):
    assert counts({"class.zip": files.split("|")}, roster) == outcome


@pytest.mark.parametrize("roster", [None, CANVAS])
@pytest.mark.parametrize("late", [{"Ann Lee.py": code("holes")}, {"mail": ["ann_lee_holes.py"]}])
def test_work_beside_a_platforms_download_is_late_and_counts_alone(late, roster):
    download = {"class.zip": ["leeann_1001_7_rooks.py", "kimbob_1002_8_rooks.py"]}
    for downloads in (download | late, late | download):
        (ann,) = [each for each in submissions(downloads, roster) if each.student.id == "1001"]
        assert (ann.is_late, ann.reply) == (True, "leeann_1001_7_feedback.html")
        assert ["holes" in work.cells[0].source for work in ann.works] == [True]


def counted(downloads):
    return [work.cells[0].source for work in submissions(downloads)[0].works]


def test_canvas_tells_the_later_file_even_if_the_earlier_was_late():
    early, later = {"lee_LATE_1_7_a.py": code("a", "early")}, {"lee_1_9_a.py": code("a", "later")}
    assert counted({"friday.zip": later, "monday.zip": early}) == [*later.values()]


def test_a_date_tells_the_later_attempt_whatever_the_order_of_the_downloads():
    old, new = ({f"7-9 - Sam - Feb {n}, 2026 105 PM/a.py": code("a", f"{n}")} for n in (1, 3))
    assert counted({"new.zip": new, "old.zip": old}) == [*new.values()]


def test_a_module_has_the_name_that_it_had_before_canvas_numbered_it():
    files = {"lee_1_7_rooks-1.py": code("rooks"), "lee_1_8_helpers-1.py": "ONE = 1"}
    (lee,) = submissions({"class.zip": files})
    assert [work.file for work in lee.works] == ["rooks-1.py", "helpers.py"]


def test_a_row_for_one_file_does_not_decide_its_namesake():
    Path("week3/who.csv").write_text("file,student\nsolution.py,Cy")
    assert counts({"solution.py": code("a"), "late": ["solution.py"]}) == ASKS
    Path("week3/who.csv").unlink()
    assert counts({"solution.py": code("a")}) == ASKS
    who = Path("week3/who.csv")
    who.write_text(who.read_text("utf-8").replace("CHECK: solution", "Cy"), "utf-8")
    assert counts({"solution.py": code("a")}) == "Cy 1"
    assert counts({"late": ["solution.py"]}) == ASKS


def test_a_later_note_does_not_take_the_place_of_code():
    assert counted({"class": {"ann.py": code("a"), "late/ann.pdf": ""}}) == [code("a")]


def test_a_numbered_file_with_another_exercise_is_no_copy():
    files = {"lee_1_7_week3.py": code("rooks"), "lee_1_8_week3-2.py": code("holes")}
    assert counted({"class.zip": files}) == [*files.values()]


def test_a_row_that_only_repeats_a_name_does_not_overrule_the_roster():
    name = "Red_6_assignsubmission_file/a.py"
    Path("week3/who.csv").write_text(f"file,student\nclass.zip/{name},Red (6)")
    assert counts({"class.zip": [name]}, MOODLE) == "Ann Lee (5) 1; Bob Kim (6) 1"


def test_the_guess_for_folders_of_sections_is_the_name_inside():
    assert counts({"class": ["monday/ann.py", "monday/bob.py", "friday/cat.py"]}) == ASKS
    assert re.findall("CHECK: (.*)", Path("week3/who.csv").read_text("utf-8")) == [
        "cat",
        "ann",
        "bob",
    ]


def test_one_group_puts_in_doubt_every_name_that_the_roster_lacks():
    files = ["Owls_5_assignsubmission_file/a.py", "Larks_99_assignsubmission_file/a.py"]
    assert counts({"class.zip": files}, MOODLE) == ASKS
    assert Path("week3/who.csv").read_text("utf-8").count("CHECK:") == 2


def test_the_teachers_word_is_obeyed_once_it_is_confirmed():
    downloads = {"class": ["solution.py", "solution (1).py", "=x/main.py", "notes.py", "bkim.py"]}
    assert counts(downloads, CANVAS) == counts(downloads, CANVAS) == ASKS
    who = Path("week3/who.csv")
    header, *rows = csv.reader(who.read_text(encoding="utf-8-sig").splitlines())
    assert (header, len(rows), rows[-1]) == (
        ["file", "student"],
        5,
        ["class/bkim.py", "Kim, Bob (1002)"],
    )
    assert all(student.startswith("CHECK:") for _, student in rows[:-1])
    answers = "file;student\nclass/solution.py;Ann Lee\nclass/solution.py;1002\n=x;zroe\n"
    who.write_text(answers + "solution (1).py;nobody\nclass/notes.py;")
    assert counts(downloads, CANVAS) == ASKS
    assert "Ann Lee" in who.read_text(encoding="utf-8")
    who.write_text(answers + "solution (1).py;nobody\nnotes.py;NOBODY")
    assert counts(downloads, CANVAS) == "Kim, Bob (1002) 2; Lee, Ann (1001) 1; Roe, Zoë (3) 1"
    who.write_text(answers.replace("Ann Lee", "Anne"))
    with pytest.raises(ValueError, match="line 2: 'Anne' is not just one student"):
        counts(downloads, CANVAS)


FIRST = ["Ann", "Bob", "Zoë", "Wei", "José", "Olga", "Mary-Jo", "Li", "Sam", "Priya", "Tom", "Иван"]
LAST = ["Lee", "Kim", "Roe", "O'Neil", "van Dam", "Müller", "Singh", "Wang", "Петров", "Diaz"]
# How each layout names a student's file. An {attempt} is 1 for an older one, and else 2.
CLEAR = {
    "canvas": "{sortable}_{id}_{serial}_{file}",
    "moodle": "{first} {last}_{id}_assignsubmission_file/{file}",
    "moodle-flat": "{first} {last}_{id}_assignsubmission_file_{file}",
    "blackboard": "HW_3_{login}_attempt_2026-02-0{attempt}-11-20-00_{file}",
    "brightspace": "7{id}-99 - {first} {last} - Feb {attempt}, 2026 1120 AM/{file}",
    "brightspace-flat": "7{id}-99 - {first} {last} - Feb 4, 2026 {hour} PM - {file}",
    "folders": "{last}, {first}/{file}",
    "wrapped": "cs101 fall/{login}/hw3/{file}",
    "files": "{first}_{last}_{file}",
    "sections": "section-{section}/{login}_{file}",
    "by-exercise": "{stem}/{id}.py",
}
UNCLEAR = {
    "course": "cs101_2026_{id}_{login}_{file}",
    "small-number": "hw_{section_number}_{id}_{login}_{file}",
    "days": "{day}/{login}_{file}",
    "first-names": "section-{section}/{first}_{file}",
    "copies": "{stem} ({serial}).py",
    "glued": "{login}{file}",
}


def a_class(chance, pattern):
    """Return the files, each of which says whose it is, and the roster."""
    names = chance.sample([(f, last) for f in FIRST for last in LAST], chance.randint(4, 14))
    files, roster, first_id = {}, ["Student,ID,SIS Login ID"], chance.choice([1, 1001])
    for number, (first, last) in enumerate(names):
        key, login = first_id + number, f"u{chance.choice('abc')}{number + 100}"
        roster.append(f'"{last}, {first}",{key},{login}')
        facts = {"first": first, "last": last, "id": key, "login": login}
        facts |= {"section": "ab"[number % 2], "section_number": number % 2 + 1}
        facts |= {
            "day": ["mon", "fri"][number % 2],
            "sortable": re.sub(r"\W", "", last + first).lower(),
        }
        sent = chance.choice([["week3"], ["solution"], ["rooks", "holes"]])
        sent = ["rooks", "holes"] if "{stem}/" in pattern else sent
        attempts = [1, 2] if re.search("attempt|hour", pattern) and chance.random() < 0.4 else [2]
        for attempt in attempts:
            for stem in sent if attempt == 2 else ["rooks"]:
                more = {"stem": stem, "file": f"{stem}.py", "serial": 5000 + len(files)}
                name = pattern.format(
                    attempt=attempt, hour=["1230", "105"][attempt - 1], **facts, **more
                )
                while name in files:  # as a browser saves a namesake's
                    name = name.replace(".py", " (2).py")
                files[name] = code(stem, f"{key}:{attempt}:{stem}")
    return files, "\n".join(roster)


@pytest.mark.parametrize("has_roster", [False, True])
@pytest.mark.parametrize("layout", CLEAR | UNCLEAR)
def test_each_student_gets_their_own_latest_work_or_the_teacher_is_asked(layout, has_roster):
    for seed in range(6):
        Path("week3/who.csv").unlink(missing_ok=True)
        files, roster = a_class(Random(f"{layout}{seed}"), (CLEAR | UNCLEAR)[layout])
        found = submissions({"submissions.zip": files}, roster if has_roster else None)
        if found == ASKS:
            assert layout in UNCLEAR, files
            continue
        expected = {}
        for key, stem in re.findall(r"'(\d+):2:(\w+)'", "".join(files.values())):
            expected.setdefault(key, set()).add(f"{key}:2:{stem}")
        got = {s.student: {w.cells[0].source.split("'")[1] for w in s.works} for s in found}
        assert sorted(map(sorted, got.values())) == sorted(map(sorted, expected.values())), files
        assert not has_roster or {student.id: marks for student, marks in got.items()} == expected
