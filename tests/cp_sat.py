"""OR-Tools CP-SAT as a second opinion on completions.

The model has a Boolean for each square and takes its attacks from the walking oracle, so it shares
nothing with the library, nor with the model in chapter 11.
"""

from importlib import import_module
from itertools import product

import pytest
from packaging.requirements import Requirement

from tests import ROOT
from tests.oracle import reach


def or_tools():
    """Import the solver. Only a machine for which it has no wheel may go without."""
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    (line,) = (line for line in lines if line.startswith("ortools"))
    if not Requirement(line).marker.evaluate():
        pytest.skip("OR-Tools has no wheel for this machine")
    return import_module("ortools.sat.python.cp_model")


def completions(n, queens=(), blocked=()):
    """All completions, sorted."""
    cp_model = or_tools()
    model = cp_model.CpModel()
    has_queen = {square: model.new_bool_var("") for square in product(range(n), repeat=2)}
    for row in range(n):
        model.add_exactly_one(has_queen[row, col] for col in range(n))
    for square, flag in has_queen.items():
        model.add_bool_and(~has_queen[other] for other in reach(square, n)).only_enforce_if(flag)
    model.add_bool_and(has_queen[square] for square in queens)
    model.add_bool_and(~has_queen[square] for square in blocked)
    boards = []

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            boards.append(tuple(col for (_, col), flag in has_queen.items() if self.value(flag)))

    solver, collector = cp_model.CpSolver(), Collector()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    assert solver.solve(model, collector) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return sorted(boards)
