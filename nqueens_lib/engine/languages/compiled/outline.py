"""Find the functions of a program in Java, C++ or Go, without compiling it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nqueens_lib.engine.languages.program import Declared

COMMENT = r"//[^\n]*|/\*(?s:.*?)\*/"
LITERAL = r'''"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\\w+|\\?.)'|`[^`]*`'''
DIRECTIVE = r"(?m)^[ \t]*#(?:.*\\\n)*.*"
ANNOTATION = r"@\w+(\([^()]*\))?|\b(public|private|protected)\s*:"
LONGEST_HEAD = 400

PLACE = re.compile(r"\b(class|struct|interface|enum|record|namespace)\s+(\w+)[^=]*$")
TAKES = r"\((?P<takes>(?:[^()]|\([^()]*\))*)\)"
GO_FUNCTION = re.compile(
    rf"\bfunc\b *(?:\([^()]*?(?P<owner>\w+) *\))? *(?P<name>\w+) *{TAKES}(?P<gives>[^\n]*)$"
)
C_FUNCTION = re.compile(
    r"(?P<gives>[\w>\]*&]+)(?:\s+|(?<=[>\]*&]))[*&]?(?P<owner>(?:\w+::)*)(?P<name>\w+)\s*"
    rf"{TAKES}[^()]*$"
)
BRACKETS = r"<[^<>]*>|\([^()]*\)"
CALLED = r"\b\w+(?=\s*\()|(?<=::)\w+"
NO_BLOCK = r"(?:(?<==)|(?<=struct)|(?<=interface))\s*\{\s*\}"  # as in `vector<int> path = {}`
INTEGER = r"(?:std::)?(?:u?int\d*(?:_t)?|Integer|long|short|unsigned|size_t|ll)\b"
ONE_INTEGER = re.compile(
    rf"(?:(?:final|const)\s+)?(?:{INTEGER}\s*)+(?:const\s*)?&?\s*\w+\s*(?:=.*)?|\w+\s+{INTEGER}"
)


class Function(NamedTuple):
    """A function or a method."""

    name: str
    owner: str
    """The classes and namespaces around it, joined by dots."""
    parameters: tuple[str, ...]
    """Each as it is declared, less whatever stands in brackets."""
    gives: str
    """The end of its result's type, or nothing."""
    body: str
    called: frozenset[str]
    """The names that its body calls, or refers to as in `this::name`."""
    start: int
    """Where its name stands in the source."""

    @property
    def key(self) -> str:
        """The name by which a harness knows it. Overloads differ."""
        return f"{self.owner}.{self.name}#{self.start}".lstrip(".")

    @property
    def required(self) -> int:
        return sum("=" not in parameter for parameter in self.parameters)

    @property
    def takes_a_number(self) -> bool:
        return self.takes(1) and ONE_INTEGER.fullmatch(self.parameters[0]) is not None

    def takes(self, count: int) -> bool:
        """Can it be called with so many arguments?"""
        return self.required <= count <= len(self.parameters)

    def calls(self, other: "Function") -> bool:
        return other.name in self.called


def blanked(source: str) -> str:
    """Put spaces in the place of comments and literals. All else stays where it is.

    >>> blanked('f("{"); // }')
    'f(   );     '
    """
    return re.sub(f"{COMMENT}|{LITERAL}", spaces, source)


def spaces(found: re.Match[str]) -> str:
    """Return what covers a match and keeps its line breaks."""
    return re.sub(".", " ", found[0])


def functions_in(source: str) -> list[Function]:
    """List the functions that stand at the top level or in a class, and not those inside them."""
    code = re.sub(DIRECTIVE, spaces, blanked(source))
    return list(_functions(re.sub(f"{ANNOTATION}|{NO_BLOCK}", spaces, code), (), 0))


def blocks(code: str) -> Iterator[tuple[slice, slice]]:
    """Yield where each outermost pair of braces has its head, and where its inside."""
    depth = start = opened = 0
    for sign in re.finditer("[{};]", code):
        if sign[0] == "{":
            opened = opened if depth else sign.start()
            depth += 1
        elif sign[0] == "}" and depth:
            depth -= 1
            if not depth:
                end = start + len(code[start:opened].rstrip())
                yield slice(max(start, end - LONGEST_HEAD), end), slice(opened + 1, sign.start())
        if not depth:
            start = sign.end()
    if depth:  # A brace is missing, and the compiler will say where.
        yield slice(max(start, opened - LONGEST_HEAD), opened), slice(opened + 1, len(code))


def _functions(code: str, around: tuple[str, ...], offset: int) -> Iterator[Function]:
    for before, inside in blocks(code):
        head, body = code[before], code[inside]
        if found := GO_FUNCTION.search(head) or C_FUNCTION.search(head):
            owner = ".".join([*around, *re.findall(r"\w+", found["owner"] or "")])
            gives = found["gives"].strip().removesuffix("void")
            start = offset + before.start + found.start("name")
            if found["name"] != owner.rpartition(".")[2]:  # which would be a constructor
                takes, called = _split(found["takes"]), frozenset(re.findall(CALLED, body))
                yield Function(found["name"], owner, takes, gives, body, called, start)
        elif (place := PLACE.search(head)) and not re.search(r"\btemplate\s*<", head):
            yield from _functions(body, (*around, place[2]), offset + inside.start)


def _split(parameters: str) -> tuple[str, ...]:
    while re.search(BRACKETS, parameters):
        parameters = re.sub(BRACKETS, " ", parameters)
    return tuple(part for part in map(str.strip, parameters.split(",")) if part not in ("", "void"))


def declared(functions: list[Function]) -> list[Declared]:
    """List the functions for the judge to recognize."""
    return [
        Declared(f.name, f.owner, f.required, any(_serves(f, g) for g in functions), bool(f.gives))
        for f in functions
        if f.name != "main"
    ]


def _serves(function: Function, other: Function) -> bool:
    """`main` only tries a function out, unless it has to set up the state of its recursion."""
    if other.name == "main" or not other.parameters:
        return other.calls(function) and function.calls(function) and function.required > 1
    is_overload = other.name == function.name and other.required < function.required
    return other.calls(function) and (is_overload or not function.calls(other))


def reached(functions: list[Function], start: Function) -> list[Function]:
    """Return a function, and every one that it may lead to."""
    found = [start]
    for function in found:
        found += [other for other in functions if other not in found and function.calls(other)]
    return found


def has_main(source: str) -> bool:
    """Is this a whole program?"""
    return re.search(r"\bmain\s*\(", blanked(source)) is not None
