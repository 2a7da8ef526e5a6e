BOARD_SIZE = 8

def under_attack(col, queens):
    return any(abs(col - c) in (0, len(queens) + 1 - r) for r, c in queens)

def solve(n):
    if n == 0:
        return [[]]
    return [
        part + [(n, col)]
        for part in solve(n - 1)
        for col in range(1, BOARD_SIZE + 1)
        if not under_attack(col, part)
    ]

for answer in solve(BOARD_SIZE):
    print(answer)
