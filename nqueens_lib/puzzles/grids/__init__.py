"""Searches that walk a grid."""

from nqueens_lib.engine.problem import Problem

PROBLEM = Problem
