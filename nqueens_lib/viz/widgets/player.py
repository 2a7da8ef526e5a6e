"""The player, which replays a solver's search one step at a time (chapters 3 to 5)."""

from html import escape
from typing import Any

import traitlets

from nqueens_lib import checks
from nqueens_lib.tracing.questions import questions
from nqueens_lib.tracing.recording import SOLVERS, Trace, record, source_of
from nqueens_lib.viz.plots.board import plot_board
from nqueens_lib.viz.svg import capture
from nqueens_lib.viz.widgets.base import Widget
from nqueens_lib.viz.widgets.packing import pack_records, pack_tree
from nqueens_lib.viz.widgets.player_code import listed_code

SIZES = range(1, 9)
FIRST_SIZE = 4


class Player(Widget):
    """Step through a search, with the board, the source, the call stack and the tree in step.

    `method` is "scan", "diagonals" or "bitmask". The reader chooses n from 1 to 8. The steps are
    recorded from the solver itself: all of them up to n = 6, and above that to the first solution.
    """

    _kind = "player"
    _recording = traitlets.Dict().tag(sync=True)

    def __init__(self, method: str) -> None:
        checks.choice(method, SOLVERS, "method")
        source = source_of(method)
        traces = {n: record(method, source, n) for n in SIZES}
        recording = {
            "method": method,
            "code": listed_code(source),
            "firstSize": FIRST_SIZE,
            "traces": {str(n): _packed(trace) for n, trace in traces.items()},
        }
        super().__init__(_recording=recording)
        self._first_trace = traces[FIRST_SIZE]

    def _still(self) -> str:
        step = next(step for step in self._first_trace.steps if step.action == "dead-end")
        crossed = [attack.square for attack in step.attacks]
        picture = capture(lambda: plot_board(step.board, n=FIRST_SIZE, blocked=crossed))
        return f"{picture}<p>One step from the player. {escape(step.sentence)}</p>"


def _packed(trace: Trace) -> dict[str, Any]:
    asked = questions(trace.steps, trace.n)
    records = [
        vars(step) | {"question": vars(asked[index]) if index in asked else None}
        for index, step in enumerate(trace.steps)
    ]
    return {
        "steps": pack_records(records),
        "tree": pack_tree(trace.nodes),
        "isWhole": trace.is_whole,
    }
