import java.util.*;

class Solution {
    // All the calls share these fields. Each search sets them anew.
    private int n;
    private int[] queens;
    private boolean[] cols, diag, anti;
    private List<List<String>> results;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        queens = new int[n];
        cols = new boolean[n];
        diag = new boolean[2 * n - 1];
        anti = new boolean[2 * n - 1];
        results = new ArrayList<>();
        extend(0);
        return results;
    }

    private void extend(int row) {
        if (row == n) {
            results.add(toRows());
            return;
        }
        for (int col = 0; col < n; col++) {
            int d = row - col + n - 1, a = row + col;
            if (cols[col] || diag[d] || anti[a]) continue;
            queens[row] = col;
            cols[col] = diag[d] = anti[a] = true;   // choose
            extend(row + 1);                        // explore
            cols[col] = diag[d] = anti[a] = false;  // unchoose
        }
    }

    private List<String> toRows() {
        List<String> rows = new ArrayList<>();
        for (int col : queens) {
            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[col] = 'Q';
            rows.add(new String(line));
        }
        return rows;
    }
}
