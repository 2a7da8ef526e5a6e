"""The step that both formats share, on small made-up pages."""

from xml.etree import ElementTree

import pytest

from tools.ebook.book import read_book
from tools.ebook.contents import Entry, contents

HINT = "<details><summary>Hint {0}</summary><p>Nudge {0}</p></details>"
ANSWER = "<details><summary>Answer</summary><p>{0}</p></details>"


@pytest.fixture
def book_of(tmp_path, monkeypatch):
    monkeypatch.delenv("NQUEENS_ADDRESS", raising=False)

    def read(**pages):
        for folder in ("book", "_static"):
            (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / "_static" / "queen.svg").write_text("<svg/>")
        for name, text in pages.items():
            section = f'<section id="top"><h1>{name}</h1>{text}</section>'
            page = f'<nav>Menu</nav><article class="bd-article">{section}</article>'
            (tmp_path / "book" / f"{name}.html").write_text(page, encoding="utf-8")
        return read_book(tmp_path, [Entry(name) for name in pages])

    return read


def words(element):
    return " ".join(element.get_text(" ").split())


def test_chapters_are_numbered_as_their_files_are():
    numbered = [entry for entry in contents() if entry.number]
    assert len(numbered) >= 17
    assert all(entry.name.startswith(f"{entry.number:02}-") for entry in numbered)


def test_only_what_works_on_paper_is_left(book_of):
    [chapter] = book_of(
        one='<p>Think. <span class="on-screen">Press Play.</span></p>'
        '<div class="nq"><script>{"a": 1}</script><div class="nq-still">Still</div></div>'
        '<section id="s"><h2>Editor</h2><p><span class="on-screen">Type.</span></p></section>'
    ).chapters
    assert words(chapter.body) == "one Think. Still"


def test_code_keeps_its_text_and_wraps_under_its_own_beginning(book_of):
    [chapter] = book_of(one="<pre>if a &lt; b:\n\n<span>\t</span>go()</pre>").chapters
    assert chapter.body.pre.get_text() == "if a < b:\n\n\tgo()"
    hangs = [line["style"].partition("text-indent:")[2] for line in chapter.body.select(".line")]
    assert hangs == ["-1.2em", "-3.6em"]


def test_a_listing_is_printed_once(book_of):
    listing = '<div data-nq="listing"><pre>{}</pre></div>'.format
    one, two = book_of(one=listing("same"), two=listing("same") + listing("other")).chapters
    assert words(two.body) == "two The code is in an earlier listing . other"
    assert words(one.body.find(id=two.body.a["href"][1:])) == "same"


def test_other_languages_are_printed_in_the_answer_and_not_in_the_question(book_of):
    tabs = '<div class="nq-languages"><p><strong>{}</strong></p></div>'.format
    answer = f"<details><summary>Answer</summary>{tabs('In Go')}</details>"
    one, back = book_of(
        one=f'<section id="s"><h2>Sum</h2>{tabs("Starter")}{answer}</section>'
    ).chapters
    assert words(one.body) == "one Sum Answer"
    assert words(back.body) == "Answers one Sum Back to the question In Go"


def test_hints_and_answers_go_to_the_back_apart_and_are_linked_both_ways(book_of):
    folds = HINT.format(1) + "\n" + HINT.format(2) + ANSWER.format("Four")
    one, hints, answers = book_of(one=f'<section id="s"><h2>Sum</h2>{folds}</section>').chapters
    assert words(one.body) == "one Sum Hints Answer"
    assert words(hints.body).endswith("Sum Back to the question Hint 1 . Nudge 1 Hint 2 . Nudge 2")
    assert words(answers.body) == "Answers one Sum Back to the question Four"
    for link, back in zip(one.body.select("a"), (hints, answers), strict=True):
        entry = back.body.find(id=link["href"][1:])
        assert entry.a["href"] == f"#{link.parent['id']}"


def test_an_answer_inside_a_widget_joins_the_hint_below_it(book_of):
    still = f'<div class="cell"><div><pre>go()</pre>{ANSWER.format("Four")}</div></div>'
    one, *_ = book_of(one=f"{still}\n{HINT.format(1)}").chapters
    assert [words(pointer) for pointer in one.body.select(".pointer")] == ["Hint 1 Answer"]


def test_questions_under_one_heading_keep_their_own_answers(book_of):
    text = "".join(f"<p><strong>Why {x}?</strong></p>{ANSWER.format(x)}" for x in "ab")
    _, answers = book_of(one=text).chapters
    assert [words(title) for title in answers.body.select("h3")] == ["Why a?", "Why b?"]


@pytest.mark.parametrize(
    ("address", "site", "expected"),
    [
        ("#s", "", ["#one--s"]),
        ("two.html", "", ["#two"]),
        ("two.html#s", "", ["#two--s"]),
        ("two.html#top", "", ["#two--top"]),
        ("https://example.org/two.html", "", ["https://example.org/two.html"]),
        ("../_static/a.whl", "", []),
        ("../_static/a.whl", "https://example.org/q", ["https://example.org/q/_static/a.whl"]),
    ],
)
def test_no_link_is_dead(book_of, monkeypatch, address, site, expected):
    monkeypatch.setenv("NQUEENS_ADDRESS", site)
    one, _ = book_of(
        one=f'<p id="s"><a href="{address}">go</a></p>', two='<p id="s">2</p>'
    ).chapters
    assert [link["href"] for link in one.body.select("a")] == expected
    assert words(one.body) == "one go"


def test_a_drawing_becomes_a_file_that_needs_no_style_sheet(book_of):
    shape = '<path fill="var(--nq-ink)"/>'
    book = book_of(one=f'<svg aria-label="a &lt; b" viewBox="0 0 4 4">{shape}</svg>')
    image = book.chapters[0].body.img
    assert image["alt"] == "a < b"
    assert ElementTree.fromstring(book.figures[image["src"]])[-1].get("fill") == "#1f2430"
