"""The three solvers of Part I, side by side."""

from collections import deque
from functools import partial
from statistics import median

import nqueens_lib as nq
from nqueens_lib.analysis.timing import seconds
from nqueens_lib.api.solving import LISTERS

N = 11
ROUNDS = 5


def list_all(method: str) -> None:
    deque(nq.solutions(N, method=method), maxlen=0)


def main() -> None:
    # The solvers take turns, so that a busy moment on the machine hits them alike.
    rounds = [{m: seconds(partial(list_all, m), runs=1) for m in LISTERS} for _ in range(ROUNDS)]
    times = {method: median(timed[method] for timed in rounds) for method in LISTERS}
    print(f"Listing all solutions for n = {N}, median of {ROUNDS} runs")
    for method, time in times.items():
        print(f"  {method:<10} {time:6.3f} s  {times['scan'] / time:5.1f}x the scan")
