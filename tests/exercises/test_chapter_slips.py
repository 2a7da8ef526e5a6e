"""Chapters 15 and 16 invite the reader to make a slip, and tell what comes out."""

import nbformat
import pytest

from tests import ROOT
from tests.specimens.tools import edited

CELLS = [
    cell.source
    for page in ("15-choosing", "16-strings-and-grids")
    for cell in nbformat.read(ROOT / f"book/{page}.ipynb", as_version=4).cells
    if "editable" in cell.metadata.get("tags", [])
]


def output_after(old, new):
    (source,) = (cell for cell in CELLS if old in cell)
    body, _, last = edited(source, (old, new)).rpartition("\n")
    names = {}
    exec(body, names)
    return eval(last.removeprefix("print"), names)


def test_passing_down_the_start_in_place_of_the_index():
    loop = "range(start, len(letters)):\n            path.append(letters[index])  # choose\n"
    found = output_after(f"{loop}            extend(index", f"{loop}            extend(start")
    assert {"bb", "bc", "cb"} <= set(found)


def test_skipping_duplicates_without_sorting():
    found = output_after("sorted(letters)", "letters")
    assert found.count("b") == 2
    assert {"ab", "ba"} <= set(found)


def test_skipping_duplicates_at_every_depth():
    assert output_after("index > start", "index > 0") == ["", "a", "ab", "b"]


def test_growing_a_string_in_place():
    with pytest.raises(IndexError):
        output_after("extend(path + letter)", "path += letter; extend(path)")


def test_leaving_a_mark_on_the_grid():
    assert output_after("on_path.remove((row, col))", "pass") is False
