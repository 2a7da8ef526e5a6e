import sys

import numpy as np
import pytest

import nqueens_lib as nq
from nqueens_lib.api import solving
from tests.facts import SOLUTIONS
from tests.fast.support import python

METHODS = ["auto", "scan", "diagonals", "bitmask", "mirror", "color_split", "fast"]


@pytest.mark.parametrize("method", [*METHODS[:-1], pytest.param("fast", marks=pytest.mark.slow)])
def test_every_method_gives_the_published_counts(method):
    assert tuple(nq.count(n, method=method) for n in range(10)) == SOLUTIONS[:10]


def test_large_boards_go_to_the_fast_counter():
    assert [solving.pick_method(n, "auto") for n in (12, 13)] == [("mirror", None), ("fast", None)]
    assert nq.count(np.int64(16)) == SOLUTIONS[16]


def test_small_boards_need_only_the_standard_library():
    code = """
import sys, nqueens_lib as nq
print(nq.count(10), {"numba", "numpy", "tqdm"} & set(sys.modules))
"""
    assert python(code).stdout == "724 set()\n"


def test_without_numba_auto_falls_back_and_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(solving, "FAST_FROM", 8)
    monkeypatch.setitem(sys.modules, "numba", None)
    with pytest.warns(RuntimeWarning, match=r"plain Python.*pip install numba") as caught:
        assert nq.count(8) == SOLUTIONS[8]
    assert caught[0].filename == __file__
    with pytest.raises(ImportError, match="pip install"):
        nq.count(8, method="fast")


@pytest.mark.parametrize("n", [8.0, "8", True, None])
def test_n_must_be_an_integer(n):
    with pytest.raises(TypeError, match="must be an integer"):
        nq.count(n)


@pytest.mark.parametrize(("n", "message"), [(-1, "0 or more"), (26, "OEIS"), (10**30, "OEIS")])
def test_n_must_be_in_range(n, message):
    with pytest.raises(ValueError, match=message):
        nq.count(n)


@pytest.mark.parametrize("method", ["quick", None, ["fast"]])
def test_an_unknown_method_lists_the_choices(method):
    with pytest.raises(ValueError, match=", ".join(METHODS)):
        nq.count(8, method=method)
