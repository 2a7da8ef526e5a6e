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
GO_FUNCTION = re.compile(
    r"\bfunc\b *(?:\([^()]*?(?P<owner>\w+) *\))? *(?P<name>\w+) *"
    r"\((?P<takes>[^()]*)\)(?P<gives>[^\n]*)$"
)
C_FUNCTION = re.compile(
    r"(?P<gives>[\w>\]*&]+)(?:\s+|(?<=[>\]*&]))[*&]?(?P<owner>(?:\w+::)*)(?P<name>\w+)\s*"
    r"\((?P<takes>[^()]*)\)[^()]*$"
)
INTEGER = r"(?:std::)?(?:u?int\d*(?:_t)?|Integer|long|short|unsigned|size_t|ll)\b"
ONE_INTEGER = re.compile(
    rf"\s*(?:(?:final|const)\s+)?(?:{INTEGER}\s*)+(?:const\s*)?&?\s*\w+\s*(?:=[^,]*)?"
    rf"(?:,[^,=]+=[^,]+)*|\s*\w+\s+{INTEGER}\s*"
)
NO_RESULT = ("", "void", "bool", "boolean")


class Function(NamedTuple):
    """A function or a method."""

    name: str
    owner: str
    """The classes and namespaces around it, joined by dots."""
    takes_size: bool
    gives_result: bool
    body: str

    @property
    def path(self) -> str:
        """The name by which a harness knows it."""
        return f"{self.owner}.{self.name}".lstrip(".")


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
    code = re.sub(ANNOTATION, spaces, re.sub(DIRECTIVE, spaces, blanked(source)))
    return list(_functions(code, ()))


def declared(source: str) -> list[Declared]:
    """List the functions for the judge to recognize."""
    found = functions_in(source)
    return [Declared(f.name, f.owner, 1 if f.takes_size else None, not f.takes_size) for f in found]


def blocks(code: str) -> Iterator[tuple[str, str]]:
    """Yield what stands before each outermost pair of braces, and what stands between them."""
    depth = start = opened = 0
    for sign in re.finditer("[{};]", code):
        if sign[0] == "{":
            opened = opened if depth else sign.start()
            depth += 1
        elif sign[0] == "}" and depth:
            depth -= 1
            if not depth:
                yield code[start:opened].rstrip()[-LONGEST_HEAD:], code[opened + 1 : sign.start()]
        if not depth:
            start = sign.end()


def _functions(code: str, around: tuple[str, ...]) -> Iterator[Function]:
    for head, body in blocks(code):
        if found := GO_FUNCTION.search(head) or C_FUNCTION.search(head):
            owner = ".".join([*around, *re.findall(r"\w+", found["owner"] or "")])
            takes_size = ONE_INTEGER.fullmatch(found["takes"]) is not None
            if found["name"] != owner.rpartition(".")[2]:  # which would be a constructor
                gives_result = found["gives"].strip() not in NO_RESULT
                yield Function(found["name"], owner, takes_size, gives_result, body)
        elif (place := PLACE.search(head)) and not re.search(r"\btemplate\s*<", head):
            yield from _functions(body, (*around, place[2]))


def reached(functions: list[Function], start: Function) -> list[Function]:
    """Return a function, and every one that it may lead to."""
    found = [start]
    for function in found:
        names = set(re.findall(r"\w+", function.body))
        found += [other for other in functions if other.name in names and other not in found]
    return found


def has_main(source: str) -> bool:
    """Is this a whole program?"""
    return re.search(r"\bmain\s*\(", blanked(source)) is not None
