"""C++: complete a pasted class, compile it with checks on every index, and read their reports."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from nqueens_lib.engine.languages.compiled import toolchain
from nqueens_lib.engine.languages.compiled.outline import Function, blanked, has_main
from nqueens_lib.engine.languages.compiled.process import Command, Ending
from nqueens_lib.engine.languages.program import CodeError
from nqueens_lib.engine.limits import MAX_MEMORY

INSTALL = {
    "linux": "sudo apt install g++",
    "darwin": "xcode-select --install",
    "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
}
FLAGS = (
    *("-std=gnu++2a", "-Og", "-g1", "-w", "-fpermissive", "-fno-access-control", "-pthread"),
    "-D_GLIBCXX_DEBUG",  # unlike _GLIBCXX_ASSERTIONS, it checks vector<bool> too
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    *("-idirafter", str(toolchain.HARNESS)),
    # Older sanitizers crash now and then where Linux loads a program at a random address.
    *(["-no-pie"] if sys.platform == "linux" else []),
)
# Overflow is not checked, since many a right bitmask solver shifts bits off the end.
UNDEFINED = "return,integer-divide-by-zero"
GCC = (f"-fsanitize=bounds-strict,{UNDEFINED}",)
CLANG = (f"-fsanitize=bounds,{UNDEFINED}", "-O0")  # or it may drop an endless loop
# With these, Clang also checks vector<bool>, and an array that is the last member of its class.
STRICT = ("-fstrict-flex-arrays=3", "-include", str(toolchain.HARNESS / "checked_flags.hpp"))
ADDRESSES = "-fsanitize=address"
TRAPS = "-fsanitize-undefined-trap-on-error"  # needs no library, so it works on Windows too
CHECKS = (
    (*GCC, ADDRESSES),
    (*CLANG, *STRICT, ADDRESSES),
    (*CLANG, ADDRESSES),
    (*GCC, TRAPS),
    (*CLANG, TRAPS),
)
MEGABYTES = MAX_MEMORY // 2**20
SANITIZERS = {
    "ASAN_OPTIONS": "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
    ":handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0:quarantine_size_mb=16"
    f":hard_rss_limit_mb={MEGABYTES}:max_allocation_size_mb={MEGABYTES}",
    "UBSAN_OPTIONS": "halt_on_error=1:abort_on_error=0",
}
FAULTS_ON_WINDOWS, STACK_OVERFLOW_ON_WINDOWS = range(0x80000000, 0xD0000000), 0xC00000FD
IS_REPORT = r"Sanitizer|runtime error: |terminate called|Assertion|Error: attempt"
INDEXES = (
    r"out-of-bounds index (-?\d+), but container only holds (\d+)",
    r"index (-?\d+) out of bounds for type '[^\['\]]*\[(\d*)",
    r"__n \(which is (\d+)\) >= this->size\(\) \(which is (\d+)\)",
)
# The first pattern that is found in a report gives the message.
REPORTS = {
    r"Sanitizer: stack-overflow": toolchain.TOO_DEEP,
    r"rss limit|allocation-size-too-big|out.of.memory|bad_alloc": toolchain.NO_MEMORY,
    r"buffer-(over|under)flow|container-overflow|out.of.(bounds|range)|__pos <=? ": (
        toolchain.out_of_range()
    ),
    r"end of a value-returning function": "A function ends without a `return`",
    r"use-after|double-free": "Memory is used after it has been freed",
    r"Sanitizer: (SEGV|BUS)": "It used memory that is not its own (segmentation fault)",
}
OWN_WORDS = r"(?:runtime error: |Error: |what\(\): +|(?=Assertion ))(.+?)(?:\.? \n|\.?\n|$)"


def builds(
    source: str, functions: Sequence[Function], folder: Path
) -> Iterator[tuple[Command, Command]]:
    compiler = toolchain.find_compiler(["g++", "clang++"], "C++", INSTALL)
    checks = _working_checks(compiler, folder)
    prelude = ["-include", str(toolchain.HARNESS / "prelude.hpp")]
    harness = ["-include", str(toolchain.HARNESS / "harness.hpp")]
    # The prelude's names may clash with those of a program that has chosen its own headers.
    preludes = [[], prelude] if re.search(r"#\s*include", source) else [prelude]
    toolchain.write(folder / "code.cpp", f"{source}\n\n{_entries(source, functions)}")
    for first in preludes:
        yield _commands([compiler, *FLAGS, *checks, *harness, *first], folder)


def _commands(words: list[str], folder: Path) -> tuple[Command, Command]:
    return (
        Command([*words, "code.cpp", "-o", toolchain.PROGRAM], {"LC_ALL": "C"}),
        Command([str(folder / toolchain.PROGRAM)], SANITIZERS, ADDRESSES in words),
    )


def _working_checks(compiler: str, folder: Path) -> Sequence[str]:
    """Return the best checks with which an empty program compiles and runs."""
    toolchain.write(folder / "code.cpp", "int main() {}")
    for checks in CHECKS:
        commands = _commands([compiler, *FLAGS, *checks], folder)
        if all(command.run(folder).status == 0 for command in commands):
            return checks
    raise toolchain.missing("g++", "C++", INSTALL)  # macOS has a stand-in of that name


def _entries(source: str, functions: Sequence[Function]) -> str:
    """List the functions after the learner's globals, which are thus ready when one is called."""
    lines = []
    namespaces = re.findall(r"\bnamespace\s+(\w+)\s*\{", blanked(source))
    for f in functions:
        owner = f.owner.replace(".", "::")
        is_method = owner and f.owner.rpartition(".")[2] not in namespaces
        if f.takes_size and is_method:
            lines.append(f'NQUEENS_METHOD("{f.path}", {owner}, {f.name})')
        elif f.takes_size and f.name != "main":
            lines.append(f'NQUEENS_FUNCTION("{f.path}", {owner}::{f.name})')
    if not has_main(source):
        lines.append("signed main() {}")
    return "\n".join(lines) + "\n"


def compile_error(complaints: str) -> CodeError:
    own = r"^code\.cpp:(?P<line>\d+):\d+: (fatal )?error: (?P<message>.*)"
    # An error inside a template comes after the line that used it, and the linker names no column.
    used = r"^code\.cpp:(?P<line>\d+):\d+: +required from(?s:.*?)error: (?P<message>.*)"
    linked = r"code\.cpp:(?P<line>\d+):.*?(?P<message>undefined reference.*)"
    plain = re.sub(r"std::(__debug|__cxx11|__1)::", "std::", complaints)
    errors = [toolchain.first_error(plain, pattern) for pattern in (own, used, linked)]
    return next((error for error in errors if error.line), errors[0])


def crash(ending: Ending) -> CodeError | None:
    report = ending.complaints
    is_killed = ending.status < 0 or ending.status in FAULTS_ON_WINDOWS
    if not is_killed and not (ending.status and re.search(IS_REPORT, report)):
        return None  # `main` may return what it likes
    # Allocations have stacks of their own, further down.
    stack = re.split("allocated by|freed by|is located in", report)[0]
    return toolchain.crashed(_message(ending), re.findall(r"\bcode\.cpp:(\d+)", stack))


def _message(ending: Ending) -> str:
    report = re.sub(r" \n(?=\S)", " ", ending.complaints)  # the library wraps its lines
    for pattern in INDEXES:
        if found := re.search(pattern, report):
            index = int(found[1])  # as an unsigned number, -1 is 2**64 - 1
            return toolchain.out_of_range(str(index - 2**64 * (index >= 2**63)), found[2])
    for pattern, message in REPORTS.items():
        if re.search(pattern, report):
            return message
    if found := re.search(OWN_WORDS, report):
        return found[1][0].upper() + found[1][1:]
    if ending.status == STACK_OVERFLOW_ON_WINDOWS:
        return toolchain.TOO_DEEP
    return "A check stopped it: look for an index out of range, or a missing `return`"
