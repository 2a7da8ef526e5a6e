import errno
import json
import os
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from nqueens_lib import fast
from nqueens_lib.fast.checkpoint import Checkpoint, Ledger, decode, encode
from nqueens_lib.fast.plan import Plan
from tests import STORED_FORMATS
from tests.facts import SOLUTIONS
from tests.fast.support import jobs_saved, wait_until

STORED = (STORED_FORMATS / "checkpoint-1.json").read_bytes()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "count ♛.json"


class Inline(Executor):
    """Runs jobs on the spot, and acts as Ctrl-C after `limit` of them."""

    def __init__(self, limit=None):
        self.limit, self.jobs = limit, []

    def submit(self, function, job):
        if len(self.jobs) == self.limit:
            raise KeyboardInterrupt
        self.jobs.append(job)
        future = Future()
        future.set_result(function(job))
        return future


def test_an_interrupted_count_resumes_without_repeating_a_job(small_jobs, path):
    first, second = Inline(limit=5), Inline()
    with pytest.raises(KeyboardInterrupt):
        fast.count(11, executor=first, workers=1, checkpoint=path)
    assert fast.count(11, executor=second, checkpoint=str(path)) == SOLUTIONS[11]
    assert first.jobs + second.jobs == list(Plan(11))
    assert list(path.parent.glob("[!.]*")) == [path]


@pytest.mark.parametrize("n", [0, 9])
def test_a_finished_checkpoint_needs_no_work(path, n):
    fast.count(n, checkpoint=path)
    assert fast.count(n, executor=Inline(limit=0), checkpoint=path) == SOLUTIONS[n]


@pytest.mark.parametrize(
    "resave", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
def test_a_checkpoint_of_format_1_resumes(path, resave):
    path.write_bytes(resave(STORED))
    executor = Inline()
    assert fast.count(15, executor=executor, checkpoint=path) == SOLUTIONS[15]
    assert executor.jobs == [Plan(15)[number] for number in (2, 4, 6, 7)]


def test_work_is_saved_while_an_earlier_job_drags_on(path):
    class FirstJobIsLast(ThreadPoolExecutor):
        def submit(self, function, job):
            def run():
                if job == Plan(9)[0]:
                    wait_until(lambda: jobs_saved(path) == len(Plan(9)) - 1)
                return function(job)

            return super().submit(run)

    with FirstJobIsLast(2) as executor:
        assert fast.count(9, executor=executor, checkpoint=path) == SOLUTIONS[9]


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "is not a checkpoint"),
        (b"my thesis\n", "is not a checkpoint"),
        (b"\xff\xfe\x00\x80\x81", "is not a checkpoint"),
        (b'{"n": 15}', "is not a checkpoint"),
        (b"[" * 100_000, "is not a checkpoint"),
        (STORED[:60], "is damaged"),
        (STORED.replace(b"[3, 5]", b"[3, 6]"), "is damaged"),
        (encode(Ledger(done_below=9), 15, 8), "is damaged"),
        (encode(Ledger(2, frozenset({1})), 15, 8), "is damaged"),
        (encode(Ledger(), 15, 9), "is damaged: it has 9 jobs"),
        (encode(Ledger(), 16, 5), "for n = 16, not n = 15"),
        (b'{"format": "nqueens-checkpoint", "version": 2}', "version 2, which needs a later"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_other_files_are_refused_and_left_untouched(path, contents, message):
    path.write_bytes(contents)
    with pytest.raises(ValueError, match=f"{path.name} .*{message}"):
        fast.count(15, checkpoint=path)
    assert path.read_bytes() == contents
    assert list(path.parent.iterdir()) == [path]


def test_no_flipped_bit_changes_what_is_read():
    for index in range(len(STORED)):
        for bit in range(8):
            damaged = bytearray(STORED)
            damaged[index] ^= 1 << bit
            with pytest.raises(ValueError, match=r"damaged|not a checkpoint|version"):
                decode(bytes(damaged), 15, 8)


def test_a_directory_is_refused(tmp_path):
    with pytest.raises(ValueError, match="is not a checkpoint"):
        fast.count(8, checkpoint=tmp_path)


def test_a_place_that_cannot_be_written_fails_before_any_work(tmp_path):
    path = tmp_path / "missing" / "count.json"
    with pytest.raises(FileNotFoundError, match="cannot save the checkpoint") as caught:
        fast.count(8, executor=Inline(limit=0), checkpoint=path)
    assert caught.value.filename == str(path)
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_leaves_the_last_save_whole(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_bytes(STORED)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="cannot save the checkpoint: No space"):
        fast.count(15, checkpoint=path)
    assert path.read_bytes() == STORED


def test_a_save_waits_for_a_program_that_has_the_file_open(path, monkeypatch):
    def busy_once(draft, target):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(type(path), "replace", busy_once)
    assert fast.count(8, checkpoint=path) == 92
    assert jobs_saved(path) == len(Plan(8))


def test_a_link_stays_a_link(path):
    link = path.with_name("link")
    link.symlink_to(path)
    fast.count(8, checkpoint=link)
    assert link.is_symlink()
    assert json.loads(path.read_bytes())["n"] == 8


def test_a_checkpoint_in_use_in_this_process_is_refused(path):
    with Checkpoint(path, 8, len(Plan(8))), pytest.raises(ValueError, match="in use"):
        fast.count(8, checkpoint=path)
    assert fast.count(8, checkpoint=path) == 92


def test_a_drive_without_locks_still_works(path, monkeypatch):
    def unsupported(lock):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(FileLock, "acquire", unsupported)
    assert fast.count(8, checkpoint=path) == 92


@given(st.permutations(range(12)), st.integers(0, 12))
def test_jobs_finished_in_any_order_survive_the_file(order, finished):
    ledger = Ledger()
    for job in order[:finished]:
        ledger = ledger.plus(job, 10**job)
    loaded = decode(encode(ledger, 20, 12), 20, 12)
    assert list(loaded.missing(12)) == sorted(order[finished:])
    assert loaded.subtotal == sum(10**job for job in order[:finished])
