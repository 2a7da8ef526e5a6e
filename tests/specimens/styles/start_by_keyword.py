class Solution:
    def subsetsWithDup(self, nums):
        res = []
        nums.sort()
        self.dfs(nums, idx=0, cur=[], res=res)
        return res
    def dfs(self, nums, idx, cur, res):
        res.append(cur)
        for i in range(idx, len(nums)):
            if i != idx and nums[i] == nums[i-1]:
                continue
            self.dfs(nums, idx=idx+1, cur=cur+[nums[i]], res=res)
