"""Say what is wrong with a position, briefly however crowded it is."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from nqueens_lib.board import Square, conflicts, lines_through
from nqueens_lib.boards.positions import Labels, Position
from nqueens_lib.boards.text import read_boards
from nqueens_lib.wording import plural

MAX_NAMED = 10
MAX_DRAWN_N = 32
MAX_BOARDS = 12
"""The most that the paste box shows."""


class Conflict(NamedTuple):
    first: Square
    second: Square
    line: str
    """The kind of line that they share: "row", "column", "diagonal" or "anti-diagonal"."""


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
    def labels(self) -> Labels:
        return self.position.labels or Labels.numbers(self.position.n)

    @property
    def details(self) -> list[str]:
        """Name the conflicts as the text named its squares."""
        name = self.labels.name
        details = [
            f"{name(a)} and {name(b)} share {'an' if line == 'anti-diagonal' else 'a'} {line}"
            for a, b, line in self.named
        ]
        unnamed = self.conflict_count - len(self.named)
        return details + [f"and {unnamed:,} more"] * bool(unnamed)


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


def answer(text: str) -> dict[str, Any]:
    """For the paste box: return a `status` line, and a card for each of the first `boards`."""
    try:
        reports = [examine(position) for position in read_boards(text)]
    except ValueError as error:
        return {"status": f"Could not read it: {error}.", "boards": []}
    status = overall(reports)
    numbered = list(enumerate(reports, start=1))
    if len(numbered) > MAX_BOARDS:
        numbered.sort(key=lambda item: item[1].is_solution)
        status += f" Here are {MAX_BOARDS}, with any wrong ones first."
    boards = [_card(number, report) for number, report in numbered[:MAX_BOARDS]]
    return {"status": status, "boards": boards}


def as_json(text: str) -> str:
    """The same, as the page's worker calls it."""
    return json.dumps(answer(text))


def _card(number: int, report: Report) -> dict[str, object]:
    position = report.position
    drawn = position.queens if position.n <= MAX_DRAWN_N else None
    rows, cols = report.labels.rows[:MAX_DRAWN_N], report.labels.cols[:MAX_DRAWN_N]
    return {
        "number": number,
        "n": position.n,
        "queens": drawn,
        "labels": {"rows": list(rows), "cols": list(cols)},
        "attacked": sorted({square for pair in conflicts(drawn or ()) for square in pair}),
        "conflicts": [conflict._asdict() for conflict in report.named],
        "summary": report.summary,
        "details": report.details,
        "reading": position.reading,
    }
