"""Break code where it still reads well: a long line under its beginning, a short phrase nowhere."""

import re
from html import unescape
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

# Pygments closes every span at the end of a line, so its lines can be wrapped one by one.
HIGHLIGHTED = re.compile(r"(?<=<pre><span></span>).*?(?=\n?</pre>)", re.DOTALL)
INLINE = re.compile(r'<code class="(?P<rest>docutils literal[^>]*>(?P<inner>.*?)</code>)')
SHORT = 24  # characters, which fit any phone
TAG = re.compile(r"<[^>]*>")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", mark_lines)
    return {"parallel_read_safe": True}


def mark_lines(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    if "body" in context:
        context["body"] = HIGHLIGHTED.sub(
            lambda code: "\n".join(map(with_indent, code[0].split("\n"))), context["body"]
        )
        context["body"] = INLINE.sub(whole_if_short, context["body"])


def whole_if_short(code: re.Match[str]) -> str:
    is_short = len(unescape(TAG.sub("", code["inner"]))) <= SHORT
    return f'<code class="short {code["rest"]}' if is_short else code[0]


def with_indent(line: str) -> str:
    """Tell the style sheet how far a line is indented."""
    text = TAG.sub("", line).expandtabs(4)
    indent = len(text) - len(text.lstrip())
    return f'<span class="line" style="--indent:{indent}ch">{line}</span>' if text else line
