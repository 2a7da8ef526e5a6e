"""Go: complete pasted functions, and read what the compiler and a panic say."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from nqueens_lib.engine.languages.compiled import toolchain
from nqueens_lib.engine.languages.compiled.outline import Function, blanked
from nqueens_lib.engine.languages.compiled.process import Command, Ending
from nqueens_lib.engine.languages.program import CodeError

INSTALL = {
    "linux": "sudo apt install golang-go",
    "darwin": "brew install go",
    "win32": "winget install GoLang.Go",
}
PACKAGES = (
    *("bufio", "bytes", "cmp", "container/list", "fmt", "maps", "math", "math/bits", "math/rand"),
    *("os", "slices", "sort", "strconv", "strings", "sync", "sync/atomic", "time"),
)
OFFLINE = {"GOPROXY": "off", "GOTOOLCHAIN": "local", "GOWORK": "off", "CGO_ENABLED": "0"}
NEEDS_NEWER = (
    r"cannot range over .*\b(int|untyped int constant)\)|undefined: (min|max|clear)$"
    r"|package (slices|maps|cmp|iter) is not in"
)


def builds(
    source: str, functions: Sequence[Function], folder: Path
) -> Iterator[tuple[Command, Command]]:
    go = toolchain.find_compiler(["go"], "Go", INSTALL)
    toolchain.write(folder / "code.go", _completed(source))
    toolchain.write(folder / "entries.go", "package main\n" + _entries(functions))
    shutil.copyfile(toolchain.HARNESS / "harness.go", folder / "harness.go")
    # Files are initialized in this order, so the learner's own `init` runs before the harness.
    files = ["code.go", "entries.go", "harness.go"]
    yield (
        Command([go, "build", "-ldflags=-s -w", "-o", toolchain.PROGRAM, *files], OFFLINE, True),
        Command([str(folder / toolchain.PROGRAM)], {"GOTRACEBACK": "single"}),
    )


def _completed(source: str) -> str:
    """Put the code in package main, with the imports that it lacks. Lines keep their numbers."""
    code = blanked(source)
    used = set(re.findall(r"(?<![\w.])(\w+)\.[A-Z]", code))
    named = {*re.findall(r'"(?:[\w/]+/)?(\w+)(?:/v\d)?"', source.partition("\nfunc ")[0])}
    named |= {*re.findall(r"\b(\w+)(?: :=| \*?[A-Z])", code)}  # a variable called `list`, say
    lacking = [path for path in PACKAGES if path.rpartition("/")[2] in used - named]
    head = "package main; " + "".join(f'import "{path}"; ' for path in lacking)
    if package := re.search(r"\bpackage[ \t]+\w+[ \t]*;?", code):
        return source[: package.start()] + head + source[package.end() :]
    return head + source


def _entries(functions: Sequence[Function]) -> str:
    lines = [
        f'var _ = nqueensEntry("{f.path}", {f.owner and f"new({f.owner})."}{f.name})\n'
        for f in functions
        if f.takes_size
    ]
    has_main = any(function.name == "main" for function in functions)
    return "".join(lines) + ("" if has_main else "func main() {}\n")


def compile_error(complaints: str) -> CodeError:
    error = toolchain.first_error(complaints, r"code\.go:(?P<line>\d+)(:\d+)?: (?P<message>.*)")
    if re.search(NEEDS_NEWER, str(error)):
        raise toolchain.CannotJudgeError(
            f"Line {error.line} needs a newer Go than this machine has. Install it from go.dev/dl."
        )
    return error


def crash(ending: Ending) -> CodeError | None:
    panic = re.search(r"(?:panic|fatal error): (?:runtime error: )?(.*)", ending.complaints)
    if not panic or not ending.status:
        return None
    message = f"Panic: {panic[1]}"
    if "stack overflow" in message:
        message = toolchain.TOO_DEEP
    elif re.search("out of memory|cannot allocate memory", message):
        message = toolchain.NO_MEMORY
    elif index := re.search(r"index out of range \[(-?\d+)\](?: with length (\d+))?", message):
        message = toolchain.out_of_range(*index.groups(""))
    return toolchain.crashed(message, re.findall(r"\bcode\.go:(\d+)", ending.complaints))
