"""What an N-Queens program gives, and how to bring that into LeetCode's form."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from nqueens_lib.boards.printed import NONE_FOUND, lines_in, printed_boards, printed_count
from nqueens_lib.boards.values import Boards, plain, read_values
from nqueens_lib.engine.languages.program import CodeError, Outcome
from nqueens_lib.exercises.compare import Args
from nqueens_lib.puzzles.queens.results import Goal
from nqueens_lib.wording import shorten

WORDS = {"count": "the count", "boards": "all the boards", "one board": "one solution"}
MAX_METHODS = 3
FIRST_GUESS = re.compile(r"(?i)initial|start|before")  # which a local search shows too


class Form(NamedTuple):
    """A way to read every result of one program."""

    goal: Goal
    is_printed: bool
    detail: str = ""

    def __str__(self) -> str:
        verb = "prints" if self.is_printed else "returns"
        return f"{verb} {WORDS[self.goal]}" + f" as {self.detail}" * bool(self.detail)

    def convert(self, args: Args, outcome: Outcome) -> Outcome:
        """Give a count, or a list of boards, of which "one board" has one or none."""
        if outcome.error is not None:
            return outcome
        (n,) = args
        result = self._printed(n, outcome.output) if self.is_printed else self._returned(n, outcome)
        if result is None:
            value = f"`{shorten(outcome.result, width=60)}`"
            source = "what is printed" if self.is_printed else value
            symptom = f"For n = {n} the judge cannot find {WORDS[self.goal]} in {source}."
            return outcome._replace(error=CodeError(symptom))
        if self.goal == "one board":  # where there is none, many show the empty board
            result = [rows for rows in result if "Q" in "".join(rows)]
        return outcome._replace(result=result)

    def _printed(self, n: int, output: str) -> Any:
        if n in (2, 3) and NONE_FOUND.search(output):  # whatever else is said on the way
            return 0 if self.goal == "count" else []
        boards = printed_boards(output, n)
        if self.goal == "one board" and boards and FIRST_GUESS.search(output):
            return boards.rows[-1:]
        if self.goal != "count":
            return _one_listing(boards.rows) if boards else []
        count = printed_count(output, n, beside_boards=bool(boards) and n > 1)
        # Small boards are often special cases, which are answered in words or by silence.
        return int(bool(boards)) if count is None and n < 4 else count

    def _returned(self, n: int, outcome: Outcome) -> Any:
        value = _unpacked(outcome.result)
        if not value or value in (-1, [-1], [[-1]]) or (isinstance(value, str) and n in (2, 3)):
            return 0 if self.goal == "count" else []
        if self.goal == "count":
            return len(value) if isinstance(value, list) and n in (1, 2, 3) else value
        boards = _boards_in([value] if self.goal == "one board" else value, n)
        return boards.rows if boards else None


def form_of(outcomes: Mapping[int, Outcome]) -> Form | None:
    """Tell the form from the results of a few sizes. Below 4, forms look too much alike."""
    ended = {n: outcome for n, outcome in outcomes.items() if outcome.error is None}
    large = {n: outcome for n, outcome in ended.items() if n >= 4}
    returned = [_returned_form(n, _unpacked(o.result)) for n, o in reversed(large.items())]
    return (
        next(filter(None, returned), None)
        or _printed_form({n: outcome.output for n, outcome in large.items()})
        or _empty_form(ended)
    )


def _one_listing(boards: list[list[str]]) -> list[list[str]]:
    """A program may print the whole list once for each of several methods."""
    size = len(set(map(tuple, boards))) or 1
    listings = [sorted(boards[start : start + size]) for start in range(0, len(boards), size)]
    return boards[:size] if all(listing == listings[0] for listing in listings) else boards


def _empty_form(outcomes: Mapping[int, Outcome]) -> Form | None:
    """Know a search that finds nothing: by an empty list, or by silence after a board for n = 1."""
    if any(outcome.result == [] for outcome in outcomes.values()):
        return Form("boards", False)
    speaks = [n for n, outcome in outcomes.items() if "".join(lines_in(outcome.output)).strip()]
    return Form("boards", True) if speaks == [1] and 4 in outcomes else None


def _unpacked(result: Any) -> Any:
    """Of a pair such as `count, boards`, take the boards."""
    value = plain(result)
    if isinstance(result, tuple) and len(result) == 2:
        lists = [part for part in value if isinstance(part, list)]
        numbers = [part for part in value if isinstance(part, int | float)]
        return lists[0] if len(lists) == len(numbers) == 1 else value
    return value


def _boards_in(values: Any, n: int) -> Boards | None:
    if not isinstance(values, list):
        return None
    if all(isinstance(value, str) for value in values):
        text = "\n\n".join(values)
        return printed_boards(text, n) if n > 1 else Boards([["Q"]] * len(values), "")
    return read_values(values, n)


def _returned_form(n: int, value: Any) -> Form | None:
    if type(value) is int:
        return Form("count", False)
    if not value or value == [-1] or isinstance(value, bool):
        return None
    if (one := _boards_in([value], n)) and len(one.rows) == 1 and len(value) >= n:
        return Form("one board", False, one.form)
    return Form("boards", False, boards.form) if (boards := _boards_in(value, n)) else None


def _printed_form(outputs: Mapping[int, str]) -> Form | None:
    shown = {n: boards for n, text in outputs.items() if (boards := printed_boards(text, n))}
    counts = {n: printed_count(text, n, beside_boards=n in shown) for n, text in outputs.items()}
    totals = {n: count for n, count in counts.items() if count is not None}
    if not shown:
        return Form("count", True) if totals else None
    detail = shown[max(shown)].form
    if any(total != len(shown[n].rows) for n, total in totals.items() if n in shown):
        return Form("count", True)  # the boards are only samples, or the total is wrong
    # Several methods may each show one board. A list of them all would change its length with n.
    first, *others = {len(boards.rows) for boards in shown.values()}
    is_whole = list(shown) == [4] and len(set(map(tuple, shown[4].rows))) > 1  # there are only two
    is_one = first <= MAX_METHODS and not others and not is_whole
    return Form("one board" if is_one and not totals else "boards", True, detail)
