"""Ordinary mistakes in the book's other exercises: the cause, and changes to the worked answer.

The causes are model-labelled.
"""
# ruff: noqa: E501

FREE = "full & ~(cols | diag | anti)"
SLIDES = ("(diag | bit) << 1", "(anti | bit) >> 1")
AT_THE_END = "        if len(board) == n:\n            return board\n"

IN_CHAPTER_5 = [
    ("precedence", "count-with-bits", ("(1 << n) - 1", "1 << n - 1")),
    ("precedence", "count-with-bits", (FREE, "full & ~cols | diag | anti")),
    ("precedence", "count-with-bits", (SLIDES[0], "diag | bit << 1")),
    ("off-by-one", "count-with-bits", ("(1 << n) - 1", "1 << n")),
    ("unmasked", "count-with-bits", ("full & ~", "~")),
    ("unshifted", "count-with-bits", (SLIDES[1], "anti | bit")),
    ("one-diagonal", "count-with-bits", (">> 1", "<< 1")),
    ("endless-recursion", "count-with-bits", ("~(cols | diag", "~(diag")),
    ("wrong-value", "count-with-bits", ("cols == full", "cols == n")),
    ("wrong-operator", "count-with-bits", ("cols | bit", "cols & bit")),
    ("operator", "count-with-bits", ("cols | diag | anti", "cols or diag or anti")),
    ("overwritten-total", "count-with-bits", ("total +=", "total =")),
    ("dropped-result", "count-with-bits", ("total += extend", "extend")),
    ("return-in-loop", "count-with-bits", ("        return total", "            return total")),
    ("swapped", "count-with-bits", ("right, left)", "left, right)")),
    ("own-total", "count-with-bits", ("        total = 0\n", ""), ("    def extend", "    total = 0\n    def extend")),
    ("wrong-operator", "lowest-bit", ("x & -x", "x & ~x")),
    ("operator", "lowest-bit", ("x & -x", "x and -x")),
    ("wrong-operator", "lowest-bit", ("(x - 1)", "(x + 1)")),
    ("swapped", "lowest-bit", ("x & -x, x & (x - 1)", "x & (x - 1), x & -x")),
    ("off-by-one", "mask-to-columns", ("bit.bit_length() - 1", "bit.bit_length()")),
    ("wrong-type", "mask-to-columns", ("bit_length()", "bit_length")),
    ("wrong-value", "mask-to-columns", ("bit.bit_length()", "mask.bit_length()")),
    ("indentation", "mask-to-columns", ("        found.append", "    found.append")),
    ("missing-return", "mask-to-columns", ("    return found", "")),
    ("unmasked", "free-mask", ("((1 << n) - 1) & ", "")),
    ("unshifted", "free-mask", (SLIDES[0], "diag | bit"), (SLIDES[1], "anti | bit")),
    ("precedence", "free-mask", (SLIDES[0], "diag | bit << 1"), (SLIDES[1], "anti | bit >> 1")),
    ("wrong-operator", "free-mask", ("cols |= bit", "cols &= bit")),
]  # fmt: skip

ELSEWHERE = [
    ("no-end-condition", "first-solution", (AT_THE_END, "")),
    ("gives-up-early", "first-solution", ("if found is not None:", "if True:")),
    ("dropped-result", "first-solution", ("found = extend", "extend"), ("                if found is not None:\n                    return found\n", "")),
    ("own-total", "count-with-flags", ("        total = 0\n", "        nonlocal total\n"), ("    def extend", "    total = 0\n    def extend")),
    ("own-total", "count-with-flags", ("        total = 0\n", ""), ("    def extend", "    total = 0\n    def extend")),
    ("precedence", "count-with-flags", ("diag = [False] * (2 * n - 1)", "diag = [False] * 2 * n - 1")),
    ("fills-a-copy", "sudoku", ("        squares =", "        board = [line[:] for line in board]\n        squares =")),
    ("goes-on-after-success", "sudoku", ("not empty:\n                return True", "not empty:\n                return False")),
    ("wrong-value", "sudoku", ("col // 3 * 3", "row // 3 * 3")),
    ("wrong-order", "subsets", ("            path.pop()  # unchoose\n", ""), ("# explore without it", "\n            path.pop()")),
    ("either-or", "parentheses", ("if closed < opened", "elif closed < opened")),
    ("wrong-undo", "permutations", ("path.pop()", "path.pop(0)")),
    ("indentation", "subsets", ("                return\n", "            return\n")),
]  # fmt: skip
