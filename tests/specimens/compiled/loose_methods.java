int count;

public int totalNQueens(int n) {
    solveNQueens(0, n, new HashSet<>(), new HashSet<>(), new HashSet<>());
    return count;
}

void solveNQueens(int row, int n, Set<Integer> cols, Set<Integer> down, Set<Integer> up) {
    if (row == n) count++;
    for (int c = 0; c < n; c++) {
        if (cols.contains(c) || down.contains(row - c) || up.contains(row + c)) continue;
        cols.add(c); down.add(row - c); up.add(row + c);
        solveNQueens(row + 1, n, cols, down, up);
        cols.remove(c); down.remove(row - c); up.remove(row + c);
    }
}
