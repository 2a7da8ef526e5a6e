"""The library on other Pythons: the newest, Windows's under Wine, and ARM's under QEMU."""

from tests import ROOT
from tests.facts import SOLUTIONS
from tests.package.tools import run
from tests.platforms.supplies import STORE, conda, debian, foreign_packages, uv

PYTEST = ["-m", "pytest", "-q", "-p", "no:cacheprovider"]
ON_WINDOWS = [
    "tests/api/test_counting.py",
    *(f"tests/cli/test_{name}.py" for name in ("solve", "check", "count", "judge")),
    "tests/cli/test_homework.py::test_a_class_from_canvas",
    "tests/running/test_child.py",
    "tests/running/test_lifetime.py",
    "tests/tracing/test_command.py",
]
# Tests of what Wine does not do as Windows does, by words in their names.
BEYOND_WINE = [
    "ctrl_c",  # It has no console to send Ctrl-Break through,
    "a_long_search",
    "kept",  # it ignores a job object's memory limit,
    "setrecursionlimit",  # and a process whose stack overflows lives on.
]


def test_the_unit_tests_pass_on_the_newest_python():
    python = conda("newest", "python=3.15") / "bin" / "python"
    uv("install", "--python", python, "--requirement", "requirements.txt")
    units = ["nqueens_lib", "tests", "--ignore=tests/browser", "--ignore=tests/package"]
    quick = ["--numprocesses=2", "-m", "not slow and not compilers"]
    assert " passed" in run(python, *PYTEST, *quick, *units, cwd=ROOT)


def test_the_library_the_command_and_the_judge_pass_their_tests_on_windows():
    wine = debian("wine", "wine", "wine64")
    # From 3.12 on, Python asks Windows for its name in a way that Wine 8 does not know.
    home = conda("windows", "python=3.11", platform="win-64")
    packages = ["pytest", "hypothesis", "nbformat", "nbconvert", "beautifulsoup4", "numba", "tqdm"]
    packages += ["ipython", "anywidget", "matplotlib"]
    packages += ["rpds-py<0.18.1"]  # Later ones need a system library that Wine 8 lacks.
    foreign_packages(home / "Lib" / "site-packages", "x86_64-pc-windows-msvc", "3.11", *packages)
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
