import errno
import io
import sys
from unittest.mock import Mock

import numpy as np
import pytest

from nqueens_lib import fast
from nqueens_lib.system import say
from tests.facts import SOLUTIONS


@pytest.mark.parametrize("n", range(18))
def test_counts_are_the_published_ones(n):
    found = fast.count(n)
    assert found == SOLUTIONS[n]
    assert type(found) is int


def test_numpy_integers_are_fine():
    assert fast.count(np.uint8(9), workers=np.int64(2)) == 352


@pytest.mark.parametrize(
    ("n", "options", "error", "message"),
    [
        (-1, {}, ValueError, "0 or more"),
        (26, {}, ValueError, "limit of 25.*OEIS"),
        (8.0, {}, TypeError, "n must be an integer"),
        (True, {}, TypeError, "n must be an integer"),
        (8, {"workers": 0}, ValueError, "workers must be 1 or more"),
        (8, {"workers": "2"}, TypeError, "workers must be an integer"),
        (8, {"executor": "threads"}, TypeError, "get_executor"),
        (8, {"checkpoint": 3}, TypeError, "must be a path"),
        (8, {"checkpoint": ""}, ValueError, "name is empty"),
        (8, {"progress": "no"}, TypeError, "True, False or None"),
    ],
)
def test_bad_arguments_are_named(n, options, error, message):
    with pytest.raises(error, match=message):
        fast.count(n, **options)


@pytest.mark.parametrize("package", ["numba", "tqdm"])
def test_a_missing_package_says_how_to_install_it(monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ImportError, match="pip install numba tqdm"):
        fast.count(8)


class BrokenPipe(io.StringIO):
    def write(self, text):
        raise BrokenPipeError


def closed_file():
    file = io.StringIO()
    file.close()
    return file


@pytest.mark.parametrize("stderr", [None, closed_file(), BrokenPipe()])
def test_a_count_outlives_its_standard_error(capsys, monkeypatch, stderr):
    monkeypatch.setattr(sys, "stderr", stderr)
    assert fast.count(8, progress=True) == 92
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL], ids=["POSIX", "Windows"])
def test_a_closed_pipe_is_led_nowhere_so_that_python_can_exit_cleanly(monkeypatch, tmp_path, code):
    with (tmp_path / "pipe").open("w") as pipe:
        refusing = Mock(fileno=pipe.fileno, flush=Mock(side_effect=OSError(code, "closed")))
        monkeypatch.setattr(sys, "stderr", refusing)
        say("news")
        pipe.write("what Python flushes on exit")
    assert (tmp_path / "pipe").read_text() == ""
