"""Correct solvers in the styles that people write, for tests to break."""

SETS = """
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        col, pos, neg = set(), set(), set()
        res = []
        board = [["."] * n for i in range(n)]

        def backtrack(r):
            if r == n:
                res.append(["".join(row) for row in board])
                return
            for c in range(n):
                if c in col or (r + c) in pos or (r - c) in neg:
                    continue
                col.add(c); pos.add(r + c); neg.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                col.remove(c); pos.remove(r + c); neg.remove(r - c)
                board[r][c] = "."

        backtrack(0)
        return res
"""

GRID = """
class Solution:
    def isSafe(self, grid, x, y):
        size = len(grid)
        for k in range(x):
            if grid[k][y] == "Q":
                return False
        i, j = x - 1, y - 1
        while i >= 0 and j >= 0:
            if grid[i][j] == "Q":
                return False
            i, j = i - 1, j - 1
        i, j = x - 1, y + 1
        while i >= 0 and j < size:
            if grid[i][j] == "Q":
                return False
            i, j = i - 1, j + 1
        return True

    def dfs(self, grid, x, res):
        if x == len(grid):
            res.append(["".join(line) for line in grid])
            return
        for y in range(len(grid)):
            if self.isSafe(grid, x, y):
                grid[x][y] = "Q"
                self.dfs(grid, x + 1, res)
                grid[x][y] = "."

    def solveNQueens(self, n):
        res = []
        self.dfs([["."] * n for _ in range(n)], 0, res)
        return res
"""

PATH = """
def clashes(path, file):
    for rank in range(len(path)):
        if path[rank] == file or abs(path[rank] - file) == len(path) - rank:
            return True
    return False

def walk(n, path, found):
    if len(path) == n:
        found.append(path[:])
        return
    for file in range(n):
        if not clashes(path, file):
            path.append(file)
            walk(n, path, found)
            path.pop()

def solve_n_queens(n):
    found = []
    walk(n, [], found)
    res = [["." * f + "Q" + "." * (n - f - 1) for f in p] for p in found]
    return res
"""

BY_COLUMN = """
class Solution:
    def solveNQueens(self, n):
        self.left, self.lower, self.upper = [0] * n, [0] * (2 * n - 1), [0] * (2 * n - 1)
        res = []
        self.solve(0, ["." * n] * n, res, n)
        return res

    def solve(self, col, board, res, n):
        if col == n:
            res.append(list(board))
            return
        for row in range(n):
            if not (self.left[row] or self.lower[row + col] or self.upper[n - 1 + col - row]):
                board[row] = "." * col + "Q" + "." * (n - col - 1)
                self.left[row] = self.lower[row + col] = self.upper[n - 1 + col - row] = 1
                self.solve(col + 1, board, res, n)
                board[row] = "." * n
                self.left[row] = self.lower[row + col] = self.upper[n - 1 + col - row] = 0
"""

PAINT = """
def solveNQueens(n):
    threats = [[0] * n for _ in range(n)]
    res = []

    def mark(r, c, change):
        for i in range(n):
            for j in range(n):
                if i == r or j == c or abs(i - r) == abs(j - c):
                    threats[i][j] += change

    def go(r, rows):
        if r == n:
            res.append(rows)
            return
        for c in range(n):
            if threats[r][c] == 0:
                mark(r, c, 1)
                go(r + 1, rows + ["." * c + "Q" + "." * (n - c - 1)])
                mark(r, c, -1)

    go(0, [])
    return res
"""

BITS = """
class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0

        def dfs(row, cols, ld, rd):
            nonlocal count
            if row == n:
                count += 1
                return
            bits = ~(cols | ld | rd) & ((1 << n) - 1)
            while bits:
                p = bits & -bits
                bits &= bits - 1
                dfs(row + 1, cols | p, (ld | p) << 1, (rd | p) >> 1)

        dfs(0, 0, 0, 0)
        return count
"""

TALLY = """
def total_n_queens(n):
    def ways(placed):
        if len(placed) == n:
            return 1
        total = 0
        for x in range(n):
            if any(abs(x - q) in (0, len(placed) - y) for y, q in enumerate(placed)):
                continue
            total += ways(placed + [x])
        return total

    return ways([])
"""

CORRECT = {
    "sets": SETS,
    "grid": GRID,
    "path": PATH,
    "by-column": BY_COLUMN,
    "paint": PAINT,
    "bits": BITS,
    "tally": TALLY,
}


def counting(source):
    """Turn an answer to LeetCode 51 into one to 52 that has the same mistakes."""
    renamed = source.replace("solveNQueens", "totalNQueens").replace("solve_n_", "total_n_")
    return renamed.replace("return res\n", "return len(res)\n")
