"""Make the files that students hand in."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from tests import STORED_FORMATS

STORED = STORED_FORMATS / "homework-1"


def notebook(*sources, tags=(), output="", kind="code", **metadata):
    outputs = [{"output_type": "stream", "name": "stdout", "text": output}] * bool(output)
    cell = {"cell_type": kind, "metadata": {"tags": tags}, "outputs": outputs}
    cells = [cell | {"source": source.splitlines(True)} for source in sources]
    return json.dumps({"cells": cells, "nbformat": 4, "metadata": metadata})


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
