"""Starters in the other languages, from the Python starter and the cases."""

import pytest

from nqueens_lib.cli import main
from nqueens_lib.exercises.catalog import find, on_leetcode
from nqueens_lib.exercises.handout import students_copy
from nqueens_lib.exercises.reader import parse
from nqueens_lib.exercises.signature import OnlyPythonError


def text_of(head, cases, result="0", more=""):
    return (
        '# Mine\n```toml\nformat = 1\nname = "mine"\nfunction = "my_task"\n```\nDo it.\n'
        f"## Starter\n```python\ndef my_task{head}: pass\n```\n"
        f"## Answer\n```python\ndef my_task(*args): return {result}\n```\n"
        f"## Cases\n```python\ncases = {cases}\n```\n{more}"
    )


@pytest.mark.parametrize(
    ("name", "language", "line"),
    [
        ("sudoku", "java", "public void solveSudoku(char[][] board)"),
        ("sudoku", "go", "func solveSudoku(board [][]byte)"),
        ("word-search", "cpp", "bool exist(vector<vector<char>>& board, string word)"),
        ("letter-combinations", "java", "public List<String> letterCombinations(String digits)"),
        ("n-queens", "cpp", "vector<vector<string>> solveNQueens(int n)"),
        ("combination-sum", "go", "func combinationSum(candidates []int, target int) [][]int"),
    ],
)
def test_a_starter_is_leetcodes(name, language, line):
    assert f"{line} {{" in find(name).starter_in(language)


@pytest.mark.parametrize("language", ["java", "cpp", "go"])
def test_each_worked_answer_begins_as_its_starter_does(language):
    for exercise in on_leetcode():
        declaration = next(
            line for line in exercise.starter_in(language).split("\n") if "(" in line
        )
        assert "".join(declaration.split()) in "".join(exercise.translations[language].split())


@pytest.mark.parametrize(
    ("head", "cases", "result", "java"),
    [
        ("(rows: typing.List[str]) -> bool", "[([],)]", "True", "boolean myTask(String[] rows)"),
        (
            "(s: str, char: str)",
            "[('ab', 'a')]",
            "'ab'",
            "String myTask(String s, char char_)",
        ),
        ("(at: list[tuple[int, int]])", "[([],)]", "[[True]]", "<Boolean>> myTask(int[][] at)"),
        (
            "(board: Board, last_row)",
            "[((), 2), ((1,), 3)]",
            "2**40",
            "long myTask(int[] board, int lastRow)",
        ),
    ],
)
def test_the_cases_tell_what_the_annotations_leave_open(head, cases, result, java):
    exercise = parse(text_of(head, cases, result))
    assert java in exercise.starter_in("java")
    assert parse(students_copy(exercise)).starter_in("java") == exercise.starter_in("java")


@pytest.mark.parametrize("case", ["1.5", "{1: 2}", "None", "(1, 'a')", "2**63", "[]"])
def test_other_values_need_python(case):
    with pytest.raises(OnlyPythonError, match="`x` is something else"):
        parse(text_of("(x)", f"[({case},)]")).starter_in("go")


def test_a_students_copy_has_no_translation():
    assert "extend" not in students_copy(find("subsets")).partition("## Cases")[2]
    assert parse(students_copy(find("subsets"))).translations == {}


@pytest.mark.parametrize("blocks", ["```rust\n```\n", "```c++\n```\n```cpp\n```\n"])
def test_a_stray_translation_is_refused(blocks):
    with pytest.raises(ValueError, match=r"line \d+: .* one block each of java, cpp and go"):
        parse(text_of("(x)", "[(1,)]", more=f"## Other languages\n{blocks}"))


def test_the_command_prints_a_starter(capsys, tmp_path):
    (tmp_path / "mine.md").write_text(text_of("(n: int)", "[(1,)]"), encoding="utf-8")
    assert main(["exercises", "--starter", "subsets"]) == 0
    assert capsys.readouterr().out == find("subsets").starter + "\n"
    assert main(["exercises", "--starter", str(tmp_path / "mine.md"), "--language", "go"]) == 0
    assert capsys.readouterr().out == "func myTask(n int) int {\n\n}\n"
    assert main(["exercises", "--starter", "lowest-bit", "--language", "go"]) == 2
    assert "`x` is something else" in capsys.readouterr().err


def test_the_starter_in_java_takes_a_list_where_leetcode_does():
    assert "public int maxLength(List<String> arr) {" in find("unique-characters").starter_in(
        "java"
    )
