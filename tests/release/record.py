"""Write down all that this version offers, for later versions to be held to."""

import argparse
import ast
import inspect
import json
import pkgutil
import subprocess
import sys
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

import nqueens_lib as nq
from nqueens_lib import fast, viz
from nqueens_lib.cli import build_parser
from tests import ROOT


def parameters(item):
    """List a callable's parameters, each as its name, its kind and whether it may be left out."""
    called = item.__init__ if inspect.isclass(item) else item
    if not inspect.isfunction(inspect.unwrap(called)):
        return []
    return [
        f"{parameter.name} {parameter.kind.name} {parameter.default is not parameter.empty}"
        for parameter in inspect.signature(called).parameters.values()
    ]


def members(item):
    """List the fields, properties and methods that one of our own classes declares."""
    ours = [c for c in getattr(item, "__mro__", ()) if c.__module__.startswith("nqueens_lib")]
    declared = {name for c in ours[:1] for name in (*vars(c), *inspect.get_annotations(c))}
    return sorted(name for name in declared if not name.startswith("_"))


def commands(parser):
    """Map each command, such as "count", to its flags."""
    (below,) = (a.choices for a in parser._actions if isinstance(a, argparse._SubParsersAction))
    parsers = {"nqueens": parser, **below}
    return {name: sorted(command._option_string_actions) for name, command in parsers.items()}


def used_by(notebook):
    """Yield the full name of all that a notebook imports from the library, or reaches by a dot."""
    cells = nbformat.read(notebook, 4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    nodes = list(ast.walk(ast.parse("".join(map(TransformerManager().transform_cell, code)))))
    imported = {"nq": "nqueens_lib"}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("nqueens_lib"):
            imported |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
    yield from imported.values()
    for node in nodes:
        if isinstance(node, ast.Attribute) and (owner := imported.get(ast.unparse(node.value))):
            yield f"{owner}.{node.attr}"


def record():
    names = {f"{module.__name__}.{name}" for module in (nq, fast, viz) for name in module.__all__}
    names |= {name for path in ROOT.glob("book/*.ipynb") for name in used_by(path)}
    items = {name: pkgutil.resolve_name(name) for name in sorted(names)}
    listing = [sys.executable, "-m", "nqueens_lib", "exercises", "--json"]
    exercises = json.loads(subprocess.check_output(listing))
    site = ROOT / "_build" / "html"
    pages = [*site.glob("*.html"), *site.glob("book/*.html"), *site.glob("_sources/book/*")]
    return {
        "parameters": {name: parameters(item) for name, item in items.items()},
        "members": {name: members(item) for name, item in items.items() if members(item)},
        "commands": commands(build_parser()),
        "exercises": {exercise["name"]: exercise["function"] for exercise in exercises},
        "addresses": sorted(page.relative_to(site).as_posix() for page in pages),
    }


if __name__ == "__main__":
    folder = Path(__file__).with_name(nq.__version__)
    folder.mkdir()
    (folder / "offered.json").write_text(json.dumps(record(), indent=1) + "\n", encoding="utf-8")
