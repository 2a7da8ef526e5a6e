def queens(n, row, taken, sums, gaps):
    if row == n:
        yield taken
    for c in range(n):
        if c not in taken and row + c not in sums and row - c not in gaps:
            yield from queens(n, row + 1, taken + [c], sums + [row + c], gaps + [row - c])

for solution in queens(6, 0, [], [], []):
    print(solution)
