"""A million queens by formula and by local search, and the time to a first completion."""

import subprocess
import sys
from functools import partial
from itertools import product
from random import Random
from statistics import median, quantiles

from nqueens_lib.analysis.timing import seconds
from nqueens_lib.api.solving import completions, find_one
from nqueens_lib.board import Square, attacks, is_solution

MILLION = 1_000_000
SEEDS = range(3)
PUZZLES = 1000
ONE_QUEEN_SIZES = range(8, 201)
SQUARES_PER_SIZE = 10

PEAK_MEGABYTES = """
import nqueens_lib
from benchmarks.memory import peak_mb
nqueens_lib.find_one(1_000_000, method="local_search", seed=0)
print(peak_mb())
"""


def local_search_seconds(n: int) -> float:
    searches = [partial(find_one, n, method="local_search", seed=seed) for seed in SEEDS]
    return median(seconds(search, runs=1) for search in searches)


def peak_memory() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    return f"{float(subprocess.check_output([sys.executable, '-c', PEAK_MEGABYTES])):.0f} MB"


def peaceful_queens(n: int, count: int, rng: Random) -> list[Square]:
    """Put each queen on a square drawn evenly from those that are still safe."""
    queens: list[Square] = []
    safe = list(product(range(n), range(n)))
    while len(queens) < count:
        queens.append(rng.choice(safe))
        safe = [square for square in safe if not attacks(square, queens[-1])]
    return queens


def report_one_solution() -> None:
    board = find_one(MILLION) or ()
    small, large = local_search_seconds(MILLION // 10), local_search_seconds(MILLION)
    print(f"construction, n = 1,000,000: {seconds(lambda: find_one(MILLION)):.3f} s")
    print(f"is_solution, n = 1,000,000: {seconds(lambda: is_solution(board)):.2f} s")
    print(f"local search, n = 1,000,000: {large:.1f} s, median of {len(SEEDS)} seeds (target 10 s)")
    print(f"  peak memory of the process: {peak_memory()} (target 300 MB)")
    print(f"  against n = 100,000: {large / small:.1f} times as long (target 15)")


def report_completions() -> None:
    found: list[bool] = []

    def finish(queens: list[Square]) -> None:
        found.append(next(completions(40, queens=queens), None) is not None)

    puzzles = [peaceful_queens(40, 20, Random(seed)) for seed in range(PUZZLES)]
    times = [1000 * seconds(partial(finish, queens), runs=1) for queens in puzzles]
    percentiles = quantiles(times, n=100)
    print(f"first completion, n = 40 with 20 random queens ({sum(found)} of {PUZZLES} have one):")
    print(f"  median {median(times):.1f} ms (target 100 ms)")
    print(f"  90% within {percentiles[89]:.1f} ms, 99% within {percentiles[98]:.1f} ms")
    print(f"  slowest {max(times):.0f} ms")


def report_one_queen() -> None:
    def milliseconds(n: int, queen: Square) -> float:
        return 1000 * seconds(lambda: next(completions(n, queens=[queen])), runs=1)

    times = {
        (n, queen): milliseconds(n, queen)
        for n in ONE_QUEEN_SIZES
        for queen in Random(n).sample(list(product(range(n), range(n))), SQUARES_PER_SIZE)
    }
    n, queen = max(times, key=times.__getitem__)
    print(f"first completion of {len(times):,} boards with one random queen, n = 8 to 200:")
    print(f"  median {median(times.values()):.1f} ms")
    print(f"  slowest {times[n, queen]:.0f} ms, for n = {n} and a queen on {queen}")


def main() -> None:
    report_one_solution()
    report_completions()
    report_one_queen()
