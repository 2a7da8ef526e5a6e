import importlib
import subprocess
import sys
import zipfile

import pytest

from tests import ROOT


@pytest.fixture
def runtime(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "book" / "_ext")
    return importlib.import_module("python_runtime")


def test_the_zip_judges_with_the_standard_library_alone(runtime, tmp_path):
    archive = tmp_path / "library.zip"
    runtime.zip_library(archive)
    names = zipfile.ZipFile(archive).namelist()
    assert [name for name in names if "/viz/" in name or "/homework/" in name] == [
        "nqueens_lib/viz/widgets/shared/queen.json"
    ]
    program = (
        "import sys; sys.path.insert(0, sys.argv[1]); "
        "sys.modules.update(ctypes=None, resource=None); "  # as in a browser
        "from nqueens_lib.engine.hosts import page; page.warm_up(); "
        """print(page.run('{"task": "judge", "source": "def totalNQueens(n): return 1"}', len))"""
    )
    isolated = [sys.executable, "-I", "-S", "-c", program, archive]
    assert '"failing_n": 2' in subprocess.check_output(isolated, cwd=tmp_path, text=True)


def test_a_build_without_npm_links_the_cdn_and_knows_roughly_the_size(runtime):
    cdn = f"{runtime.npm_assets.CDN}/pyodide@1.2.3"
    linked = runtime.manifest(ROOT, [f"{cdn}/{name}" for name in runtime.PYODIDE])
    hosted = runtime.manifest(ROOT, [f"node_modules/pyodide/{name}" for name in runtime.PYODIDE])
    assert linked["files"] == {name: f"{cdn}/{name}" for name in hosted["files"]}
    assert linked["bytes"] == pytest.approx(hosted["bytes"], rel=0.02)
