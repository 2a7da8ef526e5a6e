"""Find the ways into a Python program, without running it."""

import ast
from collections.abc import Iterator

from nqueens_lib.engine.languages.program import Declared, Entry
from nqueens_lib.engine.languages.syntax import (
    calls,
    functions,
    is_read,
    name_of,
    nodes_in,
    recursive,
)
from nqueens_lib.exercises.signature import same_name

READERS = {"input", "stdin", "argv", "parse_args", "fileinput"}
LOOPS = (ast.For, ast.While, ast.comprehension)
SMALLEST_SIZE = 4  # a smaller number is where a search starts, and no size that anyone would fix


def named(tree: ast.Module, name: str) -> Entry:
    """Return the function or method of a name, which may be `Class.method`."""
    owner, _, function = name.rpartition(".")
    found = [
        _entry(place, node)
        for place, node in defined(tree)
        if same_name(node.name, function) and owner in ("", place and place.name)
    ]
    # Of several, LeetCode's own class comes first, then the exact spelling, then the last written.
    found.sort(key=lambda e: (e.owner == "Solution", e.function == function, not e.owner))
    return found[-1] if found else Entry(function, owner)


def guessed(tree: ast.Module) -> list[Entry]:
    """Return the script itself, if it is one, and all that take one argument and are no helpers."""
    found = [entry._replace(guessed=True) for entry in _callable_with_a_size(tree)]
    top = [part for part in tree.body if not isinstance(part, ast.FunctionDef | ast.ClassDef)]
    run = [node for part in _reached(tree, top) for node in ast.walk(part)]
    pauses = [getattr(node.value, "func", None) for node in run if isinstance(node, ast.Expr)]
    if any(nodes_in(part, ast.Call) for part in top):
        reads = any(_reads(node) and node not in pauses for node in run)
        searches = _searches(_reached(tree, top))
        found.append(Entry(given="input" if reads else "nothing", guessed=True, likely=searches))
    return found


def declared(tree: ast.Module) -> list[Declared]:
    """List the functions at the top level and the methods there."""
    everything = list(defined(tree))
    callers = [f for place, f in everything if required(f, place) and not _is_test(f)]
    return [
        Declared(
            node.name,
            place.name if place else "",
            required(node, place),
            any(calls(other, node.name) and not calls(node, other.name) for other in callers),
        )
        for place, node in everything
        if not node.name.startswith("__") and not _is_test(node)
    ]


def defined(tree: ast.Module) -> Iterator[tuple[ast.ClassDef | None, ast.FunctionDef]]:
    """Yield the functions at the top level and the methods there, each with its class."""
    for node in tree.body:
        place = node if isinstance(node, ast.ClassDef) else None
        for part in place.body if place else [node]:
            if isinstance(part, ast.FunctionDef):
                yield place, part


def required(function: ast.FunctionDef, place: ast.ClassDef | None) -> int:
    """Count the arguments that a call must give."""
    is_bound = place is not None and "staticmethod" not in map(name_of, function.decorator_list)
    return len(_parameters(function)) - len(function.args.defaults) - is_bound


def _is_test(function: ast.FunctionDef) -> bool:
    """pytest and unittest call these, with arguments of their own."""
    return function.name.startswith("test")


def _entry(place: ast.ClassDef | None, function: ast.FunctionDef) -> Entry:
    if place and _takes(place) == 1 and not required(function, place):
        return Entry(function.name, place.name, "constructor")
    return Entry(function.name, place.name if place else "")


def _callable_with_a_size(tree: ast.Module) -> Iterator[Entry]:
    found: dict[Entry, ast.FunctionDef] = {}
    for place, node in defined(tree):
        if _is_test(node):
            continue
        entry = _entry(place, node)
        takes_one = _takes(node, place) == 1 and not (place and _needs_arguments(place))
        if node.name == "__init__" and place and _takes(place) == 1:
            found[Entry(place.name)] = node
        elif not node.name.startswith("__") and (takes_one or entry.given == "constructor"):
            found[entry] = node
    reach = {node: _reached(tree, [node]) for node in found.values()}
    for entry, node in found.items():
        if not any(node in reach[other] and other not in reach[node] for other in reach):
            yield entry._replace(likely=_searches(reach[node]) and _is_free(tree, node))


def _parameters(function: ast.FunctionDef) -> list[ast.arg]:
    return function.args.posonlyargs + function.args.args


def _constructor(place: ast.ClassDef) -> ast.FunctionDef | None:
    return next((f for f in functions(place) if f.name == "__init__" and f in place.body), None)


def _needs_arguments(place: ast.ClassDef) -> bool:
    return (constructor := _constructor(place)) is not None and required(constructor, place) > 0


def _takes(node: ast.FunctionDef | ast.ClassDef, place: ast.ClassDef | None = None) -> int:
    """Count the arguments of the shortest call that gives any, or 0 if none can be given."""
    if isinstance(node, ast.ClassDef):
        return _takes(constructor, node) if (constructor := _constructor(node)) else 0
    return required(node, place) or min(1, len(node.args.defaults))


def _reached(tree: ast.Module, start: list[ast.stmt] | list[ast.FunctionDef]) -> list[ast.stmt]:
    """Return these parts of a program, and every function that they may lead to."""
    by_name = [(p.name if p and f.name == "__init__" else f.name, f) for p, f in defined(tree)]
    reached: list[ast.stmt] = [*start]
    for part in reached:
        used = {name_of(node) for node in ast.walk(part) if is_read(node)}
        reached += [f for name, f in by_name if name in used and f not in reached]
    return reached


def _reads(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("open"), [ast.Constant(0 | "/dev/stdin"), *_]):
            return True
    return name_of(node) in READERS and is_read(node)


def _searches(parts: list[ast.stmt]) -> bool:
    """Is there a loop, together with recursion or with something that can stand for it?"""
    nodes = [node for part in parts for node in ast.walk(part)]
    recurs = any(map(recursive, parts))
    walks = any(isinstance(node, ast.While) or name_of(node) == "permutations" for node in nodes)
    return any(isinstance(node, LOOPS) for node in nodes) and (recurs or walks)


def _is_free(tree: ast.Module, function: ast.FunctionDef) -> bool:
    """Could the argument be a size? Not if it is given as 0 or `[]`, or a constant holds one."""
    names = [n for f in _reached(tree, [function]) for n in nodes_in(f, ast.Name)]
    outer = {n.id for n in names} - {n.id for n in names if not is_read(n)}
    outer -= {arg.arg for arg in _parameters(function)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(callee, [ast.Constant(0 | 1) | ast.List() | ast.BinOp(), *_]):
                if name_of(callee) == function.name:
                    return False
            case ast.Assign([ast.Name(name)], ast.Constant(int(size))) if node in tree.body:
                if name in outer and size >= SMALLEST_SIZE:
                    return False
    return True
