import errno
import runpy
import signal
import tempfile

import numba
import pytest
from numba.core.caching import IndexDataCacheFile

from nqueens_lib.fast.jit import _digest, announce_compiling, interrupt_between_passes

SOURCE = """
from nqueens_lib.fast.jit import kernel

@kernel
def double(x):
    return 2 * x
"""


@pytest.fixture
def compiles(tmp_path, monkeypatch, capsys):
    """Define and call a kernel afresh, as a new process would, and tell if it was compiled."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    path = tmp_path / "doubling.py"
    path.write_text(SOURCE, encoding="utf-8")

    def call():
        _digest.cache_clear()
        with announce_compiling():
            assert runpy.run_path(str(path), run_name=__name__)["double"](21) == 42
        return "compiling" in capsys.readouterr().err

    return call


def fail_with(code):
    def fail(*args, **options):
        raise OSError(code, "refused")

    return fail


def test_code_is_compiled_once(compiles):
    assert [compiles(), compiles()] == [True, False]


def test_a_change_to_a_neighboring_file_compiles_it_again(compiles, tmp_path):
    compiles()
    (tmp_path / "layout.py").write_text("WORDS = 32", encoding="utf-8")
    assert [compiles(), compiles()] == [True, False]


def test_with_no_writable_directory_it_compiles_each_time(compiles, monkeypatch):
    monkeypatch.setattr("os.makedirs", fail_with(errno.EACCES))
    monkeypatch.setattr(tempfile, "TemporaryFile", fail_with(errno.EACCES))
    assert [compiles(), compiles()] == [True, True]


def test_with_a_full_disk_it_compiles_each_time(compiles, monkeypatch):
    monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", fail_with(errno.ENOSPC))
    assert [compiles(), compiles()] == [True, True]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_replaced(compiles, tmp_path, pattern):
    compiles()
    [path] = tmp_path.rglob(pattern)
    path.write_bytes(path.read_bytes()[:40])
    assert [compiles(), compiles()] == [True, False]


@pytest.fixture
def ctrl_c():
    """Return a way to press Ctrl-C, which a test run in the background would otherwise ignore."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.parametrize("then_compile", [True, False])
def test_ctrl_c_waits_for_the_next_pass_or_the_end(ctrl_c, then_compile):
    steps = []
    with pytest.raises(KeyboardInterrupt), interrupt_between_passes():
        ctrl_c()
        steps.append("held")
        if then_compile:
            steps.append(numba.njit(lambda: 1)())
    assert steps == ["held"]
