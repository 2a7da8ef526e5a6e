class Solution {
    // All the calls share these fields. Each search sets them anew.
    private int n;
    private boolean[] cols, diag, anti;

    public int totalNQueens(int n) {  // an int holds the count up to n = 18
        this.n = n;
        cols = new boolean[n];
        diag = new boolean[2 * n - 1];
        anti = new boolean[2 * n - 1];
        return extend(0);
    }

    private int extend(int row) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            int d = row - col + n - 1, a = row + col;
            if (cols[col] || diag[d] || anti[a]) continue;
            cols[col] = diag[d] = anti[a] = true;   // choose
            total += extend(row + 1);               // explore
            cols[col] = diag[d] = anti[a] = false;  // unchoose
        }
        return total;
    }
}
