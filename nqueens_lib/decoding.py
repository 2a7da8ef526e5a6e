"""The one place where bytes become text."""

import re
from collections.abc import Sequence
from pathlib import Path

# A few accented names fit dozens of code pages, so we offer only those that editors and Excel save.
WESTERN = ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")
USUAL = (*WESTERN, "mac_roman", "cp1251", "cp932", "gb18030")


def encoding_of(data: bytes, *, among: Sequence[str] = USUAL) -> str:
    """Name the encoding that a file was saved in, or raise `ValueError` if it is not text."""
    if b"\0" not in data and data.decode(errors="ignore").encode() == data:
        return "utf_8"  # No text is valid UTF-8 by accident, however odd it looks.
    from charset_normalizer import from_bytes  # late: `import nqueens_lib` must not need it

    best = from_bytes(data, cp_isolation=list(among), threshold=1).best()
    if best is None or "\0" in str(best):
        raise ValueError("the file is not plain text")
    return best.encoding


def decode(data: bytes, *, among: Sequence[str] = USUAL) -> str:
    r"""Read a file's bytes, without a byte order mark and with `\n` as every line's end.

    It is UTF-8, or one of the encodings `among`. Text without words needs a short list.

    >>> decode("Zoë\r\n".encode("utf-16"))
    'Zoë\n'
    """
    return re.sub(r"\r\n?", "\n", data.decode(encoding_of(data, among=among)).lstrip("\ufeff"))


def read_text(path: Path, limit: int) -> str:
    """Read a file of up to `limit` bytes. Raise a `ValueError` that names it if that fails."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    try:
        if len(data) > limit:
            raise ValueError(f"the file is above the limit of {limit // 10**6} MB")
        return decode(data)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
