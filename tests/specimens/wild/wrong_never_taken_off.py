n = int(input())
board = [["."] * n for _ in range(n)]

def place(cols):
    if len(cols) == n:
        print("\n".join(" ".join(line) for line in board), end="\n\n")
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            board[len(cols)][col] = "Q"
            place(cols + [col])

place([])
