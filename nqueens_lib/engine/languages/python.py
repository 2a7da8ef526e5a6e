"""The runner for Python: a learner's code as a module of its own, whatever it then does."""

import ast
import builtins
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, cast

from nqueens_lib.engine.languages import entries
from nqueens_lib.engine.languages.capture import (
    MAX_OUTPUT,
    MAX_PRINTED,
    AskedForInput,
    CapturedIO,
)
from nqueens_lib.engine.languages.program import (
    Entry,
    MissingEntryError,
    Monitor,
    OnPrint,
    Outcome,
    Program,
)
from nqueens_lib.engine.languages.syntax import (
    FILENAME,
    calls,
    compiled,
    functions,
    name_of,
    nodes_in,
    parse,
    tidy,
)
from nqueens_lib.exercises.compare import Args, plain
from nqueens_lib.exercises.signature import located

MODULE = "your_code"


@dataclass(frozen=True)
class PythonRunner:
    """Runs a tree, whose line numbers are those of the source."""

    source: str
    tree: ast.Module
    builtins: dict[str, Any]
    language = "python"

    @classmethod
    def of(cls, source: str, tree: ast.Module) -> "PythonRunner":
        return cls(source, tree, builtins_for(tree))

    def find(self, function: str) -> Entry:
        return entries.named(self.tree, function)

    def entries(self) -> list[Entry]:
        return entries.guessed(self.tree)

    def without_trial_calls(self, entry: Entry) -> "PythonRunner":
        """Drop the closing lines in which learners try their function out."""
        tree = without_trial_calls(self.tree, entry)
        return self if tree is self.tree else PythonRunner(self.source, tree, builtins_for(tree))

    def load(self, entry: Entry, on_print: OnPrint | None, monitor: Monitor) -> Program:
        if not entry.guessed:
            module = _Module(self, entry, on_print, monitor)
            is_hidden = isinstance((loading := module.load()).error, MissingEntryError)
            if is_hidden and (bare := self.without_trial_calls(entry)) is not self:
                return bare.load(entry, on_print, monitor)  # as after `subsets = subsets([1])`
            return Program(loading, module.call)
        bare = self.without_trial_calls(entry)
        return Program(Outcome(), lambda args: _Module(bare, entry, on_print, monitor).start(args))

    @cached_property
    def code(self) -> CodeType:
        return compiled(self.tree)


class _Module:
    def __init__(
        self, runner: PythonRunner, entry: Entry, on_print: OnPrint | None, monitor: Monitor
    ) -> None:
        self._code, self._entry = runner.code, entry
        sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look their module up
        self._names = vars(sys.modules[MODULE])
        self._names["__builtins__"] = dict(runner.builtins)
        limit = MAX_PRINTED if entry.guessed else MAX_OUTPUT
        self._run = CapturedIO(self._names, on_print, monitor, limit).run

    def load(self) -> Outcome:
        return self._run(self._load)

    def call(self, args: Args) -> Outcome:
        return self._run(partial(self._call, deepcopy(args)))

    def start(self, args: Args) -> Outcome:
        """Load and call in one go."""
        if not self._entry.function:
            return self._run(self._run_script, args if self._entry.given == "input" else ())
        return loading if (loading := self.load()).error else self.call(args)

    def _load(self) -> None:
        """Lines below the function may read input or exit. They only try it out."""
        try:
            exec(self._code, self._names)
        except (SystemExit, AskedForInput):
            if not located(self._entry.function, self._names, self._entry.owner):
                raise
        self._find()

    def _run_script(self) -> None:
        self._names["__name__"], ours = "__main__", sys.modules["__main__"]
        sys.modules["__main__"] = sys.modules[MODULE]  # where a pool's workers look for functions
        try:
            with suppress(EOFError, AskedForInput):  # it has had what there is, and asks for more
                exec(self._code, self._names)
        except SystemExit as ending:
            if isinstance(ending.code, str):
                print(ending.code)
        finally:
            sys.modules["__main__"] = ours

    def _call(self, args: Args) -> Any:
        owner, name = self._find()
        if self._entry.given == "constructor":
            result = getattr(owner(*args), name)()
        else:
            result = (getattr(owner(), name) if owner else self._names[name])(*args)
        result = plain(result)  # even in place, since a generator runs only now
        return plain(args[0]) if self._entry.in_place else result

    def _find(self) -> tuple[Any, str]:
        if found := located(self._entry.function, self._names, self._entry.owner):
            return found
        raise MissingEntryError(self._entry.function)


class OwnModules:
    """Lets the code import the learner's other files, which are given as texts by their paths."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self._files = files

    def install(self) -> None:
        """As beside a script, a file hides the standard library's module of the same name."""
        sys.meta_path.insert(0, self)
        for name in {path.partition("/")[0].removesuffix(".py") for path in self._files}:
            if self.find_spec(name) and name != "nqueens_lib":
                sys.modules.pop(name, None)

    def find_spec(self, name: str, *details: object) -> ModuleSpec | None:
        stem, loader = name.replace(".", "/"), cast(Loader, self)
        is_package = any(path.startswith(f"{stem}/") for path in self._files)
        if name in sys.builtin_module_names or not (is_package or f"{stem}.py" in self._files):
            return None
        path = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        return ModuleSpec(name, loader, origin=path, is_package=is_package)

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: Any) -> None:
        path = module.__file__ = module.__spec__.origin
        tree = ast.parse(tidy(self._files.get(path, "")), path)
        module.__builtins__ = builtins_for(tree)
        exec(compiled(tree, f"{FILENAME} {path}"), vars(module))


def parse_pasted(source: str) -> ast.Module:
    """Parse code, even if it is methods that came without `class Solution:`."""
    try:
        return _with_class(parse(source))
    except IndentationError:
        # The methods have kept their indentation, though imports or the first `def` have none.
        method = re.search(r"(?m)^([ \t]+)(@.*\s+)*def \w+\(self\b", source)
        if not method or re.search(r"(?m)^\s*class \w", source):
            raise
    above, methods = source[: method.start()], source[method.start() :]
    return _with_class(parse(above + re.sub(f"(?m)^{method[1]}", "", methods)))


def without_trial_calls(tree: ast.Module, entry: Entry) -> ast.Module:
    """Drop the closing lines in which learners try their function out. A script has none."""
    callers = {entry.function, entry.owner, "input"} - {""} if entry.function else set()
    callers |= {f.name for f in functions(tree) if any(calls(f, name) for name in callers)}
    bare = tree
    for index, statement in reversed(list(enumerate(tree.body))):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            break
        if any(calls(statement, caller) for caller in callers):
            bare = ast.Module(tree.body[:index], [])
    return bare


def _with_class(tree: ast.Module) -> ast.Module:
    loose = [node for node in tree.body if isinstance(node, ast.FunctionDef) and _is_method(node)]
    if not loose or any(place.name == "Solution" for place in nodes_in(tree, ast.ClassDef)):
        return tree
    used = {name.id for name in nodes_in(tree, ast.Name)}
    # The code may still call one as a plain function.
    aliases = ";".join(f"{f.name} = Solution.{f.name}" for f in loose if f.name in used)
    solution: Any = ast.parse("class Solution: pass").body[0]
    solution.body, end = loose, tree.body.index(loose[-1]) + 1
    above = [node for node in tree.body[:end] if node not in loose]
    return ast.Module([*above, solution, *ast.parse(aliases).body, *tree.body[end:]], [])


def _is_method(function: ast.FunctionDef) -> bool:
    is_static = {"staticmethod", "classmethod"} & set(map(name_of, function.decorator_list))
    return bool(is_static) or [arg.arg for arg in function.args.args[:1]] == ["self"]


# LeetCode imports these, and all that is in them. The first module that has a name wins.
MODULES = (
    *("collections", "itertools", "functools", "copy", "heapq", "bisect", "math", "operator"),
    *("typing", "string", "re", "random", "sys", "json", "io", "datetime", "statistics"),
)
SLIPS = ("path", "stdin", "stdout")  # like `e`, these are far more often the learner's own


def builtins_for(tree: ast.Module) -> dict[str, Any]:
    """Return Python's built-in names, and the preloaded ones that this code uses."""
    names = nodes_in(tree, ast.Name)
    called = {call.func.id for call in nodes_in(tree, ast.Call) if isinstance(call.func, ast.Name)}
    # A learner's own `count` that was never set must be a NameError, not itertools.count.
    variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    variables |= {arg.arg for arg in nodes_in(tree, ast.arg)}
    wanted = {name.id for name in names if len(name.id) > 1} - (variables - called)
    wanted -= {*vars(builtins), *SLIPS, "__file__"}
    found = {name: import_module(name) for name in wanted & ({*MODULES, "time"} - called)}
    own = {node.name for node in ast.walk(tree) if hasattr(node, "name")} | variables
    for number, module in enumerate(MODULES):
        if number > MODULES.index("typing") and wanted <= {*found, *own}:
            break  # the rest are slow to import, and seldom wanted
        offered = vars(import_module(module))
        public = wanted.intersection(offered.get("__all__", offered))
        found = {name: offered[name] for name in public} | found
    return {**found, **vars(builtins), "exit": sys.exit, "quit": sys.exit, "open": _open}


def _open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """Let `open(0)`, a habit from programming contests, read the input that the judge gives."""
    if file in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return open(file, mode, *args, **options)  # noqa: PTH123 - it may be a descriptor
