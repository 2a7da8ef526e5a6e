public class Puzzle {
    final int N = 6;
    int board[][] = new int[N][N];

    boolean safe(int row, int col) {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < col; c++)
                if (board[r][c] == 1 && (r == row || Math.abs(r - row) == col - c)) return false;
        return true;
    }

    boolean fill(int col) {
        if (col >= N) return true;
        for (int row = 0; row < N; row++) {
            if (!safe(row, col)) continue;
            board[row][col] = 1;
            if (fill(col + 1)) return true;
            board[row][col] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        Puzzle puzzle = new Puzzle();
        puzzle.fill(0);
        for (int[] row : puzzle.board) System.out.println(java.util.Arrays.toString(row));
    }
}
