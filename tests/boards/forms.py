"""Ways to write a position down. They share no code with the reader."""

import json
import re
from string import ascii_lowercase


def cells(n, queens, queen="Q", empty="."):
    return [[queen if (r, c) in queens else empty for c in range(n)] for r in range(n)]


def strings(n, queens):
    return ["".join(row) for row in cells(n, queens)]


def grid(between, queen="Q", empty=".", end="\n"):
    return lambda n, queens: end.join(between.join(row) for row in cells(n, queens, queen, empty))


def ruled(n, queens):
    rule = "+---" * n + "+\n"
    return rule + "".join(f"| {' | '.join(row)} |\n{rule}" for row in cells(n, queens, "Q", " "))


def labeled(queen, empty):
    def write(n, queens):
        rows = [f"{r} {' '.join(row)}" for r, row in enumerate(cells(n, queens, queen, empty))]
        return "\n".join(["  " + " ".join(map(str, range(n))), *rows])

    return write


def diagram(n, queens):
    rows = [f"{n - r:2} │ {' '.join(row)} │" for r, row in enumerate(cells(n, queens, "♛", "·"))]
    rule = "─" * (2 * n + 1)
    return "\n".join(
        [f"   ┌{rule}┐", *rows, f"   └{rule}┘", "     " + " ".join(ascii_lowercase[:n])]
    )


def fen(n, queens):
    ranks = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(strings(n, queens)))
    return f"{ranks} w - - 0 1"


def chess(n, queens):
    return [f"{ascii_lowercase[col]}{n - row}" for row, col in queens]


def columns(queens, base=0):
    return [col + base for _, col in queens]


def numpy_print(n, queens):
    return "[" + "\n ".join(f"[{' '.join(row)}]" for row in cells(n, queens, "1.", "0.")) + "]"


ANY_POSITION = {
    "LeetCode": lambda n, queens: json.dumps(strings(n, queens)),
    "indented JSON": lambda n, queens: json.dumps([strings(n, queens)], indent=2),
    "blog": lambda n, queens: "[“" + "”, “".join(strings(n, queens)).replace("...", "…") + "”]",
    "Java": lambda n, queens: f"[[{', '.join(strings(n, queens))}]]",
    "Go": lambda n, queens: f"[[{' '.join(strings(n, queens))}]]",
    "C++": lambda n, queens: '{"' + '", "'.join(strings(n, queens)) + '"};',
    "lists of characters": lambda n, queens: repr(cells(n, queens)),
    "indented characters": lambda n, queens: json.dumps(cells(n, queens), indent=2),
    "lists with blanks": lambda n, queens: repr(cells(n, queens, "Q", " ")),
    "a list on each line": lambda n, queens: "\n".join(map(repr, cells(n, queens))),
    "0/1 matrix": lambda n, queens: repr(cells(n, queens, 1, 0)),
    "booleans": lambda n, queens: repr(cells(n, queens, True, False)),
    "NumPy floats": numpy_print,
    "grid": grid(""),
    "double-spaced grid": grid(" ", end="\r\n\r\n"),
    "dashes": grid("", "q", "-"),
    "spaced underscores": grid(" ", "Q", "_"),
    "x for a queen": grid(" ", "X", "."),
    "x for empty": grid("", "Q", "x"),
    "zeros for empty": grid("", "Q", "0"),
    "bits": grid("", "1", "0"),
    "bits with semicolons": grid(";", "1", "0"),
    "tabs": grid("\t"),
    "spreadsheet with blanks": grid("\t", "Q", ""),
    "CSV with blanks": grid(",", "Q", ""),
    "ruled": ruled,
    "labeled": labeled("Q", "."),
    "labeled bits": labeled("1", "0"),
    "chess diagram": diagram,
    "FEN": fen,
    "chess squares with a size": lambda n, queens: f"n = {n}\n" + " ".join(chess(n, queens)),
}

PERMUTATIONS_ONLY = {
    "list": lambda n, queens: repr(columns(queens)),
    "tuple in a list": lambda n, queens: repr([tuple(columns(queens))]),
    "assignment": lambda n, queens: f"queens = {columns(queens)}  # my answer",
    "from 1": lambda n, queens: " ".join(map(str, columns(queens, 1))),
    "hyphens": lambda n, queens: "-".join(map(str, columns(queens))),
    "slashes": lambda n, queens: "/".join(map(str, columns(queens, 1))),
    "a number on each line": lambda n, queens: "\n".join(map(str, columns(queens))),
    "NumPy scalars": lambda n, queens: f"[{', '.join(f'np.int64({c})' for c in columns(queens))}]",
    "dictionary": lambda n, queens: repr(dict(queens)),
    "pairs": lambda n, queens: " ".join(map(str, reversed(queens))),
    "JSON pairs": lambda n, queens: json.dumps(queens),
    "pairs from 1": lambda n, queens: repr([(row + 1, col + 1) for row, col in queens]),
    "CSV pairs": lambda n, queens: "row,col\n" + "\n".join(f"{r},{c}" for r, c in queens),
    "column first": lambda n, queens: "Column;Row\n" + "\n".join(f"{c};{r}" for r, c in queens),
    "sentences": lambda n, queens: "\n".join(f"Queen {r + 1} at {(r, c)}" for r, c in queens),
    "chess squares": lambda n, queens: ", ".join(chess(n, queens)),
    "moves": lambda n, queens: "\n".join(f"Q{square}" for square in chess(n, queens)),
    "upper-case squares": lambda n, queens: "; ".join(chess(n, queens)).upper(),
}

FORMS = ANY_POSITION | PERMUTATIONS_ONLY
