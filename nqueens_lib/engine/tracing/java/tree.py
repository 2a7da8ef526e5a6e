"""Turn the syntax tree of a Java program into one of Python's, from which its outline is read.

The result is never run. It keeps the statements, their lines, and who reads, sets or calls what.
"""

import ast
from collections.abc import Iterator
from typing import Any

from nqueens_lib.engine.languages.syntax import nodes_in

Node = list[Any]
"""The kind, the first and the last line, the name, and the children, as Recorder.java writes it."""

OPERATORS = {
    "PLUS": ast.Add(),
    "MINUS": ast.Sub(),
    "AND": ast.BitAnd(),
    "OR": ast.BitOr(),
    "XOR": ast.BitXor(),
    "LEFT_SHIFT": ast.LShift(),
    "RIGHT_SHIFT": ast.RShift(),
    "UNSIGNED_RIGHT_SHIFT": ast.RShift(),
}
ADDERS = ("addAll", "addLast", "offer", "push")
WORDS = {"true": True, "false": False, "null": None}
CONTAINERS = {"COMPILATION_UNIT", "CLASS", "RECORD", "ENUM", "BLOCK", "LABELED_STATEMENT"}
CONTAINERS |= {"DO_WHILE_LOOP", "SWITCH", "CASE", "TRY", "CATCH", "SYNCHRONIZED"}


def as_python(root: Node) -> ast.Module:
    return ast.fix_missing_locations(ast.Module(list(_statements([root])), []))


def _statements(nodes: list[Node]) -> Iterator[ast.stmt]:
    for node in nodes:
        kind, first, last, _, children = node
        if kind in CONTAINERS:
            yield from _statements(children)
        else:
            statement = _statement(node)
            statement.lineno, statement.end_lineno = first, last
            yield statement


def _statement(node: Node) -> ast.stmt:
    kind, first, last, name, children = node

    def body(nodes: list[Node]) -> list[ast.stmt]:
        return list(_statements(nodes)) or [ast.Pass(lineno=first, end_lineno=last)]

    match kind:
        case "METHOD":
            nothing = ast.arguments([], [], None, [], [], None, [])
            return ast.FunctionDef(name, nothing, body(children[-1:]), [])
        case "IF":
            test, *ways = children
            return ast.If(_part(test), body(ways[:1]), list(_statements(ways[1:])))
        case "FOR_LOOP" | "ENHANCED_FOR_LOOP" | "WHILE_LOOP":
            head = _part(["", first, children[-2][2] if children[1:] else first, "", children[:-1]])
            stored = [each for each in nodes_in(head, ast.Name) if type(each.ctx) is ast.Store]
            if kind == "WHILE_LOOP" or not stored:
                return ast.While(head, body(children[-1:]), [])
            span = ast.Call(ast.Name("range", ast.Load()), [head], [], end_lineno=head.end_lineno)
            return ast.For(stored[0], span, body(children[-1:]), [])
        case "RETURN":
            return ast.Return(_part(children[0]) if children else None)
        case "BREAK" | "CONTINUE":
            return ast.Break() if kind == "BREAK" else ast.Continue()
    part = _part(node)
    return part if isinstance(part, ast.stmt) else ast.Expr(part)


def _part(node: Node) -> Any:
    """Translate an expression. In Java, an assignment is one too."""
    kind, _, last, name, children = node
    part = _joined(kind, name, list(map(_part, children)))
    part.end_lineno = last
    return part


def _joined(kind: str, name: str, parts: list[Any]) -> Any:
    operator = OPERATORS.get(kind.removesuffix("_ASSIGNMENT"), ast.Add())
    match kind, parts:
        case ("IDENTIFIER", _) | ("MEMBER_SELECT", [ast.Name("this" | "Math")]):
            return ast.Name(name, ast.Load())
        case "MEMBER_SELECT", [ast.Name("System" | "Arrays" | "Collections") | ast.Set([])]:
            return ast.Set([])  # so that `System.out.print` is no call of the program's `print`
        case "MEMBER_SELECT", [owner]:
            return ast.Attribute(owner, "add" if name in ADDERS else name, ast.Load())
        case "ARRAY_ACCESS", [array, index]:
            return ast.Subscript(array, index, ast.Load())
        case "METHOD_INVOCATION", [ast.Attribute(owner, "set" | "put"), key, value]:
            return ast.Assign([ast.Subscript(owner, key, ast.Store())], value)
        case "METHOD_INVOCATION", [function, *arguments]:
            return ast.Call(function, arguments, [])
        case "VARIABLE", _:
            return ast.Assign([ast.Name(name, ast.Store())], [ast.Constant(None), *parts][-1])
        case "ASSIGNMENT", [target, value]:
            return ast.Assign([_stored(target)], value)
        case _, [target, *value] if kind.endswith(("_ASSIGNMENT", "CREMENT")):
            return ast.AugAssign(_stored(target), operator, value[0] if value else ast.Constant(1))
        case "BITWISE_COMPLEMENT", [operand]:
            return ast.UnaryOp(ast.Invert(), operand)
        case "PARENTHESIZED" | "EXPRESSION_STATEMENT" | "TYPE_CAST", [*_, inner]:
            return inner
        case _, [left, right] if kind in OPERATORS:
            return ast.BinOp(left, operator, right)
        case _ if kind.endswith("LITERAL"):
            return ast.Constant(int(name) if name.isdecimal() else WORDS.get(name, name))
    return ast.Set(parts)


def _stored(target: Any) -> Any:
    target.ctx = ast.Store()
    return target
