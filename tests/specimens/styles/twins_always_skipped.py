class Solution:
    def permuteUnique(self, nums):
        nums.sort()
        res, seen = [], [0] * len(nums)
        def bt(cur):
            if len(cur) == len(nums):
                res.append(cur)
                return
            for i in range(len(nums)):
                if seen[i] or (i and nums[i] == nums[i-1]):
                    continue
                seen[i] = 1
                bt(cur + [nums[i]])
                seen[i] = 0
        bt([])
        return res
