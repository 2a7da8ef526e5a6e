"""Measurements of the solvers: tree profiles, estimates and timings."""
