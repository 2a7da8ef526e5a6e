WRONG = {
    "to-rows": """
        def to_rows(board):
            return ["." * col + "Q" + "." * (len(board) - col) for col in board]
    """,
    "check-board": """
        def is_solution(board):
            return all(abs(a - b) > 1 for a, b in zip(board, board[1:]))
    """,
    "first-queen-counts": """
        def first_queen_counts(n):
            counts = [0] * n
            for board in permutations(range(n)):
                if all(board[b] - board[a] != b - a for a, b in combinations(range(n), 2)):
                    counts[board[0]] += 1
            return counts
    """,
}
