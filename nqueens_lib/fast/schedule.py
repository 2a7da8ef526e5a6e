"""Hand out the jobs of a count, gather their results, and show the progress."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np
from tqdm import tqdm

from nqueens_lib.fast.checkpoint import Checkpoint, Ledger
from nqueens_lib.fast.plan import Job, Plan
from nqueens_lib.fast.quarters import run_job, warm_up
from nqueens_lib.fast.symmetry import SCALE
from nqueens_lib.system import Stderr, free_bytes, usable_cores

Submit = Callable[[Job], Future[int]]

TICK_SECONDS = 0.1
"""The longest that we wait without a chance to save, redraw, or notice Ctrl-C."""

EXECUTOR_WINDOW = 1024
"""How many jobs to keep with an executor that does not say how many workers it has."""

THREAD_BYTES = 200 * 2**20
"""Room for a thread's tables. The largest jobs of n = 25 were measured at a little over half."""

LONG_RUN_SECONDS = 2


def run(
    n: int, workers: int | None, executor: Executor | None, path: Path | None, progress: bool | None
) -> int:
    """Count the solutions, with the arguments of `fast.count` already checked."""
    plan = Plan(n)
    with ExitStack() as stack:
        checkpoint = stack.enter_context(Checkpoint(path, n, len(plan))) if path else None
        start = ledger = checkpoint.ledger if checkpoint else Ledger()
        warm_up()
        if executor is None:
            threads = workers or default_threads()
            submit = stack.enter_context(_own_threads(threads))
            window = 2 * threads  # so that no thread waits for us to hand it a job
        else:
            submit, window = _submit_to(executor), workers or EXECUTOR_WINDOW
        bar = stack.enter_context(progress_bar(n, start.jobs_done, len(plan), progress))
        for ledger in stack.enter_context(closing(_ledgers(plan, start, submit, window))):
            if checkpoint:
                checkpoint.update(ledger)
            bar.update(ledger.jobs_done - bar.n)
    return ledger.subtotal // SCALE


def default_threads() -> int:
    """Return a thread for each core, or fewer if their tables would not fit."""
    return max(1, min(usable_cores(), free_bytes() // THREAD_BYTES))


def _submit_to(executor: Executor) -> Submit:
    return lambda job: executor.submit(run_job, job)


@contextmanager
def _own_threads(threads: int) -> Iterator[Submit]:
    """Run jobs on new threads, which drop their work as soon as the block ends."""
    give_up = np.array([False])
    with ThreadPoolExecutor(threads) as pool:
        try:
            yield lambda job: pool.submit(run_job, job, give_up=give_up)
        finally:
            give_up[0] = True


def _ledgers(
    plan: Plan, ledger: Ledger, submit: Submit, window: int
) -> Generator[Ledger, None, None]:
    """Run the jobs that `ledger` lacks, `window` at a time. Yield it at each result and tick."""
    waiting = ledger.missing(len(plan))
    running: dict[Future[int], int] = {}
    finished: SimpleQueue[Future[int]] = SimpleQueue()
    try:
        while ledger.jobs_done < len(plan):
            for number in islice(waiting, window - len(running)):
                future = submit(plan[number])
                running[future] = number
                future.add_done_callback(finished.put)
            with suppress(Empty):
                future = finished.get(timeout=TICK_SECONDS)
                ledger = ledger.plus(running.pop(future), future.result())
            yield ledger
    finally:
        for future in running:
            future.cancel()


def progress_bar(n: int, done: int, jobs: int, show: bool | None) -> "tqdm[Any]":
    """Return a bar that appears at once, never, or (for None) when the count turns out long."""
    stderr = Stderr()
    # It is plain text in notebooks too, where a widget would leave nothing in a saved page.
    return tqdm(
        desc=f"n = {n}",
        initial=done,
        total=jobs,
        file=stderr,
        disable=show is False,
        delay=0 if show else LONG_RUN_SECONDS,
        mininterval=0.2 if stderr.isatty() else 2,  # a log file keeps every redrawing
        miniters=0,
        smoothing=0,  # the plan mixes its jobs, so the average so far is the best estimate
        bar_format="{desc}: {percentage:5.1f}% |{bar:24}| {elapsed} so far, {remaining} left",
    )
