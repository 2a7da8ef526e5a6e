"""Turn the folds that hold a starter or an answer in each language into tabs.

tools/sync_exercises.py writes the folds, which JupyterLab shows as they are. Without a script, as
in the e-books, each language stands under its name.
"""

import re
from collections.abc import Iterator
from html import escape
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from nqueens_lib.editions import WHEEL
from nqueens_lib.engine.languages.compiled import cpp, go, java
from nqueens_lib.viz.widgets.bundle import holder

FOLD = (
    r'<details data-language="(?P<language>[^"]+)"[^>]*>'
    r"<summary>(?P<title>.*?)</summary>(?P<body>(?s:.*?))</details>\s*"
)
COMPILERS = {"java": java.INSTALL, "cpp": cpp.INSTALL, "go": go.INSTALL}
JUDGE = re.compile(r"nqueens judge Solution\.(java|cpp|go)")
BLOCK = (  # as Sphinx writes one
    '<p>{}:</p><div class="highlight-text notranslate"><div class="highlight">'
    "<pre><span></span>{}</pre></div></div>"
)
ADDRESS = f'<span data-path="../_static/{WHEEL}">./{WHEEL}</span>'


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", add_tabs, priority=400)  # before code_lines
    return {"parallel_read_safe": True}


def add_tabs(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    if "body" in context:
        context["body"] = re.sub(f"(?:{FOLD})+", group, context["body"])


def group(folds: re.Match[str]) -> str:
    tabs = holder("languages", {}, "")
    return f'<div class="nq-languages">{tabs}{re.sub(FOLD, panel, folds[0])}</div>'


def panel(fold: re.Match[str]) -> str:
    title = f'<p class="nq-language"><strong>{fold["title"]}</strong></p>'
    judge = JUDGE.search(re.sub("<[^>]*>", "", fold["body"]))
    setup = first_time(judge[0], COMPILERS[judge[1]]) if judge else ""
    return f'<div data-language="{fold["language"]}">{title}{fold["body"]}{setup}</div>'


def first_time(judge: str, compiler: dict[str, str]) -> str:
    """Write a fold with every command, from nothing installed to a verdict."""
    blocks = "".join(
        BLOCK.format(system, escape(lines)) for system, lines in commands(judge, compiler)
    )
    return (
        '<div class="on-screen"><details><summary>Nothing installed yet?</summary>'
        "<p>Open a terminal in the folder that holds your answer, and run these lines. Next time, "
        f"you need only the last one.</p>{blocks.replace(WHEEL, ADDRESS)}</details></div>"
    )


def commands(judge: str, compiler: dict[str, str]) -> Iterator[tuple[str, str]]:
    unix = f'python3 -m venv .venv\n.venv/bin/pip install "{WHEEL}"\n.venv/bin/{judge}'
    windows = unix.replace("python3 -m", "py -m").replace("/bin/", "\\Scripts\\")
    yield (
        "On Debian 12, Ubuntu 24.04 or later",
        f"sudo apt update && {compiler['linux']} python3-venv\n{unix}",
    )
    yield "On macOS, with Homebrew", f"brew install python\n{compiler['darwin']}\n{unix}"
    yield (
        "On Windows, where you must open a new terminal after the second line",
        f"winget install Python.Python.3.13\n{compiler['win32']}\n{windows}",
    )
