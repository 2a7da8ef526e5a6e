import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> results = new ArrayList<>();
        char[][] grid = new char[n][n];
        for (char[] line : grid) Arrays.fill(line, '.');
        extend(0, grid, results);
        return results;
    }

    private boolean isValid(char[][] grid, int row, int col) {
        int n = grid.length;
        for (int r = row - 1; r >= 0; r--)
            if (grid[r][col] == 'Q') return false;  // up
        for (int r = row - 1, c = col - 1; r >= 0 && c >= 0; r--, c--)
            if (grid[r][c] == 'Q') return false;  // up-left
        for (int r = row - 1, c = col + 1; r >= 0 && c < n; r--, c++)
            if (grid[r][c] == 'Q') return false;  // up-right
        return true;
    }

    private void extend(int row, char[][] grid,
                        List<List<String>> results) {
        int n = grid.length;
        if (row == n) {
            List<String> rows = new ArrayList<>();
            for (char[] line : grid) rows.add(new String(line));  // a copy
            results.add(rows);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (!isValid(grid, row, col)) continue;
            grid[row][col] = 'Q';            // choose
            extend(row + 1, grid, results);  // explore
            grid[row][col] = '.';            // unchoose
        }
    }
}
