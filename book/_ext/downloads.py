"""What readers take away: the wheel, notebooks, the PDF and the EPUB, and a way to Colab."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.wheel import WheelBuilder
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from nqueens_lib.book_files import ADDRESS_FILE, book_folder, public_address
from nqueens_lib.editions import edition, install_line, with_wheel

REPOSITORY_VARIABLE = "NQUEENS_REPOSITORY"
# Colab opens notebooks from GitHub only, so the workflow pushes the readers' edition to a branch.
COLAB = "https://colab.research.google.com/github/{repository}/blob/notebooks/{name}.ipynb"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("source-read", name_the_wheel)
    app.connect("html-page-context", link_colab, priority=600)  # After the theme's own buttons.
    app.connect("html-page-context", offer_ebooks, priority=600)
    app.connect("build-finished", add_files)
    return {"parallel_read_safe": True}


def name_the_wheel(app: Sphinx, page: str, source: list[str]) -> None:
    if page == "book/setup":
        source[0] = re.sub("(?m)^%pip .*", install_line(), with_wheel(source[0]))


def link_colab(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    repository = os.environ.get(REPOSITORY_VARIABLE)
    if not (repository and public_address() and context.get("page_source_suffix") == ".ipynb"):
        return
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", repository):
        raise ValueError(f"{REPOSITORY_VARIABLE} must be like owner/name, not {repository!r}")
    url = COLAB.format(repository=repository, name=Path(page).name)
    words = {"text": "Open in Colab", "tooltip": "Open in Colab", "label": "colab"}
    context["header_buttons"].insert(
        0, {"type": "link", "url": url, "icon": "fas fa-play", **words}
    )


def ebooks(app: Sphinx) -> list[Path]:
    """Return those that `make pdf` and `make epub` have made."""
    return sorted(Path(app.outdir).glob("n-queens.*"), reverse=True)


def offer_ebooks(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Link the PDF and the EPUB in the download menu and the footer."""
    addresses = {
        path.suffix[1:].upper(): context["pathto"](path.name, resource=True) for path in ebooks(app)
    }
    for menu in context["header_buttons"]:
        if menu.get("label") == "download-buttons":
            # The theme calls this one ".pdf", which would pass for the book's.
            menu["buttons"][-1].update(text="Print", tooltip="Print this page", icon="fas fa-print")
            menu["buttons"] += [
                {"type": "link", "url": url, "text": f"Whole book, {kind}", "icon": "fas fa-book"}
                for kind, url in addresses.items()
            ]
    if addresses:
        links = (f'<a href="{url}" download>{kind}</a>' for kind, url in addresses.items())
        context["theme_extra_footer"] = f"Download the whole book as {' or '.join(links)}."


def add_files(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.name == "html":
        add_wheel(Path(app.outdir, "_static"))
        add_notebooks(Path(app.outdir, "_sources", "book"))


def add_wheel(static: Path) -> None:
    """Call the build backend directly: a front end would download a copy of it first."""
    for outdated in static.glob("nqueens_lib-*.whl"):
        outdated.unlink()
    builder = WheelBuilder(str(book_folder().parent))
    with TemporaryDirectory() as scratch:
        if address := public_address():  # So that notebooks written by this copy can install it.
            Path(scratch, ADDRESS_FILE).write_text(address, encoding="utf-8")
            builder.config.force_include[str(Path(scratch, ADDRESS_FILE))] = (
                f"nqueens_lib/{ADDRESS_FILE}"
            )
        list(builder.build(directory=str(static), versions=["standard"]))


def add_notebooks(sources: Path) -> None:
    """Put the readers' edition behind each page's download button, in place of the authors'."""
    for name, content in edition(book_folder()).items():
        if (sources / name).exists():
            (sources / name).write_bytes(content)
