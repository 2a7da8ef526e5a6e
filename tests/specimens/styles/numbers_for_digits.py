class Solution:
    def solveSudoku(self, board):
        def ok(r, c, v):
            for k in range(9):
                if board[r][k] == v or board[k][c] == v or board[r//3*3 + k//3][c//3*3 + k%3] == v:
                    return False
            return True
        def solve():
            for r in range(9):
                for c in range(9):
                    if board[r][c] == '.':
                        for v in range(1, 10):
                            if ok(r, c, v):
                                board[r][c] = v
                                if solve():
                                    return True
                                board[r][c] = '.'
                        return False
            return True
        solve()
