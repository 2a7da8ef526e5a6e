"""Let the reader edit, run and watch the code cells that are tagged `editable`."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from nqueens_lib.viz.widgets.base import page_output


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("doctree-resolved", add_editors)
    return {"parallel_read_safe": True}


def add_editors(app: Sphinx, tree: nodes.document, page: str) -> None:
    """End each such cell with the widget `cell`, which knows the cell's source."""
    for cell in tree.findall(nodes.container):
        if "tag_editable" in cell["classes"]:
            source = next(cell.findall(nodes.literal_block)).astext()
            widget = page_output("cell", {"source": source}, "")["text/html"]
            cell.append(nodes.raw("", widget, format="html"))
