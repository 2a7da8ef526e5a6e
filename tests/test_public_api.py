import inspect
import subprocess
import sys

import pytest

import nqueens_lib as nq
from nqueens_lib import fast, viz
from tests import ROOT
from tests.release import RELEASES, offered

PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (nq, fast, viz)
    for name in module.__all__
    if name != "Board"  # a type alias
}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_is_documented_and_its_defaults_are_keyword_only(name):
    assert PUBLIC[name].__doc__
    called = PUBLIC[name].__init__ if inspect.isclass(PUBLIC[name]) else PUBLIC[name]
    # One that was released without a default must go on being taken by its place.
    released = offered(RELEASES[0])["parameters"].get(name, [])
    by_place = {entry.split()[0] for entry in released if "POSITIONAL" in entry}
    for parameter in inspect.signature(called).parameters.values():
        if parameter.default is not parameter.empty and parameter.name not in by_place:
            assert parameter.kind is parameter.KEYWORD_ONLY, parameter


def test_the_core_runs_on_the_standard_library_alone():
    program = """
import pkgutil, nqueens_lib as nq
for part in ("solvers", "analysis", "exercises", "running", "tracing", "hints", "judging"):
    for module in pkgutil.walk_packages([f"nqueens_lib/{part}"], f"nqueens_lib.{part}."):
        if not module.name.endswith("__main__"):
            __import__(module.name)
print(nq.count(8), nq.read_boards("Q")[0].n, nq.find_one(1))
"""
    without_site_packages = [sys.executable, "-S", "-c", program]
    assert subprocess.check_output(without_site_packages, cwd=ROOT, text=True) == "92 1 (0,)\n"
