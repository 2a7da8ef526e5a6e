"""The listings in Python, C++ and Go. Rewrites their part of the timings that the book shows."""

import runpy
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import median

import nqueens_lib as nq
from benchmarks import native
from benchmarks.native import Call, Program, machine
from nqueens_lib.analysis import timing
from nqueens_lib.analysis.languages import Timings

NAMES = ("scan", "diagonals", "bitmask", "bitmask_count")
SIZES = {"Python": range(8, 13), "C++": range(8, 15), "Go": range(8, 15)}
RUNS = 3

Runner = Callable[[int], Call]


def main() -> None:
    timings = measure(SIZES)
    timing.write_record("listings", asdict(timings))
    print(f"{timings.machine}; median seconds of {RUNS} runs")
    for language, listings in timings.seconds.items():
        print(timings.toolchains[language])
        for name, times in listings.items():
            figures = "".join(f"  n = {n}: {times[n]:<8.3g}" for n in (12, 14) if n in times)
            print(f"  {name:<14}{figures}".rstrip())


def measure(sizes: Mapping[str, Sequence[int]]) -> Timings:
    """Time every listing in each language, at that language's sizes."""
    seconds: dict[str, dict[str, dict[int, float]]] = {language: {} for language in sizes}
    with tempfile.TemporaryDirectory() as folder:
        for name in NAMES:
            for language, run in runners(name, Path(folder)).items():
                seconds[language][name] = {n: median_seconds(run, n) for n in sizes[language]}
    return Timings(machine.describe(), machine.toolchains(), seconds)


def runners(name: str, folder: Path) -> dict[str, Runner]:
    """Return a way to run one listing in each language."""
    solution = runpy.run_path(str(native.LISTINGS / f"{name}.py"))["Solution"]()

    def interpreted(n: int) -> Call:
        start = time.perf_counter()
        answer = getattr(solution, native.function_of(name))(n)
        seconds = time.perf_counter() - start
        return Call(len(answer) if isinstance(answer, list) else answer, seconds)

    def compiled(program: Program) -> Runner:
        return lambda n: program.run([n], quiet=True)[0]

    return {
        "Python": interpreted,
        "C++": compiled(native.build_cpp(name, folder)),
        "Go": compiled(native.build_go(name, folder)),
    }


def median_seconds(run: Runner, n: int) -> float:
    """Return the median time to three digits, provided that every answer is right."""
    calls = [run(n) for _ in range(RUNS)]
    if wrong := {call.answer for call in calls} - {nq.count(n)}:
        raise RuntimeError(f"a listing found {wrong.pop()} solutions for n = {n}")
    return float(f"{median(call.seconds for call in calls):.3g}")


if __name__ == "__main__":
    main()
