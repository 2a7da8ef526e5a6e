"""Judge many answers side by side, and show how far that has come."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from nqueens_lib.engine.hosts.process import ProcessHost
from nqueens_lib.system import Stderr, usable_cores

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_WORKERS = 8  # each child may take 1 GB


@contextmanager
def side_by_side(
    work: Callable[[ProcessHost, Job], Result], jobs: Sequence[Job], verb: str | None
) -> Iterator[Iterator[Result]]:
    """Give the results in order, counted with `verb`. Leaving the block ends the children."""
    pool = ThreadPoolExecutor(min(usable_cores(), MAX_WORKERS))
    with ProcessHost() as stop:
        try:
            results = pool.map(partial(work, stop), jobs)
            yield _with_progress(results, len(jobs), verb) if verb else results
        finally:
            stop.__exit__()
            pool.shutdown(cancel_futures=True)


def _with_progress(results: Iterator[Result], total: int, verb: str) -> Iterator[Result]:
    """Count in place on a terminal. In a log, write about ten lines."""
    stderr = Stderr()
    for done, result in enumerate(results, start=1):
        if total > 1 and (stderr.isatty() or done == total or done % max(1, total // 10) == 0):
            end = "\r" if stderr.isatty() and done < total else "\n"
            stderr.write(f"{verb} {done} of {total}{end}")
        yield result
