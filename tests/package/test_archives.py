"""What the wheel, the source archive and a git URL deliver. No test here needs an index."""

import re
import sys
import tarfile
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


def requirements(wheel, extra):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        lines = message_from_bytes(archive.read(name)).get_all("Requires-Dist")
    assert all("extra ==" in line for line in lines)
    return {re.match(r"[\w-]+", line)[0] for line in lines if f"'{extra}'" in line}


def test_the_extras_are_light_and_never_name_this_project(wheel):
    assert requirements(wheel, "viz") == LIGHT - {"jupyterlab"}
    assert requirements(wheel, "notebooks") == LIGHT
    assert requirements(wheel, "fast") == {"numba", "tqdm"}
    assert requirements(wheel, "all") == LIGHT | {"numba", "ortools"}


def test_the_wheel_holds_one_package_and_no_caches(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert {name.partition("/")[0] for name in names} == {"nqueens_lib"}
    assert [name for name in names if re.search(r"__pycache__|/\.|/_ext/", name)] == []


def test_a_git_url_installs_the_command_and_the_whole_book(dist, tmp_path):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
        archive.extractall(tmp_path)
    (repository,) = tmp_path.iterdir()
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        run(*git, *step, cwd=repository)
    pip = [sys.executable, "-m", "pip", "install", "--target", "site"]
    url = repository.as_uri().replace("///", "//localhost/")  # as on the Setup page
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    run(*pip, *offline, f"nqueens-lib[all] @ git+{url}", cwd=tmp_path)
    # -S hides this environment's packages, the checkout among them.
    run(sys.executable, "-S", "-m", "nqueens_lib", "notebooks", "../copy", cwd=tmp_path / "site")
    for name, content in EDITION.items():
        assert (tmp_path / "copy" / name).read_bytes() == content, name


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
