package leetcode.editor.cn;

// N 皇后 II
public class P52 {
    public static void main(String[] args) {
        Solution solution = new P52().new Solution();
    }

    class Solution {
        public long totalNQueens(int n) {
            return walk((1 << n) - 1, 0, 0, 0);
        }

        long walk(int all, int col, int pie, int na) {
            long sum = col == all ? 1 : 0;
            for (int bits = all & ~(col | pie | na); bits > 0; bits &= bits - 1) {
                int p = bits & -bits;
                sum += walk(all, col | p, (pie | p) << 1, (na | p) >> 1);
            }
            return sum;
        }
    }
}
