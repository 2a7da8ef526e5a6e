import java.util.*;

class Solution {
    private int n, full;
    private int[] queens;
    private List<List<String>> results;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        full = (1 << n) - 1;  // for n up to 31
        queens = new int[n];
        results = new ArrayList<>();
        extend(0, 0, 0, 0);
        return results;
    }

    private void extend(int row, int cols, int diag, int anti) {
        if (row == n) {
            results.add(toRows());
            return;
        }
        int free = full & ~(cols | diag | anti);
        while (free != 0) {
            int bit = free & -free;
            free ^= bit;
            queens[row] = Integer.numberOfTrailingZeros(bit);
            // >>> shifts a zero in, as if the mask were unsigned.
            extend(row + 1, cols | bit,
                   (diag | bit) << 1, (anti | bit) >>> 1);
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
