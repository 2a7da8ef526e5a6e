"""Compile a program once, and then call its functions, or run it from its `main`."""

import json
import re
import weakref
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from importlib import import_module
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nqueens_lib.engine.languages.capture import MAX_OUTPUT, MAX_PRINTED, beginning
from nqueens_lib.engine.languages.compiled.outline import Function, blanked, has_main, reached
from nqueens_lib.engine.languages.compiled.process import Command, Process, Reply
from nqueens_lib.engine.languages.compiled.toolchain import Calls, CannotJudgeError, Toolchain
from nqueens_lib.engine.languages.line_budget import OutOfLines
from nqueens_lib.engine.languages.program import (
    CodeError,
    Entry,
    MissingEntryError,
    Monitor,
    OnPrint,
    Outcome,
    Program,
)
from nqueens_lib.engine.languages.source import Source
from nqueens_lib.engine.languages.syntax import line_of
from nqueens_lib.engine.limits import Timekeeper, offspring_seconds
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.signature import Type, TypedSignature, same_name

NUMBER = [Type("int")]
READS = re.compile(
    r"\bcin\s*>>|\bgetline\b|scanf\b|\bfgets\b|\.(nextInt|nextLong|next|nextLine|readLine)\(\)"
    r"|\breadln\b|\bF?[sS]can(ln|f)?\(|\.ReadString\(|\barg[sv]\s*\[\s*\d|\bos\.Args\b|\bflag\.Int"
)
PROMPT = re.compile(r'"(?:\\n)*([^"\\\n]+)"[^"{}]*$')
START_UP = 0.5  # CPU seconds that a call may spend on starting its process, and not on its work
TRIAL = 100  # runs of `limits.workload`, which stand for a budget of lines
EXITED = "The code ended the program before it had given a result. To leave a function, `return`."


class CompiledRunner:
    """A compiled program. Making one raises `CodeError` or `CannotJudgeError` if that fails.

    It can call the function of each signature, and any function of one integer.
    """

    def __init__(self, source: Source, signatures: Sequence[TypedSignature]) -> None:
        self.source, self.language, self.functions = source.text, source.language, source.outline
        self.toolchain: Toolchain = import_module(f"{__package__}.{source.language}")
        folder = TemporaryDirectory(ignore_cleanup_errors=True)
        weakref.finalize(self, folder.cleanup)
        self.folder = Path(folder.name)
        self.signatures = {f: s for f in self.functions for s in signatures if _fits(f, s)}
        calls: dict[Function, Sequence[Type]] = {
            f: NUMBER for f in self.functions if f.takes_a_number and f.name != "main"
        }
        calls |= {f: list(s.parameters.values()) for f, s in self.signatures.items()}
        self._wanted = signatures
        self.start, self._callable = self._compile(source, calls)

    def find(self, function: str) -> Entry:
        found = self.named(function)
        if found is None or self._serves_main(found):
            return Entry(function)
        return Entry(found.name, found.owner)

    def entries(self) -> list[Entry]:
        reach = {f: reached(self.functions, f) for f in self._callable if f.takes_a_number}
        is_whole = has_main(self.source)
        # A function that `main` leads to may need globals that `main` sets.
        found = [
            Entry(f.name, f.owner, guessed=True, likely=not is_whole and _has_loop(reach[f]))
            for f in reach
            if not any(f in reach[other] and other not in reach[f] for other in reach)
        ]
        if is_whole:
            reads = READS.search(blanked(self.source))
            likely = _has_loop(self.functions)
            found.append(Entry(given="input" if reads else "nothing", guessed=True, likely=likely))
        return found

    def load(self, entry: Entry, on_print: OnPrint | None, monitor: Monitor) -> Program:
        is_trial = monitor is not nullcontext
        seconds = START_UP + TRIAL * Timekeeper().workload_seconds if is_trial else inf
        if not entry.function:
            return Program(Outcome(), lambda args: self._run_main(args, entry, on_print, seconds))
        function = self.named(f"{entry.owner}.{entry.function}")
        if function is None or (self._serves_main(function) and not entry.guessed):
            error: Exception = MissingEntryError(entry.function)
        elif function not in self._callable:
            error = self.misfit(function)
        else:
            return Program(Outcome(), Session(self, function, entry, on_print, seconds).call)
        return Program(Outcome(error=error), lambda args: Outcome(error=error))

    def named(self, name: str) -> Function | None:
        """Return the function of a name, which may be `Class.method`. Of overloads, the best."""
        owner, _, name = name.rpartition(".")
        found = [
            function
            for function in self.functions
            if same_name(function.name, name)
            if not owner or f".{function.owner}".endswith(f".{owner}")
        ]
        return max(found, key=lambda function: self._rank(function, name), default=None)

    def command(self, function: Function) -> Command:
        """Say how to start the harness for a function."""
        environment = {**self.start.environment, "NQUEENS_CALL": function.key}
        return self.start._replace(environment=environment)

    def misfit(self, function: Function) -> CodeError:
        """Say that a function does not take what the judge gives it."""
        symptom = f"The judge cannot call `{function.name}` as it is declared."
        for signature in self._wanted:
            if same_name(function.name, signature.python.function):
                symptom += f" The starter has `{signature.declaration(self.language)}`."
        return CodeError(symptom, self.source.count("\n", 0, function.start) + 1)

    def outcome(self, reply: Reply, limit: int) -> Outcome:
        """Tell what a call or a run printed, and whether it crashed."""
        if reply.was_stopped:
            return Outcome(None, OutOfLines(), reply.output)
        error = None if reply.status is None else self.toolchain.crash(reply)
        # Go's `println` writes to standard error, so that counts where there is nothing else.
        output = reply.output or ("" if error else beginning(reply.complaints, limit))
        return Outcome(None, error, output)

    def _compile(self, source: Source, calls: Calls) -> tuple[Command, Calls]:
        errors, last = [], self.source.rstrip().count("\n") + 1
        for build, start in self.toolchain.builds(source, calls, self.folder):
            reply = build.run(self.folder)
            if reply.status == 0:
                return start, calls
            errors.append(self.toolchain.compile_error(reply.complaints or reply.output))
        error = max(errors, key=lambda error: error.line or 0)  # of the attempt that came furthest
        if calls and not (error.line and error.line <= last):
            return self._compile(source, {})  # The fault may lie in the calls that we added.
        said = f"{error}\n{line_of(self.source, error.line)}"
        for pattern, newer in self.toolchain.NEWER.items():
            if re.search(pattern, said):
                raise CannotJudgeError(
                    f"Line {error.line} needs {newer}, and this machine's compiler is older."
                )
        raise CodeError(str(error), error.line and min(error.line, last))  # as for a missing brace

    def _rank(self, function: Function, name: str) -> tuple[bool, ...]:
        is_callable, fits = function in self._callable, function in self.signatures
        return (
            fits,
            is_callable,
            function.owner == "Solution",
            bool(function.gives),
            function.name == name,
        )

    def _serves_main(self, function: Function) -> bool:
        """Whatever its name, a function that gives no result is only a part of a whole program."""
        signature = self.signatures.get(function)
        if signature and not function.takes_a_number:
            return False
        gives_result = function.gives not in ("", "bool", "boolean")
        is_test = signature is not None and signature.form_of_result == Type("bool")
        return has_main(self.source) and not (function.takes_a_number and (gives_result or is_test))

    def _run_main(
        self, args: Args, entry: Entry, on_print: OnPrint | None, seconds: float
    ) -> Outcome:
        typed = list(map(str, args)) if entry.given == "input" else []
        command = self.start._replace(words=[*self.start.words, *typed])
        before = offspring_seconds()
        lines = "".join(f"{word}\n" for word in typed)
        reply = Process(command, self.folder, seconds).ask(lines, on_print, is_last=True)
        outcome = self.outcome(reply, MAX_PRINTED)._replace(seconds=_work_since(before))
        return outcome._replace(output=_with_enter_key(outcome.output, self.source))


class Session:
    """Calls of one function in one process, whose static fields and globals last, as on LeetCode.

    After a crash, the next call starts a new process. So does every call of a guessed entry.
    """

    def __init__(
        self,
        runner: CompiledRunner,
        function: Function,
        entry: Entry,
        on_print: OnPrint | None,
        seconds: float,
    ) -> None:
        self._runner, self._function, self._entry = runner, function, entry
        self._on_print, self._seconds = on_print, seconds
        self._process: Process | None = None

    def call(self, args: Args) -> Outcome:
        runner, entry, before = self._runner, self._entry, offspring_seconds()
        result = runner.folder / "result.json"
        result.unlink(missing_ok=True)
        process = self._process or Process(
            runner.command(self._function), runner.folder, self._seconds
        )
        limit = MAX_PRINTED if entry.guessed else MAX_OUTPUT
        line = " ".join([str(int(entry.in_place)), str(len(args)), *_words(args)]) + "\n"
        reply = process.ask(line, self._on_print, is_last=entry.guessed, limit=limit)
        self._process = process if reply.status is None and not entry.guessed else None
        outcome = runner.outcome(reply, limit)._replace(seconds=_work_since(before))
        if reply.status is not None:
            return outcome._replace(error=outcome.error or CodeError(EXITED))
        if not result.exists():
            return outcome._replace(error=runner.misfit(self._function))
        value = json.loads(result.read_text(encoding="utf-8", errors="replace"), strict=False)
        if not entry.guessed and (signature := runner.signatures.get(self._function)):
            value = signature.form_of_result.restored(value)
        return outcome._replace(result=value)


def _fits(function: Function, signature: TypedSignature) -> bool:
    types = list(signature.parameters.values())
    is_number = types in (NUMBER, [Type("long")])
    return (
        same_name(function.name, signature.python.function)
        and function.takes(len(types))
        and (is_number or not function.takes_a_number)
    )


def _words(values: Any) -> Iterator[str]:
    """Spell values out for a harness.

    >>> " ".join(_words([[True, -3], "hi"]))
    '[ 2 # 1 # -3 $ 2 104 105'
    """
    for value in values:
        if isinstance(value, int):
            yield f"# {value:d}"
        elif isinstance(value, str):
            yield from map(str, ("$", len(value.encode()), *value.encode()))
        else:
            yield f"[ {len(value)}"
            yield from _words(value)


def _work_since(before: float) -> float:
    return max(0.0, offspring_seconds() - before - START_UP)


def _has_loop(functions: list[Function]) -> bool:
    return any(re.search(r"\b(for|while)\b", function.body) for function in functions)


def _with_enter_key(output: str, source: str) -> str:
    """End the line of a prompt, which is the last string before the program first reads."""
    for read in READS.finditer(blanked(source)):
        if (prompt := PROMPT.search(source[: read.start()][-300:])) and prompt[1].strip():
            return output.replace(prompt[1], f"{prompt[1]}\n", 1)
    return output
