"""Learners' programs for the player to show."""

RIGHT = """\
def solveNQueens(n):
    grid = [["."] * n for _ in range(n)]
    results = []

    def is_safe(row, col):
        for r in range(row):
            c = grid[r].index("Q")
            if c == col or abs(c - col) == row - r:
                return False
        return True

    def place(row):
        if row == n:
            results.append(["".join(line) for line in grid])
            print("♛ 🎉", len(results))
            return
        for col in range(n):
            if is_safe(row, col):
                grid[row][col] = "Q"
                place(row + 1)
                grid[row][col] = "."

    place(0)
    return results
"""

NO_UNDO = """\
def solveNQueens(n):
    grid = [["."] * n for _ in range(n)]
    cols, diag, anti = set(), set(), set()
    results = []

    def place(row):
        if row == n:
            results.append(["".join(line) for line in grid])
            return
        for col in range(n):
            if col in cols or row - col in diag or row + col in anti:
                continue
            grid[row][col] = "Q"
            cols.add(col); diag.add(row - col); anti.add(row + col)
            place(row + 1)
            cols.remove(col); diag.remove(row - col); anti.remove(row + col)

    place(0)
    return results
"""

MASKS = """\
def totalNQueens(n):
    def go(a, b, c):
        if a == (1 << n) - 1:
            return 1
        total, free = 0, ~(a | b | c) & ((1 << n) - 1)
        while free:
            low = free & -free
            free ^= low
            total += go(a | low, (b | low) << 1, (c | low) >> 1)
        return total

    return go(0, 0, 0)
"""

MARKUP = "</script><img src=x onerror=alert(1)>"
WRITES_MARKUP = f"""\
def shout(text):  # {MARKUP}
    print(text)
    return text

loud = shout({MARKUP!r})
"""

BOTTOMLESS = """\
def down(depth):
    return down(depth + 1)

down(0)
"""

FIBONACCI = """\
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)
"""

WORDS = """\
def words(letters, size):
    results = []

    def extend(word):
        if len(word) == size:
            results.append(word)
            return
        for letter in letters:
            extend(word + letter)

    extend("")
    return results
"""
