"""N-Queens: its boards, the shapes that its programs take, and the mistakes made in them."""

from nqueens_lib.puzzles.queens.problem import Queens

PROBLEM = Queens
