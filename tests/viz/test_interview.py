import pytest

from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.viz.home import PAGE_VARIABLE
from nqueens_lib.viz.widgets.interview import MockInterview


@pytest.mark.parametrize(
    ("follow_ups", "options", "error", "words"),
    [
        ("Why?", {}, TypeError, "follow_ups must be"),
        ([("Why?", "Because.")], {}, TypeError, "a string"),
        ([], {"minutes": 0}, ValueError, "at least 1"),
        ([], {"minutes": 1.5}, TypeError, "minutes must be an integer"),
        ([], {"exercise": "queens"}, ValueError, "choose from .*n-queens"),
    ],
)
def test_bad_arguments_are_named(follow_ups, options, error, words):
    with pytest.raises(error, match=words):
        MockInterview(follow_ups, **options)


def test_a_question_stays_text_in_the_page(monkeypatch):
    monkeypatch.setenv(PAGE_VARIABLE, "1")
    page = MockInterview(["Is </script><b> `safe`?"])._repr_mimebundle_()["text/html"]
    assert "Is &lt;/script&gt;&lt;b&gt; <code>safe</code>?" in page
    assert page.count("</script>") == 1


def test_every_leetcode_problem_can_be_drawn_and_has_hints_and_follow_ups():
    problems = MockInterview(exercise=None)._script["problems"]
    numbered = [name for name, exercise in catalog().items() if exercise.leetcode]
    assert [problem["task"]["name"] for problem in problems] == numbered
    assert all(len(each["hints"]) >= 2 and len(each["followUps"]) >= 2 for each in problems)
