"""The pieces of a line: numbers, chess squares, runs of signs such as `.Q..`, and words."""

import re

from nqueens_lib.boards.characters import QUEENS, SIGNS

PIECE = re.compile(r"[^][(){}\s,;:|/&<>\\'\"]+")
HYPHEN = re.compile(
    r"->|(?<=[0-9] )-(?= [0-9])|(?<=[1-9])-(?=[^\W_])|(?<=0)-(?=[1-9a-pA-P]|0-[1-9])"
)
ONLY_NUMBERS = re.compile(r"[-0-9\s,;:|/]+")
COUNT = re.compile(r"0|[1-9][0-9]{0,8}")
NUMBER = re.compile(r"-?[0-9]+")
SQUARE = re.compile(rf"[{QUEENS}]?([a-zA-Z])([1-9][0-9]?)")
QUEEN = re.compile(f"[{QUEENS}]")
FEN = re.compile(
    r"(?<![\w/])((?:(?:[1-9][0-9]?+|[kqrbnpKQRBNP])++/)++(?:[1-9][0-9]?+|[kqrbnpKQRBNP])++)"
    r"(?![\w/.-])( [wb](?: [-\w]+){0,4}+(?!\w))?"
)


def pieces(text: str) -> list[str]:
    """Split at anything that people put between values.

    >>> pieces('".Q..", a2; 1-3 | -1')
    ['.Q..', 'a2', '1', '3', '-1']
    """
    return PIECE.findall(HYPHEN.sub(" ", text) if "-" in text else text)


def groups(text: str) -> list[list[str]]:
    """Split numbers that have one separator within their groups, and another between them.

    >>> groups("0,1 1,3"), groups("1 0; 0 1"), groups("1, 3,0, 2")
    ([['0', '1'], ['1', '3']], [['1', '0'], ['0', '1']], [['1', '3', '0', '2']])
    """
    whole = pieces(text)
    if len(whole) < 4 or not ONLY_NUMBERS.fullmatch(text):
        return [whole]
    gaps = re.split("[0-9]+", " ".join(text.split()))[1:-1]
    size = next((index for index, gap in enumerate(gaps, start=1) if gap != gaps[0]), 1)
    between = gaps[size - 1]
    pattern = ([gaps[0]] * (size - 1) + [between]) * (len(whole) // size)
    is_slip = between.strip() == gaps[0].strip() and len(whole) < 3 * size
    if size == 1 or is_slip or between.endswith(" -") or [*gaps, between] != pattern:
        return [whole]
    return [whole[start : start + size] for start in range(0, len(whole), size)]


def is_signs(piece: str) -> bool:
    """Could this be one or more squares of a grid?"""
    return bool(piece) and not piece.strip(SIGNS)


def could_be_board(piece: str) -> bool:
    """Could these digits be the columns of a board, as `2413` is?"""
    return 4 <= len(piece) <= 10 and piece.isdecimal() and int(max(piece)) <= len(piece)


def is_count(piece: str) -> bool:
    """Is this a plain number, such as `92` or `2680`? `2413` and `0100` may be more than that."""
    return COUNT.fullmatch(piece) is not None and not could_be_board(piece)


def is_value(piece: str) -> bool:
    """Does this tell where a queen stands? Dots and dashes alone may be mere decoration."""
    has_queen = is_signs(piece) and QUEEN.search(piece)
    return bool(has_queen or NUMBER.fullmatch(piece) or SQUARE.fullmatch(piece))


def quoted(piece: str) -> str:
    """Show a piece of the user's text in a message, however long it is."""
    return repr(piece if len(piece) <= 20 else piece[:17] + "...")
