WRONG = {
    "most-constrained-row": """
        def most_constrained(n, queens):
            return min(set(range(n)) - {row for row, col in queens})
    """,
    "count-completions": """
        def count_completions(n, queens, blocked):
            given = dict(queens)  # Of two queens in one row, this forgets the first.
            return sum(
                all(board[row] == col for row, col in given.items())
                and not any(board[row] == col for row, col in blocked)
                and all(abs(board[a] - board[b]) != b - a for b in board for a in range(b))
                for board in itertools.permutations(range(n))
            )
    """,
    "fewest-clues": """
        def fewest_clues(board):
            return len(board) // 3
    """,
}
