class Solution:
    def permute(self, nums):
        def gen(rest, acc):
            if not rest:
                yield acc
            for i, x in enumerate(rest):
                gen(rest[:i] + rest[i+1:], acc + [x])
        return list(gen(nums, []))
