"""Split a line into pieces, and tell titles and remarks from data.

A piece is a number, a chess square, a run of signs such as `.Q..`, or a word. A line that may be
damaged data is never skipped.
"""

import re

from nqueens_lib.boards.lines import SIGNS
from nqueens_lib.boards.values import QUEENS
from nqueens_lib.wording import clip

PIECE = re.compile(r"[^][(){}\s,;:|/&<>\\'\"]+")
# A separator in `1-3`, `1 - 3` and `1 -> 3`, but not in `-1` or `-Q--`.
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

# What a title may say: `n = 8` or `8x8`, and `row, col` or `x, y`.
SIZE = re.compile(
    r"\b(?:n|size)['\"]?\s?[=:]\s?([0-9]{1,9})\b(?! [0-9]+ [0-9])"
    r"|\b([1-9][0-9]{0,8}) ?(?:[x×]|by) ?\2\b",
    re.IGNORECASE,
)
HEADING = re.compile(
    r"(?i)\b(?:(?P<row>rows?\W{1,4}col(?:umn)?s?)|(?P<column>col(?:umn)?s?\W{1,4}rows?|x\W{1,4}y))\b"
)
WORD = re.compile(
    r"""
      (?<![\w.]) (?![qox_0]+\b | q[a-z]\d+\b)  # not the row xQxx or the move Qa2, but
      [^\W\d]{2,}+ \w*+ (?:\ ?\[\d+\])?        # Solution, Out[3]
    | \b[^\W\d](?=\ ?=) | \bx\W{1,4}y\b        # variables
    | ^\s*+(?:\#\ ?\d++|\d++[.):])\s*+$       # a board's number
    | \b\d{4}-\d\d-\d\d(?:T[\d:]+Z?)? | \b\d\d?[/.]\d\d?[/.]\d{4}\b  # dates
    | \b\d\d?:\d\d(?::\d\d)?(?![\d:,}])                              # times
    """,
    re.IGNORECASE | re.VERBOSE,
)
NUMBERING = re.compile(
    r"""^\s*+ (?:
      \#?[0-9]++[.)] \s++ (?![-.Qq])            # 1. 2 4 1 3
    | \#?[0-9]++: \s*+ (?=[^\s,:]++[\s,]++[^:]++$)  # 1: 2 4 1 3, but the pair 1: 3 stays
    | (?:\#?[0-9]++[.:]? | [-*•>]++\s) \s*+ (?=[\[(])  # a number or a bullet before a list
    )""",
    re.VERBOSE,
)

# Signs of data on a line that also has words, and of where it starts and ends.
PAIR_OR_LIST = re.compile(
    r"""\([0-9]+, ?[0-9]+\)|(?:^|[\s=:(])(?:\[++\s*+(?:$|["'0-9(])|(?<== )\{\s*+$)"""
)
ITEM_OF_A_LIST = re.compile(r"[\[(]\s*+-?[0-9]++\s*+,|,\s*+-?[0-9]++\s*+\]")
HALF_A_PAIR = re.compile(r"[0-9]{1,3}[,;\t][^,;\t]+|[^,;\t]+[,;\t][0-9]{1,3}")
DATA_START = re.compile(r"[^][(){}]*[:=]|[^][(){}]*(?=[\[({])")
DATA_END = re.compile(r".*[])}](?=[^][(){}]*+\(?$)|.*\S(?=\s++(?:#|//|<-+|\()\s*+$)")
DECLARATION = re.compile(r"^[][\w\s<>:]{1,99}+=(?:\s*+new[][\w\s]++)?(?=\s*+\{)")
COMMENT = re.compile(r"\s*+(?:#++|//)\s++[^\W\d_]{3}")
COUNTING = re.compile(r"total|count|number|solutions|nodes|time", re.IGNORECASE)
GLANCE = 400
"""How many characters are enough to tell data from words."""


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
    gaps = re.split("[0-9]+", " ".join(text.split()))[1:-1] or [""]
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


def is_value(piece: str) -> bool:
    """Does this tell where a queen stands? Dots and dashes alone may be mere decoration."""
    has_queen = is_signs(piece) and QUEEN.search(piece)
    return bool(has_queen or NUMBER.fullmatch(piece) or SQUARE.fullmatch(piece))


def quoted(piece: str) -> str:
    """Show a piece of the user's text in a message, however long it is."""
    return repr(clip(piece, 20))


def data_among_words(line: str) -> str:
    """Return the data on a line that has words. A title has none.

    >>> data_among_words("Solution 2: [1, 3, 0, 2] is fine"), data_among_words("Solution 2 of 10")
    (' [1, 3, 0, 2]', '')
    """
    if COMMENT.match(line):
        return ""
    line = SIZE.sub("size", DECLARATION.sub("board =", line))
    words = WORD.findall(line)
    stretches = WORD.split(line)
    if value := _labeled_value(line):
        return value
    rich = [index for index, stretch in enumerate(stretches) if _looks_like_data(stretch)]
    if not rich and not _is_damaged(line, stretches):
        return ""
    if len(rich) == 1 and (data := _cut_out(stretches, rich[0])):
        return data
    culprit = words[min(rich[0], len(words) - 1) if rich else 0]
    raise ValueError(
        f"cannot read {quoted(culprit)} among the squares "
        "(a title needs a colon after it, or a line of its own that starts with #)"
    )


def _labeled_value(line: str) -> str | None:
    """`Solution: 25314` and `Queens: a2` hold data, and `Solutions: 14200` does not."""
    label, colon, value = line.strip().rpartition(":")
    value = value.strip(" ,")
    is_data = could_be_board(value) or SQUARE.fullmatch(value)
    return value if colon and is_data and not COUNTING.search(label) else None


def _looks_like_data(stretch: str) -> bool:
    sample = pieces(stretch[:GLANCE])
    signs = "".join(piece for piece in sample if is_signs(piece) and not piece.isdigit())
    return bool(
        sum(map(is_value, sample)) >= 3
        or sum(bool(SQUARE.fullmatch(piece)) for piece in sample) >= 2
        or (len(signs) >= 3 and QUEEN.search(signs))
        or PAIR_OR_LIST.search(stretch)
    )


def _is_damaged(line: str, stretches: list[str]) -> bool:
    """Is this more like a list with a word in it than a title with a number in it?"""
    values = sum(map(is_value, pieces(" ".join(stretches)[:GLANCE])))
    half_a_pair = HALF_A_PAIR.fullmatch(line) and not COUNTING.search(line)
    return bool(half_a_pair or ITEM_OF_A_LIST.search(line)) or values >= max(3, len(stretches))


def _cut_out(stretches: list[str], index: int) -> str | None:
    """Trim a stretch to its data, if a colon, a bracket or a comment sign shows where that is."""
    data = stretches[index]
    if index > 0:
        if not (start := DATA_START.match(data)):
            return None
        data = data[start.end() :]
    if index < len(stretches) - 1:
        if not (end := DATA_END.match(data)):
            return None
        data = end[0]
    return data
