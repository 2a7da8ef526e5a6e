"""A box that reads a pasted board and names its conflicts (chapter 13)."""

from typing import Any

import traitlets

from nqueens_lib.boards.report import answer
from nqueens_lib.viz.plots.board import plot_board
from nqueens_lib.viz.svg import capture
from nqueens_lib.viz.widgets.base import AskingWidget, still

EXAMPLES = {
    "LeetCode": '[".Q....", "...Q..", ".....Q", "Q.....", "....Q.", "..Q..."]',
    "Grid": "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    "Columns": "[0, 2, 4, 1, 3]\n[0, 3, 1, 2, 4]",
    "Chess": "a8 e7 h6 f5 c4 g3 b2 d1",
}


class PasteBox(AskingWidget):
    """A box for any text that `read_boards` reads. It draws the boards and names their conflicts.

    In Jupyter the kernel reads the text. In the published page, Python in the browser does.
    """

    _kind = "paste-box"
    _examples = traitlets.List(traitlets.Dict()).tag(sync=True)

    def __init__(self) -> None:
        # The examples bring their answers, so that a page can show them without starting Python.
        examples = [
            {"label": label, "text": text, "answer": answer(text)}
            for label, text in EXAMPLES.items()
        ]
        super().__init__(_examples=examples)

    def _answer(self, text: str) -> dict[str, Any]:
        return answer(text)

    def _still(self) -> str:
        example = self._examples[0]
        [board] = example["answer"]["boards"]
        picture = capture(lambda: plot_board(board["queens"], n=board["n"]))
        return still(self._kind, text=example["text"], picture=picture, board=board)
