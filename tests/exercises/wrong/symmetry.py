WRONG = {
    "transpose-a-board": """
        def transpose(board):
            return board[::-1]
    """,
    "mirror-openings": """
        def openings(n):
            return [(a, b) for a in range((n + 1) // 2) for b in range(n) if abs(a - b) >= 2]
    """,
    "class-size": """
        def class_size(board):
            flipped = tuple(len(board) - 1 - col for col in board)
            return len({board, board[::-1], flipped, flipped[::-1]})
    """,
    "half-turn-solutions": """
        def count_half_turn(n):
            def extend(queens):
                row = len(queens)
                if row == n // 2:
                    return 1
                safe = [
                    col
                    for col in range(n)
                    if all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
                ]
                return sum(extend([*queens, col]) for col in safe)

            return extend([])
    """,
}
