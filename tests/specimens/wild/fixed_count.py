def place(row):
    if row == N:
        return 1
    total = 0
    for col in range(N):
        if all(abs(col - x[r]) not in (0, row - r) for r in range(row)):
            x[row] = col
            total += place(row + 1)
    return total

N = 8
x = [0] * N
print("Number of ways:", place(0))
