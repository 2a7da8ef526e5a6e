def queens(n):
    found, cols = [], []

    def place():
        if len(cols) == n:
            found.append(cols)
        for col in range(n):
            if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
                cols.append(col)
                place()
                cols.pop()

    place()
    return found
