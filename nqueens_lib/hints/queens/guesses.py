"""Mistakes peculiar to N-Queens that leave too little trace in the results to be told apart."""

import ast
from collections.abc import Callable, Iterator
from copy import deepcopy

from nqueens_lib.hints import experiments
from nqueens_lib.hints.edits import Edits, text
from nqueens_lib.hints.experiments import MAX_NODES, Guess
from nqueens_lib.running.source import calls, functions, name_of, same_name
from nqueens_lib.verdict import Hint

FAMILIAR_SIZES = (4, 8)


class Rewriter(ast.NodeTransformer):
    """Applies a function to every node of a tree, from the leaves up."""

    def __init__(self, rewrite: Callable[[ast.AST], ast.AST]) -> None:
        self._rewrite = rewrite

    def visit(self, node: ast.AST) -> ast.AST:
        return self._rewrite(self.generic_visit(node))


def guesses(tree: ast.Module, function: str) -> Iterator[Guess]:
    """Yield the program with each of these mistakes fixed wherever it appears."""
    nodes = list(ast.walk(tree))
    if len(nodes) > 2 * MAX_NODES:
        return
    if calls(tree, "abs"):
        yield (
            ast.unparse(Rewriter(_without_abs).visit(deepcopy(tree))),
            Hint(
                "abs-diagonal",
                "`abs` probably gives two different diagonals the same name, one on each side of "
                "the main diagonal. A queen on one then blocks safe squares on the other.",
            ),
        )
    yield from experiments.guesses(tree, [_reversed_queens])
    limits = _compared_with_n(tree, function)
    for size in FAMILIAR_SIZES:
        if fixed := [node for node in nodes if _is_number(node, size) and node not in limits]:
            yield (
                _with_n_for(size, deepcopy(tree), function),
                Hint(
                    "fixed-size",
                    f"The {size} on line {min(getattr(node, 'lineno', 0) for node in fixed)} "
                    "probably fixes the size of the board, where n should be used.",
                ),
            )


def _reversed_queens(node: ast.AST) -> Edits:
    """Walk through the earlier queens from the other end."""
    hint = Hint(
        "row-distance",
        f"The test on line {getattr(node, 'lineno', 0)} probably has the distance between rows "
        "wrong. It takes the earlier queens in the reverse of the order in which they are kept.",
    )
    match node:
        case ast.Call(ast.Name("enumerate"), [queens, *start], keywords):
            rest = [text(part) for part in (*start, *keywords)]
            yield f"enumerate({', '.join([f'list({text(queens)})[::-1]', *rest])})", hint
        case ast.Call(ast.Name("zip"), [first, second]):
            yield f"zip(list({text(first)})[::-1], {text(second)})", hint
            yield f"zip({text(first)}, list({text(second)})[::-1])", hint
        case ast.For(iter=ast.Name(name)):
            yield text(node).replace(f" in {name}:", f" in list({name})[::-1]:", 1), hint
        case (
            ast.For(ast.Name(i), ast.Call(ast.Name("range"), [stop]))
            | ast.GeneratorExp(
                generators=[ast.comprehension(ast.Name(i), ast.Call(ast.Name("range"), [stop]))]
            )
        ) if f"[{i}]" in text(node):
            yield text(node).replace(f"[{i}]", f"[{text(stop)} - 1 - {i}]"), hint


def _without_abs(node: ast.AST) -> ast.AST:
    match node:
        case ast.Call(ast.Name("abs"), [difference]):
            return difference
    return node


def _compared_with_n(tree: ast.Module, function: str) -> set[ast.AST]:
    """Find the parts of tests such as `n < 4`, whose number is a special case and not a size."""
    sizes = {
        a.arg for f in functions(tree) if same_name(f.name, function) for a in f.args.args[-1:]
    }
    tests = (set(ast.walk(node)) for node in ast.walk(tree) if isinstance(node, ast.Compare))
    return {part for test in tests if sizes & set(map(name_of, test)) for part in test}


def _is_number(node: ast.AST, number: int) -> bool:
    return isinstance(node, ast.Constant) and node.value == number


def _with_n_for(size: int, tree: ast.Module, function: str) -> str:
    """Put the n of the current call in the place of a fixed size."""

    def rewrite(node: ast.AST) -> ast.AST:
        if isinstance(node, ast.FunctionDef) and same_name(node.name, function) and node.args.args:
            node.body[:0] = ast.parse(f"global _n; _n = {node.args.args[-1].arg}").body
        return ast.Name("_n", ast.Load()) if _is_number(node, size) else node

    return f"_n = {size}\n{ast.unparse(Rewriter(rewrite).visit(tree))}"
