"""A program that is compiled once, and then started anew for each call."""

import json
import re
import time
from dataclasses import dataclass
from pathlib import Path

from nqueens_lib.engine.languages.capture import MAX_OUTPUT, MAX_PRINTED, beginning
from nqueens_lib.engine.languages.compiled.outline import Function, blanked, has_main, reached
from nqueens_lib.engine.languages.compiled.process import Command
from nqueens_lib.engine.languages.compiled.toolchain import Toolchain
from nqueens_lib.engine.languages.program import (
    CodeError,
    Entry,
    MissingEntryError,
    Monitor,
    OnPrint,
    Outcome,
    Program,
)
from nqueens_lib.exercises.compare import Args
from nqueens_lib.exercises.signature import same_name

READS = re.compile(
    r"\bcin\s*>>|\bgetline\b|scanf\b|\bfgets\b|\.(nextInt|nextLong|next|nextLine|readLine)\(\)"
    r"|\breadln\b|\bF?[sS]can(ln|f)?\(|\.ReadString\(|\barg[sv]\s*\[\s*\d|\bos\.Args\b|\bflag\.Int"
)
PROMPT = re.compile(r'"(?:\\n)*([^"\\\n]+)"[^"{}]*$')
TINY = 5  # up to this size, a run takes only the time that a process needs to start
EXITED = "The code ended the program before it had given a result. To leave a function, `return`."


@dataclass(frozen=True)
class CompiledRunner:
    """Runs functions of one integer, and `main`."""

    source: str
    functions: list[Function]
    toolchain: Toolchain
    start: Command
    folder: Path

    def find(self, function: str) -> Entry:
        found = self._named(function)
        if found is None or self._serves_main(found):
            return Entry(function)
        return Entry(found.name, found.owner)

    def entries(self) -> list[Entry]:
        sized = [function for function in self.functions if function.takes_size]
        reach = {function: reached(self.functions, function) for function in sized}
        is_whole = has_main(self.source)
        # A function that `main` leads to may need globals that `main` sets.
        found = [
            Entry(f.name, f.owner, guessed=True, likely=not is_whole and _searches(reach[f]))
            for f in sized
            if not any(f in reach[other] and other not in reach[f] for other in sized)
        ]
        if is_whole:
            reads = READS.search(blanked(self.source))
            likely = _searches(self.functions)
            found.append(Entry(given="input" if reads else "nothing", guessed=True, likely=likely))
        return found

    def load(self, entry: Entry, on_print: OnPrint | None, monitor: Monitor) -> Program:
        if not entry.function:
            return Program(Outcome(), lambda args: self._run_main(args, entry, on_print))
        function = self._named(f"{entry.owner}.{entry.function}")
        if function is None or (self._serves_main(function) and not entry.guessed):
            missing = Outcome(error=MissingEntryError(entry.function))
            return Program(missing, lambda args: missing)
        sizes: list[int] = []

        def call(args: Args) -> Outcome:
            # The earlier calls are made again, for the state that they leave. They were smaller.
            sizes[:] = args if entry.guessed else [*sizes, *args]
            return self._call(function, sizes, entry, on_print)

        return Program(Outcome(), call)

    def _serves_main(self, function: Function) -> bool:
        """Whatever its name, a function with no result is only a part of a whole program."""
        return has_main(self.source) and not function.gives_result

    def _named(self, name: str) -> Function | None:
        owner, _, name = name.rpartition(".")
        found = [
            function
            for function in self.functions
            if function.takes_size and same_name(function.name, name)
            if not owner or f".{function.owner}".endswith(f".{owner}")
        ]
        return max(found, key=lambda f: (f.owner == "Solution", f.name == name), default=None)

    def _call(
        self, function: Function, sizes: list[int], entry: Entry, on_print: OnPrint | None
    ) -> Outcome:
        result = self.folder / "result.json"
        result.unlink(missing_ok=True)
        request = {"NQUEENS_CALL": " ".join([function.path, *map(str, sizes)])}
        command = self.start._replace(environment={**self.start.environment, **request})
        outcome = self._run(command, sizes[-1], "", entry, on_print)
        if outcome.error is not None:
            return outcome
        if not result.exists():
            return outcome._replace(error=CodeError(EXITED))
        text = result.read_text(encoding="utf-8", errors="replace")
        return outcome._replace(result=json.loads(text, strict=False))

    def _run_main(self, args: Args, entry: Entry, on_print: OnPrint | None) -> Outcome:
        (n,) = args
        if entry.given == "nothing":
            return self._run(self.start, n, "", entry, on_print)
        command = self.start._replace(words=[*self.start.words, str(n)])
        outcome = self._run(command, n, f"{n}\n", entry, on_print)
        return outcome._replace(output=_with_enter_key(outcome.output, self.source))

    def _run(
        self, command: Command, n: int, typed: str, entry: Entry, on_print: OnPrint | None
    ) -> Outcome:
        limit, began = MAX_PRINTED if entry.guessed else MAX_OUTPUT, time.perf_counter()
        ending = command.run(self.folder, typed=typed, on_print=on_print, limit=limit)
        seconds = time.perf_counter() - began if n > TINY else 0.0
        error = self.toolchain.crash(ending)
        # Go's `println` writes to standard error, so that counts where there is nothing else.
        output = ending.output or ("" if error else beginning(ending.complaints, limit))
        return Outcome(None, error, output, seconds)


def _searches(functions: list[Function]) -> bool:
    return any(re.search(r"\b(for|while)\b", function.body) for function in functions)


def _with_enter_key(output: str, source: str) -> str:
    """End the line of a prompt, which is the last string before the program first reads."""
    for read in READS.finditer(blanked(source)):
        if (prompt := PROMPT.search(source[: read.start()][-300:])) and prompt[1].strip():
            return output.replace(prompt[1], f"{prompt[1]}\n", 1)
    return output
