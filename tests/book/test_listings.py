"""The programs in book/listings, called as LeetCode calls them."""

import runpy
import subprocess

import pytest

import nqueens_lib as nq
from benchmarks import native
from tests import facts

NAMES = sorted({path.stem for path in native.LISTINGS.glob("*.cpp")})
SIZES = [*range(1, 10), 4]  # A size comes twice, to catch results that outlive their call.
CHECKED = (
    *("-Wall", "-Wextra", "-Wpedantic", "-Werror"),
    *("-fsanitize=undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"),
)


def expected(name):
    if name.endswith("_count"):
        return [facts.SOLUTIONS[n] for n in SIZES]
    return [[nq.to_rows(board) for board in nq.solutions(n)] for n in SIZES]


def answers(program):
    return [call.answer for call in program.run(SIZES)]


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
@pytest.mark.parametrize("name", NAMES)
def test_java(name, tmp_path):
    assert answers(native.build_java(name, tmp_path)) == expected(name)


@pytest.mark.compilers
@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_cpp_under_the_sanitizer(name, tmp_path):
    assert answers(native.build_cpp(name, tmp_path, flags=CHECKED)) == expected(name)


@pytest.mark.compilers
@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_go(name, tmp_path):
    program = native.build_go(name, tmp_path)
    assert answers(program) == expected(name)
    assert program.run([8], quiet=True)[0].answer == 92


@pytest.mark.compilers
@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_go_is_as_gofmt_leaves_it(name):
    code = (native.LISTINGS / f"{name}.go").read_text(encoding="utf-8")
    assert subprocess.check_output(["gofmt"], input=code, encoding="utf-8") == code
