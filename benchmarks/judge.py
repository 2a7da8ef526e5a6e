"""What a right answer costs the judge: alone, and in a batch as when a class is marked."""

import os
import time
from collections.abc import Callable

from nqueens_lib.exercises.catalog import find
from nqueens_lib.judging.command import judge, judge_until
from nqueens_lib.running.launched import Batch

RUNS = 30
ANSWER = find("n-queens").answer


def alone() -> bool:
    return all(judge(ANSWER).passed for _ in range(RUNS))


def in_a_batch() -> bool:
    with Batch() as batch:
        return all(judge_until(batch, ANSWER, None).passed for _ in range(RUNS))


def report(name: str, work: Callable[[], bool]) -> None:
    """Print the seconds for one answer. Windows does not count the processor time of children."""
    start, cpu = time.perf_counter(), sum(os.times()[:4])
    if not work():
        raise SystemExit("a right answer has failed")
    wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
    print(f"{name:<12}{wall / RUNS:6.3f} s, with {cpu / RUNS:.3f} s of processor time")


if __name__ == "__main__":
    report("alone", alone)
    report("in a batch", in_a_batch)
