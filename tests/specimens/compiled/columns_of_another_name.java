class Solution {
    public ArrayList<ArrayList<Integer>> nQueen(int n) {
        ArrayList<ArrayList<Integer>> all = new ArrayList<>();
        go(n, new ArrayList<>(), all);
        return all;
    }

    void go(int n, ArrayList<Integer> now, ArrayList<ArrayList<Integer>> all) {
        if (now.size() == n) all.add(new ArrayList<>(now));
        for (int c = 1; c <= n; c++) {
            final int col = c, k = now.size();
            if (IntStream.range(0, k).anyMatch(r -> now.get(r) == col || Math.abs(now.get(r) - col) == k - r)) continue;
            now.add(c);
            go(n, now, all);
            now.remove(k);
        }
    }
}
