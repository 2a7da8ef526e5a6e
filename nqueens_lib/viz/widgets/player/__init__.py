"""The player, which replays a run one step at a time."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Player", "RecordingPlayer"]

if TYPE_CHECKING:
    from nqueens_lib.viz.widgets.player.widget import Player, RecordingPlayer
else:
    # The widgets need anywidget. `page`, which saves a player as one file, does not.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.widget"), name)
