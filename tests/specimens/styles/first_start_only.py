class Solution:
    def exist(self, board, word):
        R, C = len(board), len(board[0])
        def walk(r, c, k, seen):
            if k == len(word) - 1:
                return True
            for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                if 0 <= y < R and 0 <= x < C and (y, x) not in seen and board[y][x] == word[k+1]:
                    if walk(y, x, k + 1, seen | {(y, x)}):
                        return True
            return False
        for r in range(R):
            for c in range(C):
                if board[r][c] == word[0]:
                    return walk(r, c, 0, {(r, c)})
        return False
