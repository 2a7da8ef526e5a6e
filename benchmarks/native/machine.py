"""Name the machine and the compilers that a timing came from."""

import platform
import re
from pathlib import Path

from benchmarks.native import OPTIMIZED, output_of


def describe() -> str:
    """Return the processor and the system, such as "AMD EPYC, Linux x86_64"."""
    return f"{_processor()}, {platform.system()} {platform.machine()}"


def python() -> str:
    """Return the interpreter, such as "CPython 3.11.7"."""
    return f"{platform.python_implementation()} {platform.python_version()}"


def toolchains() -> dict[str, str]:
    """Return what runs or compiles each language."""
    return {
        "Python": python(),
        "C++": " ".join(["g++", output_of(["g++", "-dumpversion"]).strip(), *OPTIMIZED]),
        "Go": output_of(["go", "env", "GOVERSION"]).strip(),
    }


def _processor() -> str:
    if platform.system() == "Darwin":
        return output_of(["sysctl", "-n", "machdep.cpu.brand_string"]).strip()
    if platform.system() == "Linux":
        details = Path("/proc/cpuinfo").read_text(encoding="utf-8")
        if model := re.search(r"^model name\s*: (.+)", details, re.MULTILINE):
            return model[1]
    return platform.processor() or "an unnamed processor"
