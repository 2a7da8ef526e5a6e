import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from benchmarks import chapters
from nqueens_lib.analysis import timing
from nqueens_lib.analysis.timing import Stopwatch


@pytest.fixture(autouse=True)
def own_records(tmp_path, monkeypatch):
    monkeypatch.setattr(timing, "RECORDS", Path(shutil.copy(timing.RECORDS, tmp_path)))
    timing.write_record("calls", {"machine": "an abacus", "seconds": {"work(8, how='well')": 1.5}})


def work(n, how):
    raise AssertionError("a recorded call must not run")


def test_a_recorded_time_is_looked_up_and_comes_with_its_machine():
    assert Stopwatch().seconds(work, 8, how="well") == 1.5
    assert "an abacus" in str(Stopwatch())


def test_a_call_that_was_never_recorded_says_how_to_measure_it():
    with pytest.raises(LookupError, match=r"work\(9, how='well'\).*afresh=True"):
        Stopwatch().seconds(work, 9, how="well")


def test_afresh_it_runs_the_call_and_leaves_the_file_alone():
    before, runs, clock = timing.RECORDS.read_bytes(), [], Stopwatch(afresh=True)
    time = clock.seconds(runs.append, 8)
    assert (runs, clock.measured) == ([8, 8, 8], {"append(8)": time})
    assert "abacus" not in str(clock)
    assert timing.RECORDS.read_bytes() == before


@pytest.mark.slow
def test_what_the_benchmark_records_is_what_a_chapter_looks_up(tmp_path, monkeypatch):
    source = f"from {Stopwatch.__module__} import *\nclock = Stopwatch(afresh=False)\n"
    cell = new_code_cell(f"{source}clock.seconds(sum, range(100_000))")
    nbformat.write(new_notebook(cells=[cell]), tmp_path / "chapter.ipynb")
    monkeypatch.setattr(chapters, "book_folder", lambda: tmp_path)
    listings = timing.read_record("listings")
    chapters.main()
    assert Stopwatch().seconds(sum, range(100_000)) > 0
    assert "abacus" not in str(Stopwatch())
    assert timing.read_record("listings") == listings
