class Solution {
public:
    int *cols, *up, *down;

    int totalNQueens(int n) {
        cols = new int[n](), up = new int[2 * n](), down = new int[2 * n]();
        return go(0, n);
    }

    int go(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            if (cols[col] || up[row + col] || down[row - col]) continue;
            cols[col] = up[row + col] = down[row - col] = true;
            total += go(row + 1, n);
            cols[col] = up[row + col] = down[row - col] = false;
        }
        return total;
    }
};
