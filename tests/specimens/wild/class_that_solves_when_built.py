def search(n, cols):
    if len(cols) == n:
        yield cols
    for col in range(n):
        if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
            yield from search(n, cols + [col])

class NQueens:
    def __init__(self, size):
        self.solutions = 0
        for cols in search(size, []):
            self.show(cols)
        print("Found", self.solutions, "solutions.")

    def show(self, cols):
        self.solutions += 1
        for c in cols:
            print(". " * c + "Q " + ". " * (len(cols) - c - 1))
        print("\n")

def main():
    NQueens(8)

if __name__ == "__main__":
    main()
