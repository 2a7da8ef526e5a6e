import pytest

from nqueens_lib import system
from nqueens_lib.fast import schedule

GB = 2**30


@pytest.mark.parametrize(("free", "threads"), [(0, 1), (2 * GB, 10), (999 * GB, 64)])
def test_there_are_as_many_threads_as_fit_but_one_for_a_core_at_most(monkeypatch, free, threads):
    monkeypatch.setattr(schedule, "usable_cores", lambda: 64)
    monkeypatch.setattr(schedule, "free_bytes", lambda: free)
    assert schedule.default_threads() == threads


@pytest.mark.parametrize(("limit", "free"), [("max", 9 * GB), (3 * GB, 2 * GB), (99 * GB, 9 * GB)])
def test_a_limit_on_any_group_around_us_counts(tmp_path, limit, free):
    files = {
        "proc/meminfo": f"MemFree:   5 kB\nMemAvailable:   {9 * GB // 1024} kB\n",
        "proc/self/cgroup": "0::/hub/student\n",
        "sys/fs/cgroup/hub/student/memory.max": "max\n",
        "sys/fs/cgroup/hub/memory.max": f"{limit}\n",
        "sys/fs/cgroup/hub/memory.stat": f"anon_thp 7\nanon {GB}\nfile {GB}\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert system.free_on_linux(tmp_path) == free


def test_this_machine_has_memory_free():
    assert system.free_bytes() > GB // 100
