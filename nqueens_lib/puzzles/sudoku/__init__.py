"""Sudoku."""

from nqueens_lib.engine.problem import Problem

PROBLEM = Problem
