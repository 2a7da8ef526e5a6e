"""What holds for every exercise."""

import pytest

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.judging.attempt import attempt
from nqueens_lib.running.watch import Watch
from tests.specimens.tools import verdict_on

every_exercise = pytest.mark.parametrize("name", catalog())


@every_exercise
def test_the_reference_passes(name):
    verdict = verdict_on(find(name).answer, name)
    assert verdict.passed, str(verdict)


@every_exercise
def test_the_starter_does_not_pass(name):
    verdict = verdict_on(find(name).starter, name)
    assert not verdict.passed
    assert verdict.symptom


@every_exercise
def test_each_wrong_answer_fails_on_a_case(name):
    for wrong in find(name).wrong:
        verdict = verdict_on(wrong.source, name)
        assert not verdict.passed, wrong.slip
        assert verdict.call, str(verdict)


@every_exercise
def test_the_example_can_be_tried(name):
    exercise = find(name)
    tried = attempt(exercise.answer, name, exercise.example, Watch(lambda step: None))
    assert tried.symptom == ""
    assert tried.returned


@every_exercise
def test_the_definition_is_complete(name):
    exercise = find(name)
    assert exercise.name == name
    assert all([exercise.explanation, exercise.wrong, exercise.example])
    assert len(exercise.hints) >= 2
    assert len(exercise.cases) >= 2


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(ValueError, match=r"unknown exercise 'queens'.*n-queens-ii"):
        find("queens")
