"""The fast counter on one thread and on two, in memory, and as a command."""

import _thread
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.memory import peak_mb
from benchmarks.native import machine
from nqueens_lib import fast
from nqueens_lib.analysis.timing import seconds

KNOWN = {16: 14_772_512, 17: 95_815_104, 18: 666_090_624, 19: 4_968_057_848, 20: 39_029_188_884}
"""From OEIS A000170. Every count that is timed here is also checked."""

SAMPLE_SECONDS = 20
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": ""}


def main() -> None:
    print(f"{machine.describe()}; medians of wall time, with compilation apart")
    with TemporaryDirectory() as folder:
        cache = {"NUMBA_CACHE_DIR": folder}
        with new_process(cache) as process:
            print(f"First call: {process.submit(first_call).result():.1f} s", flush=True)
            for n in (18, 19):
                report_threads(n, process)
        report_memory(cache)
        report_command(cache)


def cpu_targets() -> dict[str, dict[str, str]]:
    """Return Numba's settings for this CPU, and for AVX2 if that is a step down from it."""
    from llvmlite.binding import get_host_cpu_features

    features = get_host_cpu_features()
    if features.get("avx512f"):
        return {"AVX-512": {}, "AVX2": AVX2}
    return {"AVX2" if features.get("avx2") else "this CPU": {}}


def report_threads(n: int, process: Executor) -> None:
    """Time one thread and two by turns."""
    turns = [[process.submit(time_count, n, k).result() for k in (1, 2)] for _ in range(3)]
    one, two = map(median, zip(*turns, strict=True))
    print(f"n = {n}: one thread {one:.2f} s, two threads {two:.2f} s, {one / two:.2f}x", flush=True)


def report_memory(settings: dict[str, str]) -> None:
    """Measure a whole count at n = 20, and the start of one at n = 25, whose jobs come mixed."""
    with new_process(settings) as process:
        process.submit(first_call).result()
        took = process.submit(time_count, 20, 2).result()
        print(f"n = 20, two threads: {took:.1f} s, peak {process.submit(peak_mb).result()} MB")
        process.submit(count_for_a_while, 25).result()
        peak = process.submit(peak_mb).result()
        print(f"n = 25, two threads, first {SAMPLE_SECONDS} s: peak {peak} MB", flush=True)


def report_command(settings: dict[str, str]) -> None:
    """Time the whole process, with the compiled code in the cache."""
    command = [sys.executable, "-m", "nqueens_lib", "count", "14"]
    took = seconds(lambda: subprocess.check_output(command, env=os.environ | settings), runs=5)
    print(f"nqueens count 14, whole process: {took:.2f} s")


def new_process(settings: dict[str, str]) -> Executor:
    """Start a fresh Python, since Numba reads its settings once, when it is imported."""
    return ProcessPoolExecutor(1, get_context("spawn"), set_environment, (settings,))


def set_environment(settings: dict[str, str]) -> None:
    os.environ.update(settings)


def first_call() -> float:
    """Time the import of Numba, and compilation if the cache is empty."""
    return seconds(lambda: fast.count(1), runs=1)


def time_count(n: int, workers: int) -> float:
    start = time.perf_counter()
    check(n, fast.count(n, workers=workers, progress=False))
    return time.perf_counter() - start


def count_for_a_while(n: int) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with none
    threading.Timer(SAMPLE_SECONDS, _thread.interrupt_main).start()
    with suppress(KeyboardInterrupt):
        fast.count(n, workers=2, progress=False)


def check(n: int, found: int) -> None:
    if found != KNOWN[n]:
        raise AssertionError(f"counted {found:,} for n = {n}, and not {KNOWN[n]:,}")


if __name__ == "__main__":
    main()
