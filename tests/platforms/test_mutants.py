"""`python -m tools.mutants` is the thorough hunt. Here each answer gets its operators' slips."""

import pytest

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.exercises.reader import parse
from tests.specimens.tools import edited
from tools.mutants import report, survivors, wider_inputs
from tools.mutations import mutants

# Their mutants that are still right have to finish a long search, so the tool alone tries them.
COSTLY = {"any-one-solution", "fewest-clues"}
HUNTED = [name for name, e in catalog().items() if "Wider cases" in e.blocks and name not in COSTLY]


@pytest.mark.parametrize("name", HUNTED)
def test_every_mutant_that_changes_a_result_is_caught(name):
    exercise = find(name)
    assert [report(exercise, *found) for found in survivors(exercise, variables=False)] == []


def test_every_exercise_that_takes_more_than_a_size_has_wider_cases():
    assert [
        name for name, e in catalog().items() if e.parameters != ["n"] and not wider_inputs(e)
    ] == []


def test_a_size_is_tried_where_the_cases_skip_it():
    assert wider_inputs(find("first-solution")) == [(10,), (11,), (13,)]
    assert wider_inputs(find("n-queens")) == []


def test_a_missing_case_is_found():
    weaker = parse(edited(find("first-overflow").text, ("    ([200, 1], 8),\n", "")))
    ((mutant, (counts, width)),) = survivors(weaker, variables=False)
    assert "[1:]" in mutant
    assert counts[0] >= 2 ** (width - 1)


def test_each_mutant_has_one_slip():
    found = set(mutants("x = é < 3 and b", variables=False))
    assert {"x = (é <= 3) and b", "x = é < (4) and b", "x = (é < 3 or b)", "pass"} <= found
