"""Move what the pages fold away to the back of the book, with links there and back.

Hints and answers get a chapter each, so that whoever looks up a hint does not see the answer.
"""

import re
from html import escape

from bs4 import Tag

from tools.ebook.chapter import HEADINGS, Chapter, parse

PART = "At the back"
# A bookmark would lose a typeset letter.
LONE_LETTER = re.compile(r'<span class="math[^>]*>\\\((\w)\\\)</span>')


def move_to_back(chapters: list[Chapter]) -> list[Chapter]:
    """Leave a link in place of each run of `<details>`, and return the chapters that hold them."""
    back = {kind: _section(kind.lower(), "h1", kind) for kind in ("Hints", "Answers")}
    for chapter in chapters:
        own = {
            kind: _section(f"{kind.lower()}--{chapter.name}", "h2", escape(chapter.title))
            for kind in back
        }
        for number, run in enumerate(_runs(chapter.body), start=1):
            _move(run, f"{chapter.name}--fold-{number}", own)
        for kind, section in own.items():
            if section.section:
                back[kind].append(section)
    for body in back.values():
        body["class"] = "chapter back"
    return [Chapter(body, PART) for body in back.values() if body.section]


def _runs(body: Tag) -> list[list[Tag]]:
    """Group the folds that follow one another, since they belong to one question."""
    runs: list[list[Tag]] = []
    for fold in body.select("details"):
        if runs and _follows(fold, runs[-1][-1]):
            runs[-1].append(fold)
        else:
            runs.append([fold])
    return runs


def _follows(fold: Tag, other: Tag) -> bool:
    """A widget's still may end in a fold of its own, deep inside the cell."""
    words = fold.find_previous(string=re.compile(r"\S"))
    return words is not None and any(parent is other for parent in words.parents)


def _move(run: list[Tag], name: str, back: dict[str, Tag]) -> None:
    question = _question(run[0])
    pointer = parse(f'<p class="pointer" id="{name}"></p>')
    run[-1].insert_before(pointer)
    hints = [fold for fold in run if _label(fold).startswith("Hint")]
    answers = [fold for fold in run if not _label(fold).startswith("Hint")]
    for kind, folds in (("Hints", hints), ("Answers", answers)):
        if folds:
            entry = _section(f"{name}-{kind.lower()}", "h3", question)
            label = _label(folds[0]) if len(folds) == 1 else kind
            pointer.extend([_link(str(entry["id"]), label), " "])
            entry.append(parse(f'<p class="pointer">{_link(name, "Back to the question")}</p>'))
            entry.extend([_unfolded(fold) for fold in folds])
            back[kind].append(entry)


def _question(fold: Tag) -> str:
    """Name what a fold answers: a question in bold just before it, or else its section."""
    before = fold.find_previous_sibling()
    if before and (question := _bold_opening(before)):
        return LONE_LETTER.sub(r"<i>\1</i>", question.decode_contents())
    return fold.find_all_previous(HEADINGS, limit=1)[0].decode_contents()


def _bold_opening(text: Tag) -> Tag | None:
    bold = text.strong
    return bold if bold and text.get_text().startswith(bold.get_text()) else None


def _unfolded(fold: Tag) -> Tag:
    """Turn the summary into the first words, unless it only repeats the chapter's title."""
    summary = fold.select("summary")[0].extract()
    fold.name, summary.name = "div", "strong"
    if summary.get_text() != "Answer":
        summary.append(" " if summary.get_text().endswith("?") else ". ")
        first = fold.find()
        if not first or first.name != "p" or _bold_opening(first):
            first = parse("<p></p>")
            fold.insert(0, first)
        first.insert(0, summary)
    return fold.extract()


def _label(fold: Tag) -> str:
    return fold.select("summary")[0].get_text()


def _section(name: str, level: str, title_html: str) -> Tag:
    return parse(f'<section id="{name}"><{level}>{title_html}</{level}></section>')


def _link(target: str, words: str) -> Tag:
    return parse(f'<a href="#{target}">{escape(words)}</a>')
