"""The library of the N-Queens book.

>>> import nqueens_lib as nq
>>> nq.count(8)
92
>>> nq.to_rows(next(nq.solutions(4)))
['.Q..', '...Q', 'Q...', '..Q.']

Importing it takes only the standard library, so the same code runs in a reader's browser.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__version__ = "1.1.0"

if TYPE_CHECKING:
    from nqueens_lib.api import *  # noqa: F403
else:
    # The judge's child process and the page's worker need few of the names, and must start quickly.

    def __getattr__(name: str) -> object:
        if name.isidentifier() and find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        api = import_module(f"{__name__}.api")
        if name not in ("__all__", *api.__all__):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(api, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})


def load_ipython_extension(shell: object) -> None:
    """`%load_ext nqueens_lib` adds `%%judge` and `%%watch`, and shows figures as the book does."""
    from nqueens_lib.viz.notebook import prepare

    prepare(shell)
