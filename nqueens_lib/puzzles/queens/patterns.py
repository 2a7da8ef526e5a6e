"""Name the likely cause from what the code returns for several n."""

from collections.abc import Iterator
from itertools import pairwise

from nqueens_lib.board import conflicts, shared_line
from nqueens_lib.engine.verdict import Finding
from nqueens_lib.puzzles.queens.evidence import Evidence
from nqueens_lib.puzzles.queens.faulty import FAULTY
from nqueens_lib.puzzles.queens.miscounts import ANY_ORDER, MISCOUNTS, STOPS_SHORT, right
from nqueens_lib.puzzles.queens.results import FIXED_SIZE, Rows, queens_on, solutions


def likely_cause(evidence: Evidence) -> Finding | None:
    """Return the hint of the first pattern that fits, or nothing."""
    if evidence.failing_n not in evidence.counts or not any(evidence.counts.values()):
        return None
    if evidence.failing_n < 4 and evidence.is_right_from_4():
        return Finding(
            "small-n",
            "The larger boards are right, so probably a special case for small n is wrong.",
        )
    rules = (
        _fixed_size,
        _misplaced_queens,
        _misrecorded,
        _miscounted,
        _like_a_faulty_search,
        _one_kind_of_conflict,
    )
    return next((hint for rule in rules for hint in rule(evidence)), None)


def _fixed_size(evidence: Evidence) -> Iterator[Finding]:
    counts = set(evidence.counts.values())
    widths = {len(row) for boards in evidence.boards.values() for rows in boards for row in rows}
    same_count = len(evidence.counts) > 1 and counts in ({right(4)}, {right(8)})
    same_width = widths in ({4}, {8}) and sum(map(bool, evidence.boards.values())) > 1
    if same_count or same_width:
        yield FIXED_SIZE


def _misplaced_queens(evidence: Evidence) -> Iterator[Finding]:
    """Boards that do not have n queens."""
    if evidence.all_boards(lambda n, rows: len(queens_on(rows)) == n - 1):
        if evidence.follows(right):
            yield Finding(
                "saved-too-soon",
                "The count is right, so probably a board is saved before its last queen is on it.",
            )
        yield STOPS_SHORT
    if evidence.all_boards(lambda n, rows: rows == rows[:1] * n and bool(queens_on(rows))):
        if evidence.all_boards(lambda n, rows: len(queens_on(rows)) > n):
            yield Finding(
                "shared-rows",
                "All rows of a board are alike. They are probably one and the same list, so a "
                "queen in one row shows in every row.",
            )
    elif _queens_pile_up(evidence):
        yield Finding(
            "missing-undo",
            "Queens pile up from one board to the next. Probably a queen is never taken off "
            "the board when the search backs up.",
        )


def _misrecorded(evidence: Evidence) -> Iterator[Finding]:
    """A sound search that writes its solutions down wrongly."""
    if not evidence.follows(right):
        return
    if evidence.all_boards(lambda n, rows: rows == evidence.boards[n][0]):
        is_empty = evidence.all_boards(lambda n, rows: not queens_on(rows))
        said = (
            f"The count is right, but the boards are all {'empty' if is_empty else 'the same'}. "
            "Probably the live board is saved, and not a copy, so later steps change it."
        )
        yield Finding(
            "saved-without-copy", said + " Or the queens are never written to it." * is_empty
        )
    if evidence.all_boards(lambda n, rows: len(rows) == n) and not evidence.all_boards(_is_square):
        yield Finding(
            "row-string",
            "The count is right, so the slip is probably where a row's string is built.",
        )


def _miscounted(evidence: Evidence) -> Iterator[Finding]:
    """A sound search whose solutions are counted too often or too seldom."""
    if evidence.boards and not evidence.all_boards(lambda n, rows: rows in solutions(n)):
        return
    yield from (hint for hint, rules in MISCOUNTS.items() if any(map(evidence.explained_by, rules)))
    if list(evidence.counts.values()) == [1, 0, 0, 48]:  # often too slow to watch for larger n
        yield ANY_ORDER


def _like_a_faulty_search(evidence: Evidence) -> Iterator[Finding]:
    # Too many mistakes end in finding nothing for that to tell them apart.
    if 5 in evidence.counts and any(count for n, count in evidence.counts.items() if n >= 4):
        fits = [hint for hint, like in FAULTY.items() if any(map(evidence.could_come_from, like))]
        if len(fits) == 1:
            yield fits[0]


def _one_kind_of_conflict(evidence: Evidence) -> Iterator[Finding]:
    if evidence.all_boards(lambda n, rows: len(queens_on(rows)) == n and _is_square(n, rows)):
        boards = [rows for some in evidence.boards.values() for rows in some]
        lines = {shared_line(a, b) for rows in boards for a, b in conflicts(queens_on(rows))}
        if len(lines) == 1:
            yield Finding(
                "one-kind-of-conflict",
                f"All the conflicts lie on {lines.pop()}s, so the slip is probably in that test.",
            )


def _queens_pile_up(evidence: Evidence) -> bool:
    boards = [set(queens_on(rows)) for rows in evidence.boards.get(5, [])]
    growing = all(earlier <= later for earlier, later in pairwise(boards))
    return len(boards) > 1 and growing and len(boards[-1]) > max(5, len(boards[0]))


def _is_square(n: int, rows: Rows) -> bool:
    return [len(row) for row in rows] == [n] * n
