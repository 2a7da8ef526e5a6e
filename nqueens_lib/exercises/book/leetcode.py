"""LeetCode 51 and 52, for the modules that do not yet look them up in the catalog."""

from nqueens_lib.exercises.catalog import find

N_QUEENS, N_QUEENS_II = find("n-queens"), find("n-queens-ii")
