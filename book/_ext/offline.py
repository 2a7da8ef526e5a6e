"""Let a browser install the book, and keep its files. See `_static/offline.js`."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from nqueens_lib.viz.canvas import queen_outline
from nqueens_lib.viz.style import COLORS

MANIFEST = "offline.json"
WORKER = Path(__file__).with_name("offline-worker.js")
UNUSED = {"", ".map", ".ttf", ".po", ".mo", ".inv", ".txt"}
"""The endings of files that no page asks for or links to."""
ICON_SIZES = (192, 512)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_js_file("offline.js", loading_method="defer")
    app.connect("html-page-context", link_app)
    app.connect("build-finished", list_files, priority=900)  # Once every file is in place.
    return {"parallel_read_safe": True}


def link_app(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    links = {"manifest": "app.webmanifest", "apple-touch-icon": f"icon-{ICON_SIZES[0]}.png"}
    for relation, name in links.items():
        address = context["pathto"](f"_static/{name}", resource=True)
        context["metatags"] = (
            f'{context.get("metatags", "")}<link rel="{relation}" href="{address}">'
        )


def draw_icons(static: Path) -> None:
    """Draw the icons that app.webmanifest names, with a margin that a phone may cut off."""
    figure = Figure(figsize=(1, 1), facecolor=COLORS["light-square"])
    ax = figure.add_axes((0.1, 0.1, 0.8, 0.8), ylim=(1, 0))
    ax.add_patch(PathPatch(queen_outline(), color=COLORS["queen"], linewidth=0))
    ax.set_axis_off()
    for size in ICON_SIZES:
        figure.savefig(static / f"icon-{size}.png", dpi=size)


def list_files(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.name == "html":
        # A service worker can serve only what is below it.
        shutil.copyfile(WORKER, Path(app.outdir, WORKER.name))
        draw_icons(Path(app.outdir, "_static"))
        write_manifest(Path(app.outdir))


def write_manifest(site: Path) -> None:
    """Give each file's size and checksum, so that a newer edition costs only what has changed."""
    files = {}
    for path in sorted(site.rglob("*")):
        if (
            path.is_file()
            and path.suffix not in UNUSED
            and path.name not in (MANIFEST, WORKER.name)
        ):
            content = path.read_bytes()
            files[path.relative_to(site).as_posix()] = {"bytes": len(content), "sum": _sum(content)}
    manifest = {
        "edition": _sum(json.dumps(files).encode()),
        "hasPython": any(name.endswith(".wasm") for name in files),
        "files": files,
    }
    (site / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")


def _sum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
