import re

import pytest

from nqueens_lib import fast
from nqueens_lib.fast import schedule


@pytest.fixture(autouse=True)
def compiled(capsys):
    fast.count(1)
    capsys.readouterr()


def test_a_bar_on_request_runs_to_the_end_with_an_estimate(capsys):
    fast.count(10, progress=True)
    out, err = capsys.readouterr()
    assert out == ""
    assert re.search(r"n = 10: 100.0% \|.{24}\| \S+ so far, 00:00 left\n$", err)


def test_a_quick_count_shows_no_bar_by_default(capsys, monkeypatch):
    monkeypatch.setattr(schedule, "LONG_RUN_SECONDS", 3600)
    fast.count(4)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("choice", "shown"), [(None, True), (False, False)])
def test_a_long_count_shows_a_bar_unless_told_not_to(capsys, monkeypatch, choice, shown):
    monkeypatch.setattr(schedule, "LONG_RUN_SECONDS", 0)
    fast.count(10, progress=choice)
    assert ("%" in capsys.readouterr().err) == shown


def test_a_resumed_bar_starts_where_the_last_one_stopped(capsys):
    schedule.progress_bar(20, 30, 40, True).close()
    assert capsys.readouterr().err.startswith("\rn = 20:  75.0%")
