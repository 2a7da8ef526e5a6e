"""Open every chapter as a student in Colab does: among its packages, and with nothing of ours."""

import json
import shutil
import sys
from pathlib import Path

from packaging.utils import canonicalize_name

from nqueens_lib import __version__
from nqueens_lib.book_files import ADDRESS_VARIABLE, book_folder
from nqueens_lib.editions import edition
from tests.browser import servers
from tests.package.tools import Environment

# Colab's Numba exists up to Colab's own Python. uv fetches that one if ours is newer.
PYTHON = sys.executable if sys.version_info < (3, 14) else "3.13"


def test_the_first_cell_installs_the_book_and_replaces_nothing(wheel, tmp_path, monkeypatch):
    colab = Environment(tmp_path, python=PYTHON)
    colab.install("--requirement", Path(__file__).with_name("colab.txt"))
    before = colab.packages()
    (tmp_path / "site" / "_static").mkdir(parents=True)
    shutil.copy(wheel, tmp_path / "site" / "_static")

    with servers.site(tmp_path / "site") as address:
        monkeypatch.setenv(ADDRESS_VARIABLE, address)
        for name, content in edition(book_folder()).items():
            if name.endswith(".ipynb"):  # Colab opens a notebook with no file beside it.
                (tmp_path / name).write_bytes(content)
        colab.execute(*sorted(tmp_path.glob("*.ipynb")))
    assert colab.packages() == {**before, "nqueens-lib": __version__}

    dry_run = ["install", "--dry-run", "--quiet", "--report=-", f"{wheel}[notebooks,fast]"]
    plan = json.loads(colab.run("python", "-m", "pip", *dry_run))["install"]
    added = {canonicalize_name(package["metadata"]["name"]) for package in plan}
    assert "jupyterlab" in added
    assert added.isdisjoint(before)
