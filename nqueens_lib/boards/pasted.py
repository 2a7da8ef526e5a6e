"""What the paste box shows of a text, in a notebook's kernel or in the page's own Python."""

import json
from dataclasses import asdict
from typing import Any

from nqueens_lib.board import conflicts
from nqueens_lib.boards.reading import read_boards
from nqueens_lib.boards.report import MAX_DRAWN_N, Report, examine, overall

MAX_BOARDS = 12


def answer(text: str) -> dict[str, Any]:
    """Return a `status` line, and a card for each of the first `boards`."""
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
    return {
        "number": number,
        "n": position.n,
        "queens": drawn,
        "attacked": sorted({square for pair in conflicts(drawn or ()) for square in pair}),
        "conflicts": [asdict(conflict) for conflict in report.named],
        "summary": report.summary,
        "details": report.details,
        "reading": position.reading,
    }
