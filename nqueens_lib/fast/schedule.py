"""Hand out the jobs of a count, and gather their results."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue

import numpy as np

from nqueens_lib.fast.checkpoint import Checkpoint
from nqueens_lib.fast.ledger import Ledger
from nqueens_lib.fast.memory import default_threads
from nqueens_lib.fast.plan import Job, Plan
from nqueens_lib.fast.progress import progress_bar
from nqueens_lib.fast.quarters import run_job, warm_up
from nqueens_lib.fast.symmetry import SCALE

Submit = Callable[[Job], Future[int]]

TICK_SECONDS = 0.1
"""The longest that we wait without a chance to save, redraw, or notice Ctrl-C."""

EXECUTOR_WINDOW = 1024
"""How many jobs to keep with an executor that does not say how many workers it has."""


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
