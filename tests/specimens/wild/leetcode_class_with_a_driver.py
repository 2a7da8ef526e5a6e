def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

class Solution:
    def totalNQueens(self, n):
        return len(list(search(n, [])))

n = int(input())
print(Solution().totalNQueens(n))
