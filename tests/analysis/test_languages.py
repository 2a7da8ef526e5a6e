import shutil
from pathlib import Path

import pytest

from benchmarks import languages as benchmark
from benchmarks.native import Call
from nqueens_lib.analysis import languages, timing


def test_the_recorded_timings_cover_what_the_benchmark_measures():
    timings = languages.recorded()
    assert list(timings.seconds) == list(timings.toolchains) == list(benchmark.SIZES)
    for language, listings in timings.seconds.items():
        assert tuple(listings) == benchmark.NAMES
        for times in listings.values():
            assert list(times) == list(benchmark.SIZES[language])
            assert min(times.values()) > 0


@pytest.mark.compilers
@pytest.mark.slow
def test_what_the_benchmark_writes_is_what_the_chapter_reads(tmp_path, monkeypatch, capsys):
    calls = timing.read_record("calls")
    monkeypatch.setattr(timing, "RECORDS", Path(shutil.copy(timing.RECORDS, tmp_path)))
    monkeypatch.setattr(benchmark, "NAMES", ("scan",))
    monkeypatch.setattr(benchmark, "SIZES", {language: [8] for language in benchmark.SIZES})
    benchmark.main()
    timings = languages.recorded()
    assert all(listings["scan"][8] > 0 for listings in timings.seconds.values())
    assert timing.read_record("calls") == calls
    assert timings.machine in capsys.readouterr().out
    assert str(timings).startswith(f"Machine: {timings.machine}\nPython: ")


def test_a_wrong_answer_is_never_timed():
    with pytest.raises(RuntimeError, match="91 solutions for n = 8"):
        benchmark.median_seconds(lambda n: Call(91, 0.1), 8)
