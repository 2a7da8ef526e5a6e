"""The figures and widgets that the chapters use. They need the extra `notebooks`."""

from typing import TYPE_CHECKING

from nqueens_lib.optional import on_demand

if TYPE_CHECKING:
    from nqueens_lib.viz.public import *  # noqa: F403
else:
    # `nqueens watch --html` uses the widgets' scripts, and must work without that extra.
    __getattr__, __dir__ = on_demand(__name__, "public")
