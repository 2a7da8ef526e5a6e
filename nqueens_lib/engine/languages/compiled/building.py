"""Compile a program, completing it in each way that its language offers until one works."""

import weakref
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from nqueens_lib.engine.languages.compiled.outline import Function, functions_in
from nqueens_lib.engine.languages.compiled.runner import CompiledRunner
from nqueens_lib.engine.languages.compiled.toolchain import Toolchain
from nqueens_lib.engine.languages.program import CodeError


def compile_source(source: str, language: str) -> CompiledRunner:
    """Compile code, or raise `CodeError` or `CannotJudgeError`."""
    toolchain: Toolchain = import_module(f"{__package__}.{language}")
    functions, last = functions_in(source), source.rstrip().count("\n") + 1
    try:
        return _compile(source, functions, toolchain)
    except CodeError as error:
        if error.line and error.line <= last:
            raise
    # The fault may lie in what we added to call the functions, and `main` can do without that.
    try:
        return _compile(source, [f._replace(takes_size=False) for f in functions], toolchain)
    except CodeError as error:  # a missing brace is noticed only below the code
        raise CodeError(str(error), error.line and min(error.line, last)) from None


def _compile(source: str, functions: list[Function], toolchain: Toolchain) -> CompiledRunner:
    errors = []
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        for build, start in toolchain.builds(source, functions, folder):
            ending = build.run(folder)
            if ending.status == 0:
                runner = CompiledRunner(source, functions, toolchain, start, folder)
                weakref.finalize(runner, cleanup.pop_all().close)  # it keeps the folder
                return runner
            errors.append(toolchain.compile_error(ending.complaints or ending.output))
    raise max(errors, key=lambda error: error.line or 0)  # of the attempt that came furthest
