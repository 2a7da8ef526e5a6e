class Solution:
    def combinationSum(self, c, target):
        self.res, self.cur, self.total = [], [], 0
        def dfs(i):
            if self.total == target:
                self.res.append(self.cur[:])
                return
            if i >= len(c) or self.total > target:
                return
            self.cur.append(c[i])
            self.total += c[i]
            dfs(i)
            self.cur.pop()
            dfs(i + 1)
        dfs(0)
        return self.res
