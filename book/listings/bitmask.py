class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        results = []
        queens = [0] * n
        full = (1 << n) - 1

        def extend(row: int, cols: int, diag: int, anti: int) -> None:
            if row == n:
                rows = ["." * c + "Q" + "." * (n - c - 1) for c in queens]
                results.append(rows)
                return
            free = full & ~(cols | diag | anti)
            while free:
                bit = free & -free  # the lowest bit
                free ^= bit
                queens[row] = bit.bit_length() - 1
                right = (diag | bit) << 1
                left = (anti | bit) >> 1
                extend(row + 1, cols | bit, right, left)

        extend(0, 0, 0, 0)
        return results
