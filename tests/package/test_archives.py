"""What the wheel delivers. No test here needs an index."""

import re
import shutil
import sys
import zipfile
from email import message_from_bytes

import nbformat
import pytest

from nqueens_lib.book_files import book_folder
from nqueens_lib.editions import ANY_WHEEL, edition
from tests import ROOT
from tests.package.tools import run

NOTEBOOKS = sorted(book_folder().glob("*.ipynb"))
EDITION = edition(book_folder())
LIGHT = {"anywidget", "ipywidgets", "jupyterlab", "matplotlib", "pygments", "tqdm"}
LIGHT |= {"latex2mathml", "markdown-it-py", "mdit-py-plugins"}
MARKING = {"componentize-py", "platformdirs", "wasmtime"}


def requirements(wheel, extra):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        lines = message_from_bytes(archive.read(name)).get_all("Requires-Dist")
    return {re.match(r"[\w-]+", line)[0] for line in lines if f"'{extra}'" in line}


def test_the_wheel_works_outside_the_checkout(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")

    def python(*arguments):
        return run(sys.executable, *arguments, cwd=tmp_path, PYTHONPATH=str(tmp_path / "site"))

    assert str(tmp_path) in python("-c", "import nqueens_lib; print(nqueens_lib.__file__)")
    assert "Passed" in python("-m", "nqueens_lib", "judge", book_folder() / "listings" / "scan.py")
    python("-m", "nqueens_lib", "notebooks", "copy")
    for name, content in EDITION.items():
        assert (tmp_path / "copy" / name).read_bytes() == content, name


def test_the_extras_are_light_and_never_name_this_project(wheel):
    assert requirements(wheel, "viz") == LIGHT - {"jupyterlab"}
    assert requirements(wheel, "marking") == MARKING
    assert requirements(wheel, "notebooks") == LIGHT | MARKING
    assert requirements(wheel, "fast") == {"numba", "tqdm"}
    assert requirements(wheel, "all") == LIGHT | MARKING | {"numba", "ortools"}


def test_the_wheel_holds_the_whole_package_and_no_caches(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert {name.partition("/")[0] for name in names} == {"nqueens_lib"}
    assert [name for name in names if re.search(r"__pycache__|/\.|/_ext/", name)] == []
    sources = (path for path in ROOT.glob("nqueens_lib/**/[!.]*") if path.is_file())
    wanted = {path.relative_to(ROOT).as_posix() for path in sources}
    assert {name for name in wanted - set(names) if "__pycache__" not in name} == set()


@pytest.mark.parametrize("name", [path.name for path in NOTEBOOKS])
def test_the_first_cell_says_in_one_line_how_to_install_the_wheel(name, wheel, monkeypatch):
    cells = nbformat.reads(EDITION[name].decode(), 4).cells
    guard = next(cell.source for cell in cells if cell.cell_type == "code")
    exec(guard, {})
    monkeypatch.setitem(sys.modules, "nqueens_lib", None)  # Python then finds no such module.
    with pytest.raises(ModuleNotFoundError) as raised:
        exec(guard, {})
    command = rf'%pip install "\./{re.escape(wheel.name)}\[viz(,fast)?\]"'
    assert re.fullmatch(f".*Setup page.*{command}", str(raised.value))


def test_no_page_names_a_version_or_installs_by_bare_name():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("book/*.md"), *NOTEBOOKS]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    assert set(re.findall(r"nqueens_lib-[\w.-]+\.whl", text)) == {ANY_WHEEL}
    bare_name = r"""pip install (?:-\S+ )*[\\"']*nqueens[-_]lib(?!-\d|\S* @).*"""
    assert re.findall(bare_name, text) == []
