"""Find the boards and the count in what a program prints, in any language.

A file with a stray word in it is refused, but an output is full of prompts and remarks, and its n
is known. So this leaves out all that is no board, and hands the rest to the two readers.
"""

import re
from contextlib import suppress
from itertools import groupby

from nqueens_lib.boards.lines import TERMINAL_CODE
from nqueens_lib.boards.text import read_boards
from nqueens_lib.boards.values import Boards, drawn, read_values, split_row

PROMPT = re.compile(
    r"(?im)^[^\w\n]*(please |type |give )?(enter|input)\b[^:?>\n]*[:?>]*|^ *n *[=:?>]* *$"
)
WORD = re.compile(r"(?i)\b(?!true|false|none|array)(?![qxo]+\b)[^\W\d_]{2,}")
PLACE = re.compile(r"(?i)\b(?:row|queen)\W*(\d+)\D*\bcol[a-z]*\W*(\d+)")
NONE_FOUND = re.compile(
    r"(?im)(\bno|\bnot|n't) (?!of )(\w+ )?(solution|possible|exist|found|answer|way|arrangement)"
    r"|^[^\w\n]*(none|no|false|impossible|\[\]|-1)[^\w\n]*$"
)
NUMBER = re.compile(r"(?<![\d.])\d+(?:,\d{3}\b)*(?!\.?\d)")
EFFORT = r"(?i:time|elapsed|step|node|call|backtrack|iteration|tries|move|test|second|sec|ms)s?\b"
# Numbers that are no totals: the size N, a board's number in the list, and the effort spent.
NO_TOTAL = (
    r"(?i)\b(n|size)\W{0,3}N\b|\bN ?(x|×|\*|by) ?N\b|\bN\W?queens?|\(N\)"
    rf"|\b(solution|board)\W*(no|number)?\W*\d+(?!\d| solution)|\d[\d.e-]* ?(s\b|{EFFORT})"
)
SOLUTIONS = r"(?i)^(?!.*(unique|fundamental)).*(solution|way|arrangement)"
LABELS = (r"(?i)^\W*total\W*\d+\W*$", SOLUTIONS, r"(?i)total|count|found|answer|result")


def lines_in(output: str) -> list[str]:
    """Split an output into lines, without its colors and prompts."""
    return PROMPT.sub("\n", TERMINAL_CODE.sub("", output)).splitlines()


def printed_boards(output: str, n: int) -> Boards | None:
    """Return the boards of size n, or None if there are none.

    >>> printed_boards("Enter n: Solution 1: 2 4 1 3\\nTotal: 1", 4).rows
    [['.Q..', '...Q', 'Q...', '..Q.']]
    """
    lines = lines_in(output)
    if n == 1:  # every form shrinks to one sign here, and only its absence can be told
        is_shown = any(lines) and not NONE_FOUND.search(output)
        return Boards([["Q"]], "grids") if is_shown else None
    data = [_data(line, n) for line in lines]
    boards = _grids(data, n) or _in_words(lines, n) or _other_forms(data, n)
    if boards is None:
        return None
    # Beside whole boards, those with fewer queens only show the search at work.
    whole = [rows for rows in boards.rows if "".join(rows).count("Q") >= n]
    return boards._replace(rows=whole or boards.rows)


def printed_count(output: str, n: int, *, beside_boards: bool = False) -> int | None:
    """Return the number that stands for the count, or None if there is none.

    >>> printed_count("Size? For n = 8 there are 92 solutions.\\nTook 0.02 s, 2057 nodes", 8)
    92
    """
    lines = [line for line in lines_in(output) if line.strip()]
    clauses = [part for line in lines for part in re.split(r", (?=.*[a-z])|;", line)]
    found = [(c, number) for c in clauses if (number := _number(c, n, beside_boards)) is not None]
    for label in LABELS:
        if labelled := [number for clause, number in found if re.search(label, clause)]:
            return labelled[-1]
    # With no label, it must stand alone at the end, or be nearly the only number.
    is_plain = not beside_boards and sum(bool(NUMBER.search(line)) for line in lines) <= 3
    if found and (is_plain or lines[-1].strip().isdigit()):
        return next((number for c, number in reversed(found) if c.strip().isdigit()), found[-1][1])
    return 0 if not (beside_boards or found) and NONE_FOUND.search(output) else None


def _number(clause: str, n: int, beside_boards: bool) -> int | None:
    numbers = [
        int(text.replace(",", ""))
        for text in NUMBER.findall(re.sub(NO_TOTAL.replace("N", str(n)), " ", clause[:200]))
    ]
    if len(numbers) == 2 and n in numbers:
        numbers.remove(n)
    is_effort = re.search(rf"\b{EFFORT}", clause) and not re.search(SOLUTIONS, clause)
    is_board = beside_boards and (_data(clause, n) or NONE_FOUND.search(clause))
    is_size = numbers == [n] != [1] and NONE_FOUND.search(clause)
    return numbers[0] if len(numbers) == 1 and not (is_effort or is_board or is_size) else None


def _data(line: str, n: int) -> str:
    """Return the part of a line that may belong to a board: no words, and no lone number."""
    if words := list(WORD.finditer(line)):
        line = re.sub(r"^[^:=\[({]*[:=]?", "", line[words[-1].end() :])
    is_number = re.fullmatch(r"[\s#(]*(\d+)[\s.:)]*", line)
    return "" if is_number and len(is_number[1]) != n else line


def _grids(data: list[str], n: int) -> Boards | None:
    """Knowing n, we can read any two signs, and boards with nothing between them."""
    rows = [row for line in data if line.strip() and (row := split_row(line, n))]
    runs = [list(run) for mixed, run in groupby(rows, key=lambda row: len(set(row)) > 1) if mixed]
    if runs and all(len(run) % n == 0 for run in runs):  # what looked like empty rows were rules
        rows = [row for run in runs for row in run]
    if not rows or len(rows) % n:
        return None
    return read_values([rows[start : start + n] for start in range(0, len(rows), n)], n)


def _in_words(lines: list[str], n: int) -> Boards | None:
    """Read lines such as "Queen 1 goes in column 4", n to a board."""
    places = [(int(row), int(col)) for line in lines for row, col in PLACE.findall(line[:200])]
    boards = [sorted(places[start : start + n]) for start in range(0, len(places), n)]
    if boards and all(len(dict(board)) == n for board in boards):
        return read_values([[col for _, col in board] for board in boards], n)
    return None


def _other_forms(data: list[str], n: int) -> Boards | None:
    """Give the board reader all at once, or else each paragraph, or else each line."""
    lines = [line if re.search(r"[\w♛♕👑]", line) or "." in line else "" for line in data]
    paragraphs = ["\n".join(group) for filled, group in groupby(lines, key=bool) if filled]
    filled = [line for line in lines if line]
    in_blocks = ["\n".join(filled[start : start + n]) for start in range(0, len(filled), n)]
    for parts in (["\n".join(data)], paragraphs, in_blocks, filled):
        boards = Boards([], "")
        for part in parts:
            with suppress(ValueError):
                for position in read_boards(f"n = {n}\n{part}"):
                    if len(position.queens) == n:
                        boards = Boards(boards.rows, position.reading)
                        boards.rows.append(drawn(n, position.queens))
        if boards.rows:
            return boards
    return None
