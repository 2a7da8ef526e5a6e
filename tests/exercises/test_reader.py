"""The format, on the sample in docs/exercises.md, with the slips that an author makes."""

import re

import pytest

from nqueens_lib.exercises.handout import cell_texts, students_copy
from nqueens_lib.exercises.reader import parse, read
from tests import ROOT
from tests.specimens.tools import edited, verdict_on

DOCS = (ROOT / "docs/exercises.md").read_text(encoding="utf-8")
SAMPLE = re.search(r"````markdown\n(.*?)````", DOCS, re.DOTALL)[1]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "safe-in-a-row.md"


def test_every_part_is_read():
    exercise = parse(SAMPLE)
    assert (exercise.name, exercise.points, exercise.chapter) == ("safe-in-a-row", 2, None)
    assert exercise.statement.startswith("A queen stands")
    assert exercise.explanation.startswith("The queen attacks")
    assert exercise.parameters == ["n", "col", "gap"]
    assert exercise.cases == [*exercise.public, (50, 20, 17), (50, 3, 47)]
    assert exercise.expected((4, 1, 1)) == [3]
    assert [wrong.slip for wrong in exercise.wrong] == ["one diagonal is forgotten"]


def test_it_can_be_judged_and_so_can_the_students_copy():
    exercise = parse(SAMPLE)
    for edition in (exercise, parse(students_copy(exercise))):
        assert verdict_on(exercise.answer, edition).passed
        assert not verdict_on(exercise.wrong[0].source, edition).passed


def test_the_students_copy_gives_nothing_away():
    text = students_copy(parse(SAMPLE))
    assert not any(secret in text for secret in ("abs(", "The queen attacks", "50", "forgotten"))
    assert list(cell_texts(parse(text))) == ["statement", "code", "hints"]
    assert students_copy(parse(text)) == text


def test_a_result_that_cannot_be_written_down_is_refused():
    text = edited(SAMPLE, ("\n    return [c", "\n    return slice(n)\n    return [c"))
    with pytest.raises(ValueError, match=r"line \d+: results must be plain .* not <slice"):
        students_copy(parse(text))


def test_parsing_runs_no_code():
    assert parse(edited(SAMPLE, ("cases = [", "raise SystemExit\ncases = ["))).title


def test_a_heading_inside_code_is_code():
    exercise = parse(edited(SAMPLE, ("    pass", "## Hint\n# Yours\n    pass")))
    assert "## Hint\n# Yours" in exercise.starter


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_the_same_exercise(path, encoding):
    path.write_text(SAMPLE, encoding=encoding, newline="\r\n")
    assert read(path).text == SAMPLE


@pytest.mark.parametrize(
    ("old", "new", "blamed", "cause"),
    [
        ("# Safe", "Safe", "Safe", "begins with its title"),
        ("format = 1", "format = 2", "format", "needs a newer nqueens_lib"),
        ("points = 2", "point = 2", "point =", "unknown setting 'point'"),
        ("points = 2", 'points = "2"', "points", "points must be a number"),
        ("points = 2", "points: 2", "points", "not valid TOML"),
        ('"any-order"', '"sorted"', "compare", "one of exact, any-order"),
        ('"safe-in-a-row"', '"other"', "name =", "the file must be other.md"),
        ('function = "safe_columns"\n', "", "format", "'function' is missing"),
        ('"safe_columns"', '"safe"', "def safe", "does not define the function 'safe'"),
        ("## Private cases", "## Secret cases", "## Secret", "unknown section"),
        ("## Private cases", "## Cases ", "## Cases ", 'already a section "Cases"'),
        ("    pass\n```", "    pass", "```python", "never closed"),
        ("(50, 3, 47)", "(50, 3)", "cases = [(50", r"case 2 must be a tuple \(n, col, gap\)"),
        ("cases = [(50", "x = 1\ncases = [y, (50", "cases = [y", "NameError"),
        ("cases = [(50", "case = [(50", "case = ", "must set `cases`"),
        ("\n    return [c", "\n    retrun 1\n    return [c", "    retrun", "SyntaxError"),
        ("\n    return [c", "\n    1 / 0\n    return [c", "    1 / 0", "ZeroDivisionError"),
        ("-    return", "-  return", "-  return", "does not have these lines"),
    ],
)
def test_a_mistake_is_reported_with_its_file_line_and_cause(path, old, new, blamed, cause):
    text = edited(SAMPLE, (old, new))
    path.write_text(text, encoding="utf-8")
    line = next(n for n, each in enumerate(text.split("\n"), start=1) if each.startswith(blamed))
    with pytest.raises(ValueError, match=rf"^{re.escape(str(path))}, line {line}: .*{cause}"):
        read(path).expected((1, 0, 1))


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (bytes(range(256)), "not plain text")])
def test_a_file_that_is_no_exercise_is_refused(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        read(path)
