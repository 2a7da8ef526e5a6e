class Solution:
    def solveSudoku(self, board):
        def ok(r, c, v):
            return all(v not in (board[r][k], board[k][c], board[r//3*3 + k//3][c//3*3 + k%3]) for k in range(9))
        def solve():
            for r in range(9):
                for c in range(9):
                    if board[r][c] == '.':
                        for v in "123456789":
                            if ok(r, c, v):
                                board[r][c] = v
                                if solve():
                                    return True
                                board[r][c] = '.'
            return True
        solve()
