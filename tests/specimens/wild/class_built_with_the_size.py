class Board:
    def __init__(self, size):
        self.size, self.cols, self.found = size, [], []

    def is_free(self, col):
        return all(abs(col - c) not in (0, len(self.cols) - r) for r, c in enumerate(self.cols))

    def solve(self):
        if len(self.cols) == self.size:
            self.found.append(dict(enumerate(self.cols)))
        for col in filter(self.is_free, range(self.size)):
            self.cols.append(col)
            self.solve()
            self.cols.pop()
        return self.found

puzzle = Board(8)
print(len(puzzle.solve()))
