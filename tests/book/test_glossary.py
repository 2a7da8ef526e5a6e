import re

from tests.book.pages import BOOK

GLOSSARY = (BOOK / "glossary.md").read_text(encoding="utf-8")
ENTRIES = re.findall(r"^\*\*(.*?)\*\*(.*)", GLOSSARY, re.MULTILINE)


def test_every_term_is_also_in_russian_and_chinese():
    assert len(ENTRIES) > 60
    for term, text in ENTRIES:
        assert re.search(r'lang="ru">[^<]*[\u0430-\u044f]', text), term
        assert re.search(r'lang="zh-Hans">[^<]*[\u4e00-\u9fff]', text), term


def test_the_terms_are_in_order():
    terms = [term.lower() for term, _ in ENTRIES]
    assert terms == sorted(terms)
