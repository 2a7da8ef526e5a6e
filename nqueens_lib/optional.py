"""Import only what is needed, and go on without a package that some computers cannot have."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec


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


def on_demand(package: str, names: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """Make a package's `__getattr__` and `__dir__`, which import the module `names` late."""

    def attribute(name: str) -> object:
        if name.isidentifier() and find_spec(f"{package}.{name}"):
            return import_module(f"{package}.{name}")
        public = import_module(f"{package}.{names}")
        if name not in ("__all__", *public.__all__):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return vars(import_module(package)).setdefault(name, getattr(public, name))

    def attributes() -> list[str]:
        return sorted({*vars(import_module(package)), *import_module(package).__all__})

    return attribute, attributes
