"""Give the search page the text of every page. Sphinx's index has no phrases and no symbols."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

SCRIPT = "search-text.js"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", link)
    app.connect("build-finished", write)
    return {"parallel_read_safe": True}


def link(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    if page == "search":
        app.add_js_file(SCRIPT)


def write(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.name == "html":
        texts = {page: text_of(app.env.get_doctree(page)) for page in sorted(app.env.found_docs)}
        script = f"window.searchText = {json.dumps(texts)};\n"
        Path(app.outdir, "_static", SCRIPT).write_text(script, encoding="utf-8")


def text_of(tree: nodes.document) -> str:
    blocks = tree.findall(nodes.TextElement)
    kinds = (nodes.paragraph, nodes.title, nodes.literal_block, nodes.math_block)
    return "\n".join(block.astext() for block in blocks if isinstance(block, kinds))
