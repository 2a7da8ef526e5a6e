"""What the judge knows about LeetCode 51 and 52 in particular."""
