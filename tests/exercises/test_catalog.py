"""What holds for every exercise."""

import pkgutil
import re
from importlib import import_module

import pytest

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.judging.attempt import attempt
from nqueens_lib.running.watch import Watch
from tests.exercises import wrong
from tests.specimens.tools import verdict_on

WRONG = {
    name: source
    for module in pkgutil.iter_modules(wrong.__path__)
    for name, source in import_module(f"{wrong.__name__}.{module.name}").WRONG.items()
}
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
def test_a_plausible_wrong_answer_fails_on_a_case(name):
    verdict = verdict_on(WRONG[name], name)
    assert not verdict.passed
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
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name)
    assert all([exercise.title, exercise.statement, exercise.explanation])
    assert len(exercise.hints) >= 2
    assert len(exercise.cases) >= 2
    assert all(isinstance(args, tuple) for args in exercise.cases)


def test_there_are_at_least_twenty():
    assert len(catalog()) >= 20


def test_every_wrong_answer_has_its_exercise():
    assert set(WRONG) <= set(catalog())


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(ValueError, match=r"unknown exercise 'queens'.*n-queens-ii"):
        find("queens")
