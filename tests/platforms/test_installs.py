"""Follow the Setup page in new environments, Colab's among them. This downloads packages."""

import json
import shutil
import sys
import tarfile
from pathlib import Path

from packaging.utils import canonicalize_name

from nqueens_lib import __version__
from nqueens_lib.book_files import ADDRESS_VARIABLE, book_folder
from nqueens_lib.editions import edition
from tests.browser import servers
from tests.package.tools import Environment, run

# Colab's Numba exists up to Colab's own Python. uv fetches that one if ours is newer.
PYTHON = sys.executable if sys.version_info < (3, 14) else "3.13"
HEAVY = {"numba", "llvmlite", "ortools", "sphinx", "jupyter-book"}


def test_in_colab_a_chapter_installs_the_book_and_replaces_nothing(wheel, tmp_path, monkeypatch):
    colab = Environment(tmp_path, python=PYTHON)
    colab.install("--requirement", Path(__file__).with_name("colab.txt"))
    before = colab.packages()
    (tmp_path / "site" / "_static").mkdir(parents=True)
    shutil.copy(wheel, tmp_path / "site" / "_static")

    with servers.site(tmp_path / "site") as address:
        monkeypatch.setenv(ADDRESS_VARIABLE, address)
        for name, content in edition(book_folder()).items():
            if name.endswith(".ipynb"):  # Colab opens a notebook with no file beside it.
                (tmp_path / name).parent.mkdir(exist_ok=True)
                (tmp_path / name).write_bytes(content)
        colab.execute(*sorted(tmp_path.glob("*.ipynb")))
    assert colab.packages().items() >= {**before, "nqueens-lib": __version__}.items()

    dry_run = ["install", "--dry-run", "--quiet", "--report=-", f"{wheel}[notebooks,fast]"]
    plan = json.loads(colab.run("python", "-m", "pip", *dry_run))["install"]
    added = {canonicalize_name(package["metadata"]["name"]) for package in plan}
    assert "jupyterlab" in added
    assert added.isdisjoint(before)


def test_the_wheel_brings_jupyterlab_and_chapters_that_run_without_numba(wheel, tmp_path):
    fresh = Environment(tmp_path)
    fresh.install(f"{wheel}[notebooks]")
    assert "jupyterlab" in fresh.packages()
    assert HEAVY.isdisjoint(fresh.packages())
    assert tmp_path.name in fresh.run("python", "-c", "import nqueens_lib as n; print(n.__file__)")
    fresh.run("nqueens", "notebooks", "queens", "--student")
    # Some machines can have no Numba. The sections that need it must say so, and the rest run.
    fresh.execute(*(tmp_path / "queens").glob("0[89]-*.ipynb"))


def test_a_git_url_installs_the_command_and_the_whole_book(dist, tmp_path):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
        archive.extractall(tmp_path)
    (repository,) = tmp_path.iterdir()
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        run(*git, *step, cwd=repository)
    fresh = Environment(tmp_path)
    url = repository.as_uri().replace("///", "//localhost/")  # as on the Setup page
    fresh.install(f"nqueens-lib @ git+{url}")
    assert fresh.run("nqueens", "count", "8") == "92\n"
    fresh.run("nqueens", "notebooks", "copy")
    for name, content in edition(book_folder()).items():
        assert (tmp_path / "copy" / name).read_bytes() == content, name
