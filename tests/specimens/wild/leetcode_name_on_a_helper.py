def solveNQueens(cols, n):
    if len(cols) == n:
        print("Placement:", cols)
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            solveNQueens(cols + [col], n)

solveNQueens([], 5)
