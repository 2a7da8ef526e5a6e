"""The one place where bytes become text."""


def decode(data: bytes) -> str:
    """Read a file's bytes in whatever encoding it was saved, or raise `ValueError`."""
    from charset_normalizer import from_bytes  # late: `import nqueens_lib` must not need it

    if (best := from_bytes(data).best()) is None:
        raise ValueError("this is not a text file")
    return str(best)
