"""What holds for every exercise of the book."""

import ast
import json
import subprocess
import sys

import pytest

from nqueens_lib.cli import main
from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.handout import students_copy
from nqueens_lib.exercises.reader import parse
from tests import ROOT
from tests.specimens.tools import verdict_on

every_exercise = pytest.mark.parametrize("name", catalog())

# The code is written for learners, so it gets the allowances that the chapters' code gets.
ALLOWED = "ANN,C420,RUF005,SIM110,RET503"
UNFINISHED = (
    "lint.extend-per-file-ignores = {'*.Starter.py' = ['F401', 'F841', 'B007', 'RET', 'RUF059']}"
)


@every_exercise
def test_the_reference_passes(name):
    verdict = verdict_on(find(name).answer, name)
    assert verdict.passed, str(verdict)


@every_exercise
def test_the_starter_does_not_pass(name):
    verdict = verdict_on(find(name).starter, name)
    assert not verdict.passed
    assert verdict.symptom


@every_exercise
def test_the_definition_is_complete(name):
    exercise = find(name)
    assert all([exercise.explanation, exercise.wrong])
    assert len(exercise.hints) >= 2
    assert len(exercise.cases) >= 2
    assert exercise.expected(ast.literal_eval(f"({exercise.example},)")) is not None


@pytest.mark.parametrize("name", ["attacks", "pair-up-halves", "sudoku", "word-search"])
def test_a_students_copy_expects_the_same_without_the_answer(name):
    exercise = find(name)
    copy = parse(students_copy(exercise))
    assert (copy.answer, copy.cases) == ("", exercise.cases)
    assert list(map(copy.expected, copy.cases)) == list(map(exercise.expected, exercise.cases))


def test_each_file_has_the_name_of_its_exercise():
    files = (ROOT / "nqueens_lib/exercises/book").glob("*.md")
    assert {file.stem for file in files} == set(catalog())


def test_the_code_in_the_files_passes_the_linter(tmp_path):
    """`ruff format` reads Markdown by itself, but `ruff check` does not."""
    for name, exercise in catalog().items():
        for heading, block in exercise.blocks.items():
            # A starter of the bug clinic is wrong on purpose.
            if block.language == "python" and not (heading == "Starter" and "clinic" in name):
                (tmp_path / f"{name}.{heading}.py").write_text(block.code + "\n", encoding="utf-8")
    options = [
        "--config",
        ROOT / "pyproject.toml",
        "--no-cache",
        "--output-format",
        "concise",
        "--ignore",
        ALLOWED,
    ]
    options += ["--config", UNFINISHED]
    command = [sys.executable, "-m", "ruff", "check", *options, tmp_path]
    linted = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert linted.returncode == 0, linted.stdout + linted.stderr


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(ValueError, match=r"unknown exercise 'queens'.*n-queens-ii"):
        find("queens")


def test_the_command_lists_them_in_the_order_of_the_book(capsys):
    assert main(["exercises"]) == 0
    heading, first, *rest = capsys.readouterr().out.splitlines()
    assert heading.split() == ["Chapter", "Name", "Function", "Title"]
    assert first.split()[:3] == ["1", "attacks", "attacks"]
    assert len(rest) == len(catalog()) - 1


def test_the_command_prints_json(capsys):
    assert main(["exercises", "--json"]) == 0
    listed = {each["name"]: each for each in json.loads(capsys.readouterr().out)}
    assert list(listed) == list(catalog())
    wanted = {
        "function": "exist",
        "chapter": 16,
        "leetcode": 79,
        "title": "Word Search (LeetCode 79)",
    }
    assert wanted.items() <= listed["word-search"].items()
