"""Recorded timings of the listings, so that the book builds without compilers (chapter 8)."""

from dataclasses import dataclass

from nqueens_lib.analysis import timing


@dataclass(frozen=True)
class Timings:
    """One run of the benchmark. Read it as `seconds[language][listing][n]`."""

    machine: str
    toolchains: dict[str, str]
    seconds: dict[str, dict[str, dict[int, float]]]

    def __str__(self) -> str:
        tools = (f"{language}: {tool}" for language, tool in self.toolchains.items())
        return "\n".join([f"Machine: {self.machine}", *tools])


def recorded() -> Timings:
    """Return the timings that ship with the book."""
    return Timings(**timing.read_record("listings"))
