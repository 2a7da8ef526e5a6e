def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

def nQueen(n):
    for cols in search(n, []):
        return [c + 1 for c in cols]
    return [-1]

if __name__ == "__main__":
    print(" ".join(map(str, nQueen(4))))
