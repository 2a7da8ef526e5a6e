"""List the site's files, so that a reader's browser can keep them. See `_static/offline.js`."""

import hashlib
import json
import shutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

MANIFEST = "offline.json"
WORKER = Path(__file__).with_name("offline-worker.js")
NEEDED = {
    ".html",
    ".js",
    ".mjs",
    ".css",
    ".json",
    ".wasm",
    ".zip",
    ".svg",
    ".png",
    ".woff",
    ".woff2",
}


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_js_file("offline.js", loading_method="defer")
    app.connect("build-finished", list_files, priority=900)  # Once every file is in place.
    return {"parallel_read_safe": True}


def list_files(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.name == "html":
        # A service worker can serve only what is below it.
        shutil.copyfile(WORKER, Path(app.outdir, WORKER.name))
        write_manifest(Path(app.outdir))


def write_manifest(site: Path) -> None:
    """Give each file's size and checksum, so that a newer edition costs only what has changed."""
    files = {}
    for path in sorted(site.rglob("*")):
        if path.is_file() and path.suffix in NEEDED and path.name not in (MANIFEST, WORKER.name):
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
