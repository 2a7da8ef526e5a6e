"""Tell a search that fills columns from one that fills rows. Their lists of choices look alike."""

from collections.abc import Sequence
from functools import lru_cache

from nqueens_lib.engine.tracing.boards.choosing import NODES
from nqueens_lib.engine.tracing.boards.decoders import Queens, on_grid
from nqueens_lib.engine.tracing.boards.readings import Reading
from nqueens_lib.engine.tracing.run import Run
from nqueens_lib.engine.tracing.saves import Saves

ROW_NAMES = ("row", "r", "rank")


def goes_by_columns(
    run: Run, saves: Saves, n: int, offered: Sequence[Reading], chosen: Sequence[Queens]
) -> bool:
    """Ask the program's grids, or else the name of its loop variable."""
    returned = run.returned
    items = returned if len(returned) == len(saves.all) else [save.item for save in saves.all]
    pairs = [
        (chosen[save.step], on_grid(item, n, "Q"))
        for save, item in zip(saves.all, items, strict=True)
    ]
    grids = {reading.name for reading in offered if reading.form == "grid"}
    for node in run.tree.nodes[1:NODES]:
        values = filter(None, (run.tree.variable(name, node.first) for name in grids))
        pairs += [(chosen[node.first], on_grid(value.plain, n, "Q")) for value in values]
    lead = sum((transposed(own) <= grid) - (own <= grid) for own, grid in pairs if grid)
    loop = next((reading.name for reading in offered if reading.form == "choices"), "")
    return lead > 0 if lead else loop in ROW_NAMES


@lru_cache(4096)
def transposed(queens: Queens) -> Queens:
    """Swap rows and columns."""
    return frozenset((col, row) for row, col in queens)
