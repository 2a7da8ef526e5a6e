"""Run a page again, or write it again, only if something that it depends on has changed.

Sphinx knows of neither the library nor the environment, and forgets a page's warnings once it has
dealt with the page. So we keep fingerprints of our own, stored only if there was no warning.
"""

import hashlib
import json
import os
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from downloads import REPOSITORY_VARIABLE, ebooks
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import ExtensionMetadata

from nqueens_lib.book_files import ADDRESS_VARIABLE

INGREDIENTS = ("nqueens_lib", "book/listings", "book/_ext")


class Record:
    """A fingerprint for each page, as of the last time that one step of the build went well."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.current: dict[str, str] = {}

    def outdated(self, fingerprints: dict[str, str]) -> list[str]:
        """Return the pages that have changed, and forget them in case the build is cut short."""
        self.current = fingerprints
        stored = json.loads(self.path.read_bytes()) if self.path.exists() else {}
        sound = dict(fingerprints.items() & stored.items())
        self.path.write_text(json.dumps(sound), encoding="utf-8")
        return sorted(fingerprints.keys() - sound.keys())

    def keep(self, app: Sphinx, outcome: Any) -> None:
        if not (isinstance(outcome, BaseException) or app._warncount):  # It has no public count.
            self.path.write_text(json.dumps(self.current), encoding="utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    read, written = (Record(Path(app.doctreedir, f"{step}.json")) for step in ("read", "written"))

    def to_read(app: Sphinx, env: BuildEnvironment, *known: Any) -> list[str]:
        common = for_running(Path(app.srcdir))
        paths = {page: Path(env.doc2path(page)) for page in env.found_docs}
        return read.outdated({page: digest(common, [path]) for page, path in paths.items()})

    def to_write(app: Sphinx, env: BuildEnvironment) -> list[str]:
        common = for_writing(app)
        return written.outdated({page: common + own for page, own in read.current.items()})

    app.connect("env-get-outdated", to_read)
    app.connect("env-check-consistency", read.keep)  # All is read and saved by then.
    app.connect("env-updated", to_write)
    app.connect("build-finished", written.keep)
    return {"parallel_read_safe": True}


def for_running(root: Path) -> str:
    """Sum up the library, the listings, these extensions, the packages and the book's address."""
    packages = sorted(f"{package.name} {package.version}" for package in distributions())
    # No output holds a script: the site ships them once, and each build joins them afresh.
    sources = (path for path in files(root, INGREDIENTS) if path.suffix != ".js")
    return digest([packages, os.environ.get(ADDRESS_VARIABLE)], sources)


def for_writing(app: Sphinx) -> str:
    """Sum up what a page may link to: headings, labels, scripts, style sheets and downloads."""
    env, root = app.env, Path(app.srcdir)
    headings = [(page, env.tocs[page].astext()) for page in sorted(env.tocs)]
    labels = sorted(target for domain in env.domains.values() for target in domain.get_objects())
    downloads = [ebooks(app), os.environ.get(REPOSITORY_VARIABLE), app.config.mathjax_path]
    assets = [*files(root, [*INGREDIENTS, "book/_static"]), *root.glob("_*.yml")]
    return digest([headings, labels, downloads], [*assets, *root.glob("package.json")])


def files(root: Path, folders: Iterable[str]) -> list[Path]:
    paths = (path for folder in folders for path in (root / folder).rglob("*"))
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def digest(facts: object, paths: Iterable[Path]) -> str:
    total = hashlib.sha256(repr(facts).encode())
    for path in sorted(paths):
        total.update(bytes(path) + path.read_bytes())
    return total.hexdigest()
