"""Show each notebook in book/slides as a reveal.js deck, cut by its slideshow metadata."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
import npm_assets
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

HERE = Path(__file__).parent
DECKS = "book/slides/"
REVEAL_SCRIPTS = ["dist/reveal.js", "dist/plugin/notes.js"]
REVEAL_STYLE = "dist/reveal.css"

MARK = re.compile(r"<!-- slide_type: (\S+) -->")
SECTION_TAG = re.compile(r"</?section\b[^>]*>")
SECTION_ID = re.compile(r'<section\b[^>]* id="([^"]+)"')


@dataclass
class Slide:
    """A slide's HTML. The first step is there at once, and each of the others comes on a click."""

    anchor: str | None
    steps: list[str] = field(default_factory=lambda: [""])
    notes: str = ""


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", add_files)
    app.connect("source-read", mark_cells)
    app.connect("html-page-context", show_as_deck, priority=950)  # Once the body is final.
    return {"parallel_read_safe": True}


def add_files(app: Sphinx, config: Config) -> None:
    config.templates_path.append(str(HERE))
    config.html_static_path += [str(HERE / "slides.js"), str(HERE / "slides.css")]


def mark_cells(app: Sphinx, page: str, source: list[str]) -> None:
    """Put each cell's slide type before it, as a comment. Its metadata would not reach the HTML."""
    if not page.startswith(DECKS):
        return
    notebook = nbformat.reads(source[0], as_version=4)
    cells, notebook.cells = notebook.cells, []
    for cell in cells:
        kind = cell.metadata.get("slideshow", {}).get("slide_type") or "-"
        notebook.cells += [nbformat.v4.new_markdown_cell(f"<!-- slide_type: {kind} -->"), cell]
    source[0] = nbformat.writes(notebook)
    app.env.metadata[page]["nosearch"] = True  # A search should lead to the chapter.


def show_as_deck(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> str | None:
    if not page.startswith(DECKS):
        return None
    reveal = npm_assets.provide(app, "reveal.js", [*REVEAL_SCRIPTS, REVEAL_STYLE, "LICENSE"])
    for script in [*(f"{reveal}/{name}" for name in REVEAL_SCRIPTS), "slides.js"]:
        app.add_js_file(script, loading_method="defer", priority=900)
    # Its rules for paper would undo the slides' layout.
    app.add_css_file(f"{reveal}/{REVEAL_STYLE}", media="screen")
    app.add_css_file("slides.css", priority=900)
    for key in ("script_files", "css_files"):
        context[key][:] = filter(is_for_decks, context[key])
    context["slides"] = cut_into_slides(context["body"])
    return "slides.html"


def is_for_decks(asset: Any) -> bool:
    """Leave out the theme's scripts and style sheets, which expect the theme's page."""
    ours = ("vendor/", npm_assets.CDN, "widgets.", "slides.", "pygments.", "nq-python")
    return any(name in f"{asset.filename} {asset.attributes.get('id')}" for name in ours)


def cut_into_slides(body: str) -> list[Slide]:
    """A subslide is a slide like any other, since a remote has only forward and back."""
    _, *parts = MARK.split(body)
    slides: list[Slide] = []
    for kind, cell in zip(parts[::2], parts[1::2], strict=True):
        if kind == "skip":
            continue
        if kind in ("slide", "subslide") or not slides:
            heading = SECTION_ID.search(cell)
            slides.append(Slide(heading[1] if heading else None))
        html = SECTION_TAG.sub("", cell)  # Sphinx's sections run across cells.
        if kind == "notes":
            slides[-1].notes += html
        elif kind == "fragment":
            slides[-1].steps.append(html)
        else:
            slides[-1].steps[-1] += html
    return slides
