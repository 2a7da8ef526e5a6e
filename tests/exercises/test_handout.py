"""The students' copy holds nothing that was meant to be hidden, and groups share out the points."""

import pytest

from nqueens_lib.exercises.catalog import catalog
from nqueens_lib.exercises.handout import misplaced_secrets, students_copy
from nqueens_lib.exercises.reader import parse

FILE = """\
# Double{title}

```toml
format = 1
name = "double"
function = "double"
{settings}
```

Return twice `n`, as in `<!-- this -->`.
{statement}

## Starter

```python
def double(n):
    pass  # Your code goes here.
```

## Hint

Add.
{hint}

## Answer

```python
def double(n):
    return n + n
```

## Cases

```python
cases = [(1,), (2,)]
```
{end}
"""
ANSWER = "```python\ndef double(n):\n    return n + n\n```"


def exercise(**parts):
    return parse(
        FILE.format(**dict.fromkeys(("title", "settings", "statement", "hint", "end"), "") | parts)
    )


def section(heading, *numbers):
    return f"\n## {heading}\n\n```python\ncases = {[(n,) for n in numbers]}\n```\n"


@pytest.mark.parametrize(
    "parts",
    [
        {"title": " <!-- SECRET -->"},
        {"settings": "points = 1  # SECRET"},
        {"statement": "<!-- SECRET -->"},
        {"statement": "More. <!-- a\n\n```python\nSECRET\n```\n-->"},
        {"statement": "\n[//]: # (SECRET)"},
        {"hint": "<!--\n## Hint\n\nSECRET\n-->"},
        {"end": "## Checks\n\n```python\n# SECRET\nLIMIT = 1  # SECRET\n```"},
    ],
)
def test_comments_are_left_out(parts):
    copy = students_copy(exercise(**parts))
    assert "SECRET" not in copy
    assert "`<!-- this -->`" in parse(copy).statement
    assert parse(copy).hints == ("Add.",)
    assert not list(misplaced_secrets(exercise(**parts)))


@pytest.mark.parametrize("part", ["statement", "hint"])
@pytest.mark.parametrize(
    "opening",
    [
        "### Private cases",
        "#### private cases: large (1 point)",
        "##Private cases",
        "  ## Wrong answer 2",
        "### Model solution",
        "**Answer:**",
        "Hidden tests\n---",
        "<details><summary>Solution</summary>",
        '<div style="display: none">',
        "<p hidden>",
    ],
)
def test_a_secret_in_the_wrong_place_is_cut_off_and_named(part, opening):
    misplaced = exercise(**{part: f"\n{opening}\n\nSECRET"})
    assert "SECRET" not in students_copy(misplaced)
    (fault,) = misplaced_secrets(misplaced)
    assert opening[:10].strip() in fault


@pytest.mark.parametrize("text", [ANSWER, "### More\n\n```python\ncases = [(77,)]\n```"])
def test_a_secret_under_no_heading_is_named(text):
    assert list(misplaced_secrets(exercise(hint=text)))


def test_ordinary_prose_stays():
    statement = "### Answer format\n\n**Solutions may be long.**\n\n```python\n# Answer\n```"
    assert statement in students_copy(exercise(statement=statement))
    for each in catalog().values():
        copy = parse(students_copy(each)) if each.chapter in (3, 4, 13) else None
        assert not copy or (copy.statement, copy.hints) == (each.statement, each.hints)


def test_groups_share_out_the_points():
    end = section("Private cases: big (1,5 points)", 50, 60) + section("Cases: zero (1 point)", 0)
    end += section("Private cases: zero", 0) + section("Private cases", 70)
    grouped = exercise(settings="points = 6\nby_hand = 1", end=end)
    groups = {g.name: (g.points, [grouped.cases[i][0] for i in g.cases]) for g in grouped.groups}
    assert groups == {"": (2.5, [1, 2, 70]), "zero": (1, [0, 0]), "big": (1.5, [50, 60])}
    copy = parse(students_copy(grouped))
    assert (copy.points, copy.cases, copy.private_cases) == (6, [(1,), (2,), (0,)], 4)
    assert "big" not in copy.text


@pytest.mark.parametrize(
    ("end", "words"),
    [
        (section("Cases: zero (2 points)", 0), "points is 1, but .* add up to 2"),
        (section("Cases: zero", 0), "A group begins"),
        (
            section("Cases: a (0 points)", 0) + section("Private cases: a (1 point)", 3),
            "one heading",
        ),
    ],
)
def test_points_that_do_not_add_up(end, words):
    with pytest.raises(ValueError, match=words):
        exercise(end=end)
