"""The library on other Pythons: the newest, Windows's under Wine, and other processors."""

import re
import tomllib

import pytest

from tests import ROOT
from tests.facts import SOLUTIONS
from tests.fast.support import python as fresh_python
from tests.package.tools import run
from tests.platforms.supplies import STORE, conda, debian, foreign_packages, uv

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PYTEST = ["-m", "pytest", "-q", "-p", "no:cacheprovider"]
ON_WINDOWS = [
    "tests/api/test_counting.py",
    *(f"tests/cli/test_{name}.py" for name in ("solve", "check", "count", "judge")),
    "tests/cli/test_homework.py::test_a_class_from_canvas",
    "tests/engine/hosts/test_process.py",
    "tests/engine/hosts/test_lifetime.py",
    "tests/engine/tracing/test_command.py",
]
# Tests of what Wine does not do as Windows does, by words in their names.
BEYOND_WINE = [
    "ctrl_c",  # It cannot send Ctrl-Break to a process,
    "a_long_search",
    "kept",  # it takes a job object's memory limit and ignores it,
    "setrecursionlimit",  # and when a stack overflows, it ends only that thread.
]


@pytest.fixture
def newest():
    python = conda("newest", "python=3.15") / "bin" / "python"
    uv("install", "--python", python, "--compile-bytecode", "--requirement", "requirements.txt")
    return python


def test_the_unit_tests_pass_on_the_newest_python(newest):
    units = ["nqueens_lib", "tests", "--ignore=tests/browser", "--ignore=tests/package"]
    chosen = ["--numprocesses=2", "-m", "not compilers", *units]
    assert " passed" in run(newest, *PYTEST, *chosen, cwd=ROOT)


def test_the_book_builds_on_the_newest_python_with_no_optional_package(newest, tmp_path):
    uv("uninstall", "--python", newest, "numba", "ortools")
    build = ["build", ".", "--warningiserror", "--path-output", tmp_path]
    run(newest.with_name("jupyter-book"), *build, cwd=ROOT)
    notices = {
        (page.name[:2], package)
        for page in (tmp_path / "_build" / "html" / "book").glob("*.html")
        for package in re.findall(r"skipped, because it needs (\w+)", page.read_text("utf-8"))
    }
    assert notices == {("08", "numba"), ("09", "numba"), ("11", "ortools")}


def test_the_library_the_command_and_the_judge_pass_their_tests_on_windows():
    wine = debian("wine", "wine", "wine64")
    # From 3.12 on, Python asks Windows for its name in a way that Wine 8 does not know.
    home = conda("windows", "python=3.11", platform="win-64")
    extras = PROJECT["optional-dependencies"]
    packages = [*PROJECT["dependencies"], *extras["viz"], *extras["marking"], "numba"]
    packages += ["pytest", "hypothesis", "nbconvert", "beautifulsoup4", "ipython"]
    foreign_packages(home / "Lib" / "site-packages", "x86_64-pc-windows-msvc", "3.11", *packages)
    # Whatever is written in Rust needs one function that Wine 8 has only under its older name.
    (home / "random.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = [debian("ld", "binutils"), "-m", "i386pep", "--shared", "--entry=0"]
    run(*link, "-o", "bcryptprimitives.dll", "random.def", cwd=home)
    variables = {
        "WINEPREFIX": str(STORE / "wine"),
        "WINEPATH": str(home / "Library" / "bin"),
        # Wine must not offer to download .NET and a browser. NumPy needs Microsoft's own C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        "WINEDEBUG": "-all",
        "PYTHONUTF8": "0",  # A class's Windows has its legacy code page.
    }
    within_reach = ["-m", "not compilers", "-k", f"not ({' or '.join(BEYOND_WINE)})"]
    chosen = ["-o", "addopts=", *within_reach, *ON_WINDOWS]
    assert " passed" in run(wine, home / "python.exe", *PYTEST, *chosen, cwd=ROOT, **variables)


def test_the_fast_counter_is_right_on_arm(tmp_path):
    qemu = debian("qemu-aarch64-static", "qemu-user-static")
    home = conda("arm", "python=3.12", "sysroot_linux-aarch64>=2.28", platform="linux-aarch64")
    foreign_packages(
        home / "lib/python3.12/site-packages",
        "aarch64-manylinux_2_28",
        "3.12",
        "numba",
        "tqdm",
    )
    python = [qemu, "-L", home / "aarch64-conda-linux-gnu" / "sysroot", home / "bin" / "python"]
    program = (
        "import platform; from nqueens_lib import fast; "
        "print(platform.machine(), fast.count(12), fast.count(13))"
    )
    libraries = {"QEMU_SET_ENV": f"LD_LIBRARY_PATH={home / 'lib'}"}
    printed = run(*python, "-c", program, cwd=ROOT, NUMBA_CACHE_DIR=str(tmp_path), **libraries)
    assert printed.split() == ["aarch64", str(SOLUTIONS[12]), str(SOLUTIONS[13])]


def test_a_generic_cpu_counts_the_same_and_compiles_only_once(tmp_path):
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    code = "from nqueens_lib import fast; print([fast.count(n, progress=False) for n in range({})])"
    first, second = (fresh_python(code.format(stop), **settings) for stop in (18, 9))
    assert first.stdout == f"{list(SOLUTIONS[:18])}\n"
    assert first.stderr.count("compiling") == 1
    assert (second.stdout, second.stderr) == (f"{list(SOLUTIONS[:9])}\n", "")
