"""The player as a widget: of one of the book's solvers, or of any recording."""

from typing import Any

import traitlets

from nqueens_lib import checks
from nqueens_lib.api.recording import Recording
from nqueens_lib.puzzles.queens.narrated import SOLVERS, narrate
from nqueens_lib.viz.widgets.base import Widget
from nqueens_lib.viz.widgets.player.page import state_of
from nqueens_lib.viz.widgets.player.still import still

__all__ = ["Player", "RecordingPlayer"]

SIZES = range(1, 9)
FIRST_SIZE = 4


class _Replay(Widget):
    _kind = "player"
    _recording: Any = traitlets.Dict().tag(sync=True)

    def _still(self) -> str:
        return still(self._recording["runs"][self._recording["first"]])


class RecordingPlayer(_Replay):
    """Replay a recording, as `nq.watch` returns it. It opens at `step`, counted from 0."""

    def __init__(self, recording: Recording, *, step: int = 0) -> None:
        super().__init__(_recording=state_of(recording) | {"step": checks.integer(step, "step")})


class Player(_Replay):
    """Step through a search, with the board, the source, the call stack and the tree in step.

    `method` is "scan", "diagonals" or "bitmask". The reader chooses n from 1 to 8. The steps are
    recorded from the solver itself: all of them up to n = 6, and above that to the first solution.
    """

    def __init__(self, method: str) -> None:
        checks.choice(method, SOLVERS, "method")
        runs = {str(n): narrate(method, n) for n in SIZES}
        super().__init__(_recording={"runs": runs, "first": str(FIRST_SIZE)})
