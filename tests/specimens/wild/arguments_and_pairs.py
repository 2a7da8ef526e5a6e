import sys

def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

if len(sys.argv) != 2:
    print("Usage: nqueens N")
    sys.exit(1)
size = int(sys.argv[1])
if size < 4:
    print("N must be at least 4")
    sys.exit(1)
for cols in search(size, []):
    print([[r, c] for r, c in enumerate(cols)])
