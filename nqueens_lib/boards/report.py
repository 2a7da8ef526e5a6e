"""Say what is wrong with a position, briefly however crowded it is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from nqueens_lib.board import Square, lines_through
from nqueens_lib.boards.position import Position
from nqueens_lib.wording import plural

MAX_NAMED = 10
MAX_DRAWN_N = 32


@dataclass(frozen=True)
class Conflict:
    first: Square
    second: Square
    line: str
    """The kind of line that they share: "row", "column", "diagonal" or "anti-diagonal"."""

    def __str__(self) -> str:
        article = "an" if self.line == "anti-diagonal" else "a"
        return f"{self.first} and {self.second} share {article} {self.line}"


@dataclass(frozen=True)
class Report:
    position: Position
    conflict_count: int
    named: tuple[Conflict, ...]
    """The first few conflicts. A board full of queens has too many to list."""

    @property
    def is_solution(self) -> bool:
        return self.conflict_count == 0 and len(self.position.queens) == self.position.n

    @property
    def summary(self) -> str:
        n, placed = self.position.n, len(self.position.queens)
        if self.is_solution:
            return f"A solution for n = {n:,}."
        faults = [plural(self.conflict_count, "conflict")]
        faults += [f"{plural(placed, 'queen')} in place of {n:,}"] if placed != n else []
        joint = ", and " if self.conflict_count else ", but "
        return f"Not a solution for n = {n:,}: {joint.join(faults)}."

    @property
    def details(self) -> list[str]:
        unnamed = self.conflict_count - len(self.named)
        return [*map(str, self.named), *([f"and {unnamed:,} more"] if unnamed else [])]


def examine(position: Position) -> Report:
    """Count the conflicts in time that grows with the queens, and not with their pairs."""
    queens = position.queens
    lines = [(1, 0), (0, 1), (1, -1), (1, 1)]  # row, col, row - col and row + col
    crowds = (Counter(a * row + b * col for row, col in queens) for a, b in lines)
    count = sum(k * (k - 1) // 2 for crowd in crowds for k in crowd.values() if k > 1)
    return Report(position, count, tuple(islice(_lazy_conflicts(queens), min(count, MAX_NAMED))))


def overall(reports: list[Report]) -> str:
    """Sum up one board or several in a sentence."""
    if len(reports) == 1:
        return reports[0].summary
    wrong = sum(not report.is_solution for report in reports)
    outcome = {0: "all are solutions", 1: "1 is not a solution"}.get(wrong)
    return f"{len(reports):,} boards: {outcome or f'{wrong:,} are not solutions'}."


def _lazy_conflicts(queens: tuple[Square, ...]) -> Iterator[Conflict]:
    on_line: dict[tuple[str, int], tuple[Square, ...]] = {}
    for square in queens:
        for line in lines_through(square).items():
            earlier = on_line.get(line, ())
            for other in earlier:
                yield Conflict(other, square, line[0])
            on_line[line] = (*earlier, square)
