class Solution:
    def solveNQueens(self, n):
        row = ["."] * n
        grid = []
        for _ in range(n):
            grid.append(row)
        res, qs = [], []
        def go(r):
            if r == n:
                res.append(["".join(x) for x in grid])
                return
            for c in range(n):
                if all(c != q and abs(c - q) != r - i for i, q in enumerate(qs)):
                    qs.append(c); grid[r][c] = "Q"
                    go(r + 1)
                    qs.pop(); grid[r][c] = "."
        go(0)
        return res
