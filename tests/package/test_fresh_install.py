"""Follow the Setup page in a new environment. This downloads packages."""

from tests.package.tools import Environment

HEAVY = {"numba", "llvmlite", "ortools", "sphinx", "jupyter-book"}


def test_the_wheel_brings_jupyterlab_and_chapters_that_run_without_numba(wheel, tmp_path):
    fresh = Environment(tmp_path)
    fresh.install(f"{wheel}[notebooks]")
    assert "jupyterlab" in fresh.packages()
    assert HEAVY.isdisjoint(fresh.packages())
    assert tmp_path.name in fresh.run("python", "-c", "import nqueens_lib as n; print(n.__file__)")
    fresh.run("nqueens", "notebooks", "queens", "--student")
    # Some machines can have no Numba. The sections that need it must say so, and the rest run.
    fresh.execute(*(tmp_path / "queens").glob("0[89]-*.ipynb"))
