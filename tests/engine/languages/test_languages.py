"""What is said of Java, C++ and Go before any compiler runs."""

import sys

import pytest

import nqueens_lib as nq
from nqueens_lib.engine.judging.recognition import exercises_in
from nqueens_lib.engine.languages.compiled.outline import functions_in
from nqueens_lib.engine.languages.source import ENDINGS
from nqueens_lib.engine.languages.source import read as parsed
from tests import ROOT
from tests.specimens.tools import verdict_on

FILES = [
    path
    for folder in ("tests/specimens", "book/listings")
    for path in sorted((ROOT / folder).rglob("*.*"))
    if path.suffix in ENDINGS and path.name != "__init__.py"
]
STUBS = {
    "java": "class Solution {\n  public int totalNQueens(int n) { return 1; }\n}",
    "cpp": "class Solution {\npublic:\n  int totalNQueens(int n) { return 1; }\n};",
    "go": "func totalNQueens(n int) int {\n\treturn 1\n}",
}


def test_the_text_tells_what_the_ending_does():
    told = {path: parsed(path.read_text(encoding="utf-8")).language for path in FILES}
    assert told == {path: ENDINGS[path.suffix] for path in FILES}


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("// keep a vector<int>, as std::vector does\nn = int(input())\nseen = {}", "python"),
        ("In C++ I used vector<int> {}\ndef totalNQueens(n):\n    return n // 2", "python"),
        ("# include the diagonals\nseen = {}\nprint 'done'", "python"),
        ("class Solution { public: int totalNQueens(int n) { return 1; } };", "cpp"),
        ("class Solution { public int totalNQueens(int n) { return 1; } }", "java"),
        ("class Solution {\n  func totalNQueens(_ n: Int) -> Int {\n  }\n}", "swift"),
        ("class Solution {\n  fun totalNQueens(n: Int): Int {\n  }\n}", "kotlin"),
        ("public class Solution {\n  public int TotalNQueens(int n) {}\n}", "csharp"),
        (
            "impl Solution {\n  pub fn count(n: i32) -> i32 { std::cmp::min(n, 1) }\n}",
            "rust",
        ),
        ("function totalNQueens(n: number): number {\n  let a: boolean[] = [];\n}", "javascript"),
    ],
)
def test_a_lookalike(source, language):
    assert parsed(source).language == language


@pytest.mark.parametrize(
    ("source", "paths"),
    [
        ("void function(int n) {} int two(int a, int b) {}", ["function"]),
        ("struct A { A(int n) {} explicit A(long n) {} int f(int n) const {} };", ["A.f"]),
        ("template <int N> struct A { int f(int n) {} }; int g(int n, int row = 0) {}", ["g"]),
        ('class A { String s = "}"; /* { */ class B { int f(Integer n) {} } }', ["A.B.f"]),
        ("var dfs func(row int)\nfunc (s *S) m(n int) int {}\nfunc f(a, b int) {}", ["S.m"]),
    ],
)
def test_the_functions_that_take_a_size(source, paths):
    assert [function.path for function in functions_in(source) if function.takes_size] == paths


def test_a_helper_with_leetcodes_name_does_not_choose_the_exercise():
    source = "int totalNQueens(int n) {} void solveNQueens(int row, int n) {}"
    assert exercises_in(parsed(source)) == ["n-queens-ii"]


@pytest.mark.parametrize("language", STUBS)
def test_a_missing_compiler_is_no_wrong_answer(language, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    verdict = verdict_on(STUBS[language])
    assert (verdict.undecided, verdict.exercise) == (True, "n-queens-ii")
    assert "install" in verdict.symptom
    assert "\n" not in str(verdict)


@pytest.mark.parametrize("language", STUBS)
def test_the_page_gives_the_command(language, monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    verdict = verdict_on(STUBS[language])
    assert verdict.undecided
    assert f"`nqueens judge Solution.{language}`" in verdict.symptom


def test_other_exercises_ask_for_python():
    verdict = verdict_on(STUBS["java"], "permutations")
    assert verdict.undecided
    assert "in Python" in verdict.symptom


def test_watching_asks_for_python():
    with pytest.raises(ValueError, match="Only Python can be watched"):
        nq.watch(STUBS["go"])
