class Solution {
public:
    vector<bool> cols, up, down;

    int totalNQueens(int n) {
        cols = up = down = vector<bool>(n);
        return go(0, n);
    }

    int go(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            if (cols[col] || up[row + col] || down[row - col + n - 1]) continue;
            cols[col] = up[row + col] = down[row - col + n - 1] = true;
            total += go(row + 1, n);
            cols[col] = up[row + col] = down[row - col + n - 1] = false;
        }
        return total;
    }
};
