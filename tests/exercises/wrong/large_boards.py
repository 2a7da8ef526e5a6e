WRONG = {
    "conflicts-in-one-pass": """
        def slant_conflicts(board):
            diag = {row - col for row, col in enumerate(board)}
            anti = {row + col for row, col in enumerate(board)}
            return 2 * len(board) - len(diag) - len(anti)
    """,
    "stuck-or-not": """
        def is_stuck(board):
            return any(abs(board[a] - board[b]) == b - a for b in board for a in range(b))
    """,
    "one-row-of-the-formula": """
        def column(n, row):
            return 2 * row + 1 if row < n // 2 else 2 * (row - n // 2)
    """,
    "any-one-solution": """
        def place_queens(n):
            return [*range(1, n, 2), *range(0, n, 2)]
    """,
}
