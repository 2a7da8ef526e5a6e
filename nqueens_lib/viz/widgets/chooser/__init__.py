"""A slider that chooses n for any function that draws with matplotlib."""

from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from typing import Any

import ipywidgets

from nqueens_lib import checks
from nqueens_lib.viz.home import is_page
from nqueens_lib.viz.svg import capture
from nqueens_lib.viz.widgets.base import page_output, still


class Chooser(ipywidgets.VBox):  # type: ignore[misc]
    """Show what `draw(n)` plots, under a slider that offers each n in `sizes`.

    In Jupyter, the kernel draws a picture when it is first chosen. For the published page, the
    build draws them all. `value` is the n to start at, and `name` is what the slider calls it.
    On paper there is no slider: `still` names the sizes to print side by side, if not just `value`.
    """

    def __init__(
        self,
        draw: Callable[[int], object],
        sizes: Iterable[int],
        *,
        value: int | None = None,
        name: str = "n",
        still: Iterable[int] = (),
    ) -> None:
        checks.instance(draw, Callable, "draw", "a function of n")
        offered = [checks.integer(n, "a size") for n in checks.items(sizes, "sizes", "integers")]
        if len(set(offered)) < 2:
            raise ValueError(f"a chooser needs at least two sizes, not {offered}")
        if value is not None and value not in offered:
            raise ValueError(f"value {value!r} is not among the sizes {offered}")
        self._printed = checks.items(still, "still", "integers")
        if not all(n in offered for n in self._printed):
            raise ValueError(f"still {self._printed!r:.60} must be among the sizes {offered}")
        self._picture_for = cache(lambda n: capture(lambda: draw(n)))
        self._slider = ipywidgets.SelectionSlider(
            options=[(f"{size:,}", size) for size in offered],
            value=offered[0] if value is None else value,
            description=checks.instance(name, str, "name", "a string"),
            continuous_update=False,  # Dragging must not queue a drawing for each n passed.
            style={"description_width": "initial"},
        )
        # New markup replaces the old in one step. An Output widget would blank in between.
        self._stage = ipywidgets.HTML(
            self._picture_for(self._slider.value), layout={"width": "100%", "margin": "0"}
        )
        self._slider.observe(self._redraw, "value")
        super().__init__([self._slider, self._stage], layout={"align_items": "center"})

    def _redraw(self, change: Any) -> None:
        try:
            self._stage.value = self._picture_for(change.new)
        except Exception as error:
            # Jupyter sends a callback's traceback to a log that few readers ever open.
            self._stage.value = escape(f"Could not draw {change.new}: {error!r}")
            raise

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if not is_page():
            return super()._repr_mimebundle_(**options)
        sizes = [size for _, size in self._slider.options]
        state = {
            "name": self._slider.description,
            "sizes": sizes,
            "index": self._slider.index,
            "pictures": [self._picture_for(size) for size in sizes],
        }
        return page_output("chooser", state, self._still())

    def _still(self) -> str:
        pictures = {n: self._picture_for(n) for n in self._printed}
        series = still("chooser", name=self._slider.description, pictures=pictures)
        markup = series if pictures else str(self._stage.value)
        # The still shares the page with its live twin, so it needs ids of its own.
        markup = markup.replace(' id="', ' id="still-')
        return markup.replace('href="#', 'href="#still-').replace("url(#", "url(#still-")

    def __repr__(self) -> str:
        return "<Chooser: run this cell in Jupyter to see it>"
