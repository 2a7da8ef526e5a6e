"""Run programs as a reader would, with no way back into the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig

from uv import find_uv_bin

HOMES = ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR")
NOT_INHERITED = ("PYTHON", "JUPYTER", "IPYTHON", "NQUEENS", "MPL", "PYTEST", "VIRTUAL_ENV")


def run(*command, cwd, **variables):
    """Run a command, which must succeed, and return what it printed."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**inherited, "PYTHONUTF8": "1", **variables},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-2000:]}\n{done.stderr[-4000:]}"
    return done.stdout


class Environment:
    """A new Python environment in a folder, with a Jupyter and an IPython that know no other."""

    def __init__(self, folder, *, python=sys.executable):
        self.folder = folder
        run(find_uv_bin(), "venv", "--python", python, "env", cwd=folder)
        self._scripts = sysconfig.get_path("scripts", "venv", {"base": str(folder / "env")})

    def run(self, program, *arguments, **variables):
        homes = {name: str(self.folder / name) for name in HOMES}
        found = shutil.which(program, path=self._scripts)
        return run(found, *arguments, cwd=self.folder, **homes, **variables)

    def install(self, *arguments):
        self._uv_pip("install", *arguments)

    def packages(self):
        listing = self._uv_pip("list", "--format=freeze")
        return dict(line.lower().split("==") for line in listing.split())

    def _uv_pip(self, *arguments):
        return run(find_uv_bin(), "pip", *arguments, "--python", "env", cwd=self.folder)

    def execute(self, *notebooks):
        """Run notebooks in place. Each must show something, and no error, not even in a widget."""
        self.run("jupyter-execute", "--inplace", "--timeout=300", *notebooks)
        for path in notebooks:
            assert '"output_type": "' in path.read_text(encoding="utf-8"), path.name
            assert '"output_type": "error"' not in path.read_text(encoding="utf-8"), path.name
