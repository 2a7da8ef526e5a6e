import sys

from nqueens_lib.optional import available


def test_a_package_that_loads_is_available_without_a_word(capsys):
    assert available("json")
    assert capsys.readouterr().out == ""


def test_a_missing_package_is_named_with_the_way_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert not available("numba")
    assert "%pip install numba" in capsys.readouterr().out


def test_a_package_that_is_there_but_broken_gives_its_reason(tmp_path, monkeypatch, capsys):
    (tmp_path / "spoiled.py").write_text("raise ImportError('needs an older NumPy')")
    monkeypatch.syspath_prepend(tmp_path)
    assert not available("spoiled")
    assert "needs an older NumPy" in capsys.readouterr().out
