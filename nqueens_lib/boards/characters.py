"""Undo what editors, blogs and `print` do to the characters of a board."""

import codecs
import re
import unicodedata
from contextlib import suppress

MAX_BYTES = 10_000_000

QUEENS = "Qq♛♕👑"
EMPTIES = ".-_0·∙⋅・□■▢◻◼⬜⬛░▒"
EITHER = "Xx×Oo*#•●○1"
"""Signs that some people use for a queen, and others for an empty square."""
SIGNS = QUEENS + EMPTIES + EITHER

PLAIN = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u2018\u2019\u201a`", "'")
    | dict.fromkeys("\u2010\u2013\u2014\u2212─━═", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝┏┳┓┣╋┫┗┻┛╭╮╰╯", "+")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a", "")
)
TERMINAL_COLOR = re.compile(r"\x1b\[[\d;]{0,20}m")
NUMPY_SCALAR = re.compile(r"\bnp\.\w{1,9}\(([^][()\n]{1,20})\)")
NUMPY_TYPE = re.compile(r",\s{0,40}dtype=['\"<\w.]{1,20}")
FULL_STOP = re.compile(r"(?<=[\s,][a-zA-Z0-9][0-9]|[0-9,] [0-9])\.(?=[ \t\r]*+$)", re.MULTILINE)
ROW_AND_COLUMN = re.compile(
    r"\b(?:(row)|col(?:umn)?)[ =:]{0,3}(\d{1,9})\b[^\d\n]{1,20}?"
    r"\b(?(1)col(?:umn)?|row)[ =:]{0,3}(\d{1,9})\b\.?",
    re.IGNORECASE,
)
BOOLEAN = re.compile(r"\b(?:(true)|false)\b", re.IGNORECASE)
WHOLE_FLOAT = re.compile(
    r"(?<![\w.])(\d{1,9})\.(?:0{1,20}(?:[eE]\+00)?(?![\w.])|(?=,? {0,4}[01]\.|[],]))"
)


def lines_of(text: str | bytes) -> list[str]:
    """Split a text into lines of plain characters."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"boards are read from a string or bytes, not {type(text).__name__}")
    if len(text) > MAX_BYTES:
        raise ValueError(f"the text is longer than the limit of {MAX_BYTES // 10**6} MB")
    text = decode(text) if isinstance(text, bytes) else text
    if "\0" in text:
        raise ValueError("this is not plain text: it holds a NUL character")
    # NFKC gives back the three dots that a blog has joined into an ellipsis.
    text = unicodedata.normalize("NFKC", text).translate(PLAIN).replace("\\n", "\n")
    return _without_wrapping(text).splitlines()


def decode(data: bytes) -> str:
    """Decode UTF-8, the UTF-16 of PowerShell and Notepad, or Windows' older code page."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.count(0) > len(data) // 5:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise ValueError(f"this is not plain text in {' or '.join(encodings)}: save it as UTF-8")


def _without_wrapping(text: str) -> str:
    """Reduce the values that programs print to the numbers that they stand for.

    >>> _without_wrapping("[np.int64(3), 2.0, True] array([0., 1.], dtype=float32) col 3, row 1")
    '[3, 2, 1] array([0, 1]) (1, 3)'
    """
    text = NUMPY_SCALAR.sub(r"\1", NUMPY_TYPE.sub("", TERMINAL_COLOR.sub("", text)))
    text = FULL_STOP.sub("", WHOLE_FLOAT.sub(r"\1", text)) if "." in text else text
    text = ROW_AND_COLUMN.sub(lambda at: at.expand(r"(\2, \3)" if at[1] else r"(\3, \2)"), text)
    return BOOLEAN.sub(lambda found: "1" if found[1] else "0", text)
