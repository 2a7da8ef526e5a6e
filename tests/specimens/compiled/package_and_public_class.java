package com.example.backtracking;

import java.util.*;

/** LeetCode 51. Compare totalNQueens, and in Python:
def solveNQueens(n): ...
*/
public final class NQueens {
    public static ArrayList<String[]> solve_n_queens(final int n) {
        ArrayList<String[]> found = new ArrayList<>();
        place(new ArrayDeque<>(), n, found);
        return found;
    }

    @SuppressWarnings("unused")
    private static void place(Deque<Integer> path, int n, List<String[]> found) {
        if (path.size() == n) {
            found.add(path.stream().map(c -> ".".repeat(c) + "Q" + ".".repeat(n - c - 1)).toArray(String[]::new));
            return;
        }
        next:
        for (int col = 0; col < n; col++) {
            int distance = path.size();
            for (int other : path) {
                if (other == col || Math.abs(other - col) == distance--) continue next;
            }
            path.addLast(col);
            place(path, n, found);
            path.removeLast();
        }
    }

    public static void main(String... args) {
        System.out.println(solve_n_queens(4).size() + " {boards}");
    }
}
