"""Every exercise in the sandbox that marks a class."""

import pytest

from nqueens_lib.homework.folder import on_offer
from nqueens_lib.homework.grader import Answer, grade


@pytest.mark.parametrize("name", on_offer())
def test_the_answer_passes_and_each_wrong_answer_fails(name):
    exercise = on_offer()[name]
    sources = [exercise.answer, *(wrong.source for wrong in exercise.wrong)]
    right, *wrong = grade([(Answer(source), exercise) for source in sources], trust=False)
    assert right.passed, right
    assert not any(each.passed or each.needs_trust for each in wrong)
