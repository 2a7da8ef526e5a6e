"""Run a page again only if it has changed, or anything that its output may depend on.

Sphinx knows of neither the library nor the environment, and forgets a page's warnings once it has
read the page. So each page has a fingerprint of our own, stored only if reading gave no warning.
"""

import hashlib
import json
import os
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import ExtensionMetadata

from nqueens_lib.book_files import ADDRESS_VARIABLE

INGREDIENTS = ("nqueens_lib", "book/listings", "book/_ext")


def setup(app: Sphinx) -> ExtensionMetadata:
    fingerprints: dict[str, str] = {}
    store = Path(app.doctreedir, "fingerprints.json")

    def outdated(app: Sphinx, env: BuildEnvironment, *known: Any) -> list[str]:
        common = shared_fingerprint(Path(app.srcdir))
        for page in env.found_docs:
            source = Path(env.doc2path(page)).read_bytes()
            fingerprints[page] = hashlib.sha256(common + source).hexdigest()
        stored = json.loads(store.read_bytes()) if store.exists() else {}
        sound = dict(fingerprints.items() & stored.items())
        store.write_text(json.dumps(sound), encoding="utf-8")
        return sorted(fingerprints.keys() - sound.keys())

    def remember(app: Sphinx, env: BuildEnvironment) -> None:
        if not app._warncount:  # Sphinx has no public count.
            store.write_text(json.dumps(fingerprints), encoding="utf-8")

    app.connect("env-get-outdated", outdated)
    # Every page is written anew, since a link in one may lead to a heading that another has lost.
    app.connect("env-updated", lambda app, env: sorted(env.found_docs))
    app.connect("env-check-consistency", remember)  # All is read and saved by then.
    return {"parallel_read_safe": True}


def shared_fingerprint(root: Path) -> bytes:
    """Sum up the library, the listings, these extensions, the packages and the book's address."""
    packages = sorted(f"{package.name} {package.version}" for package in distributions())
    digest = hashlib.sha256(repr([packages, os.environ.get(ADDRESS_VARIABLE)]).encode())
    for path in sorted(path for folder in INGREDIENTS for path in (root / folder).rglob("*")):
        # No output holds a script: the site ships them once, and each build joins them afresh.
        if path.is_file() and path.suffix != ".js" and "__pycache__" not in path.parts:
            digest.update(path.relative_to(root).as_posix().encode() + path.read_bytes())
    return digest.digest()
