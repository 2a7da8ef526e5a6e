def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def solve_n_queens(n):
    count = 0
    for count, cols in enumerate(search(n, []), 1):
        print(f"Solution {count}:")
        for c in cols:
            print(" ".join("Q" if k == c else "-" for k in range(n)))
        print("-" * n)
    print(f"Total solutions for N = {n}: {count}" if count else "No solution exists")

solve_n_queens(int(input("Enter the value of N: ")))
