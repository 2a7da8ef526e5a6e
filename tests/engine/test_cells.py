"""The book's `editable` cells, as the page runs them: with no other cell before them."""

import nbformat
import pytest

from nqueens_lib.engine.cells import run_cell
from nqueens_lib.engine.limits import Timekeeper
from tests.book.pages import NOTEBOOKS


def editable(path):
    cells = nbformat.read(path, as_version=4).cells
    return [cell.source for cell in cells if "editable" in cell.metadata.get("tags", [])]


@pytest.mark.parametrize("path", [*filter(editable, NOTEBOOKS)], ids=lambda path: path.stem)
def test_each_runs_after_the_earlier_ones_alone(path):
    sources = editable(path)
    for index, source in enumerate(sources):
        assert "viz" not in source
        result = run_cell(source, None, Timekeeper(), earlier=sources[:index])
        assert isinstance(result, dict), result
