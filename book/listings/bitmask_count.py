class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def extend(cols: int, diag: int, anti: int) -> int:
            if cols == full:
                return 1
            total = 0
            free = full & ~(cols | diag | anti)
            while free:
                bit = free & -free  # the lowest bit
                free ^= bit
                right = (diag | bit) << 1
                left = (anti | bit) >> 1
                total += extend(cols | bit, right, left)
            return total

        return extend(0, 0, 0)
