"""An editor in which any Python program can be watched, with examples to start from."""

from html import escape
from typing import Any

import traitlets

from nqueens_lib.viz.widgets.base import AskingWidget


class WatchBox(AskingWidget):
    """Each example has a `title`, its `code`, and the `function`, `call` and `expect` to watch."""

    _kind = "watch-box"
    _examples = traitlets.List(traitlets.Dict()).tag(sync=True)

    def __init__(self, *examples: dict[str, Any]) -> None:
        super().__init__(_examples=list(examples))

    def _still(self) -> str:
        titles = escape(", ".join(example["title"] for example in self._examples))
        return f"<p>On a screen, an editor stands here, with these examples: {titles}.</p>"
