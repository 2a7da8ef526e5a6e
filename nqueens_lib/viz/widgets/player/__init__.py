"""The player, which replays a run one step at a time."""

from typing import TYPE_CHECKING

from nqueens_lib.optional import on_demand

if TYPE_CHECKING:
    from nqueens_lib.viz.widgets.player.widget import *  # noqa: F403
else:
    # The widgets need anywidget. `page`, which saves a player as one file, does not.
    __getattr__, __dir__ = on_demand(__name__, "widget")
