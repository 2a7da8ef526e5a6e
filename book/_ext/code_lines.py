"""Let a long line of code wrap under its own beginning, so that no end is ever out of sight."""

import re
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

# Pygments closes every span at the end of a line, so its lines can be wrapped one by one.
HIGHLIGHTED = re.compile(r"(?<=<pre><span></span>).*?(?=\n?</pre>)", re.DOTALL)
TAG = re.compile(r"<[^>]*>")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", mark_lines)
    return {"parallel_read_safe": True}


def mark_lines(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    if "body" in context:
        context["body"] = HIGHLIGHTED.sub(
            lambda code: "\n".join(map(with_indent, code[0].split("\n"))), context["body"]
        )


def with_indent(line: str) -> str:
    """Tell the style sheet how far a line is indented."""
    text = TAG.sub("", line).expandtabs(4)
    indent = len(text) - len(text.lstrip())
    return f'<span class="line" style="--indent:{indent}ch">{line}</span>' if text else line
