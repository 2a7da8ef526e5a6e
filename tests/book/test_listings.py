"""The programs in book/listings, called as LeetCode calls them."""

import runpy
import subprocess

import pytest

import nqueens_lib as nq
from benchmarks import native
from nqueens_lib.engine.languages.compiled.runner import CompiledRunner
from nqueens_lib.engine.languages.program import Submission
from nqueens_lib.engine.languages.source import read
from nqueens_lib.exercises.catalog import on_leetcode
from tests import facts

NAMES = sorted({path.stem for path in native.LISTINGS.glob("*.cpp")})
SIZES = [*range(1, 10), 4]  # A size comes twice, to catch results that outlive their call.


def expected(name):
    if name.endswith("_count"):
        return [facts.SOLUTIONS[n] for n in SIZES]
    return [[nq.to_rows(board) for board in nq.solutions(n)] for n in SIZES]


def code_of(name, suffix):
    return (native.LISTINGS / f"{name}.{suffix}").read_text(encoding="utf-8")


def test_every_listing_is_there_in_every_language():
    assert NAMES == ["bitmask", "bitmask_count", "diagonals", "diagonals_count", "scan"]
    for suffix in ("py", "java", "go"):
        assert sorted(path.stem for path in native.LISTINGS.glob(f"*.{suffix}")) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_python(name):
    solution = runpy.run_path(native.LISTINGS / f"{name}.py")["Solution"]()
    solve = getattr(solution, native.function_of(name))
    assert [solve(n) for n in SIZES] == expected(name)


@pytest.mark.compilers
@pytest.mark.slow
@pytest.mark.parametrize("language", ["java", "cpp"])
def test_java_and_cpp(language):
    """They are compiled as one program, each under the name of its file."""
    texts = [code_of(name, language).replace("class Solution", f"class {name}") for name in NAMES]
    lines = sorted("".join(texts).splitlines(), key=lambda line: not line.startswith("import "))
    runner = CompiledRunner(read("\n".join(lines), language), [])
    for name in NAMES:
        program = Submission(runner, runner.find(f"{name}.{native.function_of(name)}")).load()
        assert [program.call((n,)).result for n in SIZES] == expected(name), name


@pytest.mark.compilers
@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_go(name, tmp_path):
    assert [call.answer for call in native.build_go(name, tmp_path).run(SIZES)] == expected(name)


@pytest.mark.compilers
def test_the_go_of_the_book_is_as_gofmt_leaves_it():
    answers = [f"{exercise.translations['go']}\n" for exercise in on_leetcode()]
    for code in [*(code_of(name, "go") for name in NAMES), *answers]:
        assert subprocess.check_output(["gofmt"], input=code, encoding="utf-8") == code
