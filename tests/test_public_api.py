"""What the user docs show exists, and is fit to be public."""

import argparse
import inspect
import pkgutil
import re
import subprocess
import sys

import pytest

import nqueens_lib as nq
from nqueens_lib import fast, viz
from nqueens_lib.cli import build_parser
from tests import ROOT

PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (nq, fast, viz)
    for name in module.__all__
    if name != "Board"  # a type alias
}
BY_PLACE = {("nqueens_lib.viz.MockInterview", "follow_ups")}  # as chapter 12 passes it

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("book/*.md")]
DOCS = "\n".join(page.read_text(encoding="utf-8") for page in sorted(PAGES))
PACKAGES = {"nq": "nqueens_lib", "fast": "nqueens_lib.fast", "viz": "nqueens_lib.viz"}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_is_documented_and_its_defaults_are_keyword_only(name):
    assert PUBLIC[name].__doc__
    called = PUBLIC[name].__init__ if inspect.isclass(PUBLIC[name]) else PUBLIC[name]
    for parameter in inspect.signature(called).parameters.values():
        if parameter.default is not parameter.empty and (name, parameter.name) not in BY_PLACE:
            assert parameter.kind is parameter.KEYWORD_ONLY, parameter


def test_the_names_that_the_docs_show_exist():
    """The notebooks need no such test, since they are run."""
    shown = re.findall(r"(?<![\w/.-])(nq|fast|viz|nqueens_lib)((?:\.[A-Za-z]\w*)+)", DOCS)
    assert len(shown) > 10
    for package, rest in shown:
        pkgutil.resolve_name(PACKAGES.get(package, package) + rest)


def commands_of(parser):
    below = [a.choices for a in parser._actions if isinstance(a, argparse._SubParsersAction)]
    return below[0] if below else {}


def test_the_commands_and_flags_that_the_docs_show_exist():
    shown = re.findall(r"(?m)(?:`|^|^\$ |/)nqueens ([a-z][^`#\n]*)", DOCS)
    assert len(shown) > 20
    for line in shown:
        parser, words = build_parser(), line.split()
        while words and commands_of(parser):
            assert words[0] in commands_of(parser), line
            parser = commands_of(parser)[words.pop(0)]
        assert set(re.findall(r"--[a-z-]+", line)) <= parser._option_string_actions.keys(), line


def test_the_core_runs_on_the_standard_library_alone():
    program = """
import pkgutil, nqueens_lib as nq
for part in ("solvers", "analysis", "boards", "exercises", "engine", "puzzles"):
    for module in pkgutil.walk_packages([f"nqueens_lib/{part}"], f"nqueens_lib.{part}."):
        if not module.name.endswith("__main__") and ".guest" not in module.name:
            __import__(module.name)
print(nq.count(8), nq.read_boards("Q")[0].n, nq.find_one(1))
"""
    without_site_packages = [sys.executable, "-S", "-c", program]
    assert subprocess.check_output(without_site_packages, cwd=ROOT, text=True) == "92 1 (0,)\n"
