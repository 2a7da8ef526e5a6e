"""Give the pages that have exercises a code editor (Ace) and a Python to run on (Pyodide)."""

import json
import shutil
import subprocess
import zipfile
import zlib
from functools import partial
from pathlib import Path
from typing import Any

import npm_assets
from language_tabs import COMPILERS, commands
from sphinx.application import Sphinx

import nqueens_lib
from nqueens_lib.editions import WHEEL

ACE = ["src-min-noconflict/ace.js", "src-min-noconflict/mode-python.js"]
PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]
PYODIDE_BYTES = 13_500_000
"""Roughly, for the progress bar of a build that links the CDN and so cannot measure the files."""

LIBRARY = Path(nqueens_lib.__file__).parent
NOT_FOR_THE_BROWSER = {"__main__.py", "cli", "homework", "viz"}
QUEEN = LIBRARY / "viz" / "widgets" / "shared" / "queen.json"
WORKER = Path(__file__).with_name("python-worker.js")
LOADER = Path(__file__).with_name("python-loader.js")
SNAPSHOT_MAKER = Path(__file__).with_name("python-snapshot.mjs")
MARKDOWN = {"markdown-it": "dist/browser/markdown-it.umd.min.js", "katex": "dist/katex.min.js"}
"""For a teacher's homework, which only the practice page shows."""
WIDGETS = ("exercise", "interview", "paste-box", "line-puzzle", "practice", "cell", "watch-box")


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("python_cells")
    app.connect("builder-inited", add_runtime)
    return {"parallel_read_safe": True}


def add_runtime(app: Sphinx) -> None:
    """Put the files in the site, and have each page that needs them link them."""
    static = Path(app.outdir, "_static")
    (static / "python").mkdir(parents=True, exist_ok=True)
    library = static / "python" / "nqueens_lib.zip"
    zip_library(library)
    ace = npm_assets.provide(app, "ace-builds", [*ACE, "LICENSE"])
    pyodide = npm_assets.provide(app, "pyodide", [*PYODIDE, "package.json"])
    scripts = [f"{ace}/{name}" for name in ACE]
    downloads = [*(f"{pyodide}/{name}" for name in PYODIDE), "python/nqueens_lib.zip"]
    ways = {name: dict(commands("nqueens judge", each)) for name, each in COMPILERS.items()}
    listed = manifest(static, downloads) | {"wheel": WHEEL, "commands": ways}
    listed["worker"] = WORKER.read_text(encoding="utf-8")  # It starts while the files arrive.
    shutil.copyfile(LOADER, static / LOADER.name)  # Addresses are relative to its place.
    listed["loaderAddress"] = manifest(static, [LOADER.name])["files"][LOADER.name]
    if not pyodide.startswith(npm_assets.CDN):
        snapshot = take_snapshot(library, Path(app.doctreedir, "snapshots"))
        shutil.copyfile(snapshot, library.with_name("snapshot.bin"))
        listed["snapshot"] = manifest(static, ["python/snapshot.bin"])
    markdown = [
        f"{npm_assets.provide(app, package, [file, 'LICENSE'])}/{file}"
        for package, file in MARKDOWN.items()
    ]
    app.connect("html-page-context", partial(link, scripts, markdown, listed))


def take_snapshot(library: Path, folder: Path) -> Path:
    """Return the memory of a Python that has loaded the judge. It is made once for each library."""
    sources = library.read_bytes() + SNAPSHOT_MAKER.read_bytes()
    snapshot = folder / f"{npm_assets.PINNED['pyodide']}-{zlib.crc32(sources):08x}"
    if not snapshot.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        subprocess.run(["node", SNAPSHOT_MAKER, library, folder / "new"], check=True)
        (folder / "new").rename(snapshot)
    return snapshot


def zip_library(target: Path) -> None:
    """Pack what `import nqueens_lib` and the judge can reach with the standard library alone."""
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(LIBRARY.rglob("*.*")):
            parts = path.relative_to(LIBRARY).parts
            if path == QUEEN or not (parts[0] in NOT_FOR_THE_BROWSER or "__pycache__" in parts):
                # An entry made from a name has no date, so the same sources give the same bytes.
                entry = zipfile.ZipInfo(path.relative_to(LIBRARY.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def manifest(static: Path, addresses: list[str]) -> dict[str, Any]:
    """List the downloads with their total size, which a host that gzips would not tell."""
    files, size = {}, 0
    for address in addresses:
        name = address.rpartition("/")[2]
        if address.startswith(npm_assets.CDN):
            files[name] = address
            size += PYODIDE_BYTES // len(PYODIDE)
        else:
            content = (static / address).read_bytes()
            # The checksum keeps a browser from mixing cached files of two editions.
            files[name] = f"{address}?v={zlib.crc32(content):08x}"
            size += len(content)
    return {"files": files, "bytes": size}


def link(
    scripts: list[str],
    markdown: list[str],
    downloads: dict[str, Any],
    app: Sphinx,
    page: str,
    template: str,
    context: dict[str, Any],
    tree: Any,
) -> None:
    """Add Ace and the manifest to one page, if it has a widget that runs Python."""
    kinds = {kind for kind in WIDGETS if f'data-nq="{kind}"' in context.get("body", "")}
    if not kinds:
        return
    for script in scripts + markdown if "practice" in kinds else scripts:
        app.add_js_file(script, loading_method="defer")
    root = context["pathto"]("_static/", resource=True)
    body = json.dumps({"root": root, **downloads}).replace("<", "\\u003c")
    # It stands before widgets.js, which reads it at once.
    app.add_js_file(None, body=body, type="application/json", id="nq-python", priority=400)
