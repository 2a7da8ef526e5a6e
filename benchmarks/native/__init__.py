"""Compile and run the programs in book/listings, for the benchmarks and the tests."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DRIVERS = Path(__file__).resolve().parent
LISTINGS = DRIVERS.parents[1] / "book" / "listings"

OPTIMIZED = ("-O3", "-march=native")


@dataclass(frozen=True)
class Call:
    """What a listing returned for one n, and how long that took, without the process's start."""

    answer: Any
    seconds: float


@dataclass(frozen=True)
class Program:
    """A compiled listing."""

    command: Sequence[str | Path]

    def run(self, sizes: Iterable[int], *, quiet: bool = False) -> list[Call]:
        """Call it once for each n, in one process. If `quiet`, boards are only counted."""
        output = output_of([*self.command, *(["--quiet"] if quiet else []), *map(str, sizes)])
        return [Call(**json.loads(line)) for line in output.splitlines()]


def function_of(name: str) -> str:
    """Return the function that LeetCode calls in a listing."""
    return "totalNQueens" if name.endswith("_count") else "solveNQueens"


def build_cpp(name: str, folder: Path) -> Program:
    """Compile the C++ listing `name` into `folder`."""
    program = folder / f"{name}-cpp.exe"
    listing = ["-include", str(LISTINGS / f"{name}.cpp"), f"-DSOLVE={function_of(name)}"]
    output_of(["g++", "-std=c++20", *OPTIMIZED, *listing, DRIVERS / "main.cpp", "-o", program])
    return Program([program])


def build_go(name: str, folder: Path) -> Program:
    """Compile the Go listing `name` into `folder`, adding the package line as LeetCode does."""
    program = folder / f"{name}-go.exe"
    listing = (LISTINGS / f"{name}.go").read_text(encoding="utf-8")
    sources = {
        folder / f"{name}.go": f"package main\n{listing}\nvar solve = {function_of(name)}\n",
        folder / "main.go": (DRIVERS / "main.go").read_text(encoding="utf-8"),
    }
    for path, text in sources.items():
        path.write_text(text, encoding="utf-8")
    output_of(["go", "build", "-o", program, *sources])
    return Program([program])


def output_of(command: Sequence[str | Path]) -> str:
    """Run a command. Its complaints go to our own standard error, and a failure raises."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
