"""Let a chapter go on without a package that some computers cannot have."""

from importlib import import_module


def available(package: str) -> bool:
    """Can this package be imported? If not, tell the reader why, and how to install it."""
    try:
        import_module(package)
    except ImportError as error:
        print(
            f"This section's code is skipped, because it needs {package} ({error}).\n"
            f"To install it, run this in a notebook's cell: %pip install {package}\n"
            "Then restart the kernel. If pip finds no version for your computer,\n"
            "read on: the rest of the chapter runs without it."
        )
        return False
    return True
