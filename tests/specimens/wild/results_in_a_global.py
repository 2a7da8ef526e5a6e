results = []

def extend(n, queens):
    if len(queens) == n:
        results.append(set(queens))
    row = len(queens)
    for col in range(n):
        if all(abs(col - c) not in (0, row - r) for r, c in queens):
            extend(n, queens + [(row, col)])

def print_board(board):
    for square in board:
        print(square)

def n_queens(n):
    extend(n, [])
    return results
