"""Turn a file's bytes into text, however it was saved."""

import codecs
from typing import BinaryIO


def read_text(file: BinaryIO, limit: int) -> str:
    """Read up to `limit` bytes of text. Raise `ValueError` for more, or for what is not text."""
    data = file.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"the file is above the limit of {limit // 10**6} MB")
    # Code is ASCII, so a wrong guess can garble only comments and messages.
    text = data.decode(encoding_of(data), errors="replace")
    if "\0" in text:
        raise ValueError("the file is not plain text")
    return text.removeprefix("\ufeff")


def encoding_of(data: bytes) -> str:
    """Choose UTF-8, UTF-16 or Windows' legacy encoding. Each keeps a byte order mark as text."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:4:2] == b"\0\0":
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or data[0:4:2] == b"\0\0":
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
