"""One page of the site, with all that needs a screen taken out."""

import re
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag

from tools.ebook.contents import Entry

HEADINGS = ["h1", "h2", "h3", "h4"]
LETTER_WIDTH = 0.6  # In em, for the usual monospaced fonts.
PUNCTUATED_FORMULA = re.compile(r'<span class="math[^>]*>[^<]*</span>[.,:;?)]+')
SCRIPT = re.compile(r"<script\b.*?</script>", re.DOTALL)
SCREEN_ONLY = ".on-screen, .headerlink, .toctree-wrapper, .section-number, noscript"
# They are there to be copied. On paper, the answer in each language shows the same signature.
OTHER_STARTERS = ".nq-languages:not(details *)"


@dataclass(frozen=True)
class Chapter:
    """A chapter's `body` is a `<section>` whose id is the chapter's name."""

    body: Tag
    part: str

    @property
    def name(self) -> str:
        return str(self.body["id"])

    @property
    def title(self) -> str:
        return _title_of(self.body)

    @property
    def sections(self) -> dict[str, str]:
        """The title of each main section, by its id."""
        sections = self.body.find_all("section", recursive=False)
        return {str(section["id"]): _title_of(section) for section in sections}


def parse(html: str) -> Tag:
    """Return the first element of some HTML."""
    return BeautifulSoup(html, "html.parser").select("*", limit=1)[0].extract()


def _title_of(section: Tag) -> str:
    return section.select(", ".join(HEADINGS), limit=1)[0].get_text()


def article_of(page: str) -> str:
    """Cut out a page's own text. Without its script, a widget is its still picture."""
    text = page.partition('<article class="bd-article">')[2].partition("</article>")[0]
    text = PUNCTUATED_FORMULA.sub(r'<span class="unbroken">\g<0></span>', text)
    return SCRIPT.sub("", text)


def chapter_of(article: str, entry: Entry) -> Chapter:
    body = parse(f"<div>{article}</div>").select("section", limit=1)[0].extract()
    for element in body.select(f"{SCREEN_ONLY}, {OTHER_STARTERS}"):
        element.extract()
    for wrapper in body.select("span.pre, span.line"):
        wrapper.unwrap()
    for code in body.select("pre"):
        lines = map(_hanging, code.decode_contents().split("\n"))
        code.replace_with(parse("<pre>{}</pre>".format("\n".join(lines))))
    _drop_empty(body)
    _prefix_ids(body, entry.name)
    heading = body.select("h1")[0]
    if entry.title:
        heading.string = entry.title
    if entry.number:
        heading.insert(0, f"{entry.number}. ")
    body["class"] = "chapter"
    return Chapter(body, entry.part)


def _hanging(line: str) -> str:
    """Let a line of code wrap under its own beginning, in CSS that an old e-reader knows."""
    text = re.sub("<[^>]*>", "", line).expandtabs(4)
    hang = f"{(len(text) - len(text.lstrip()) + 2) * LETTER_WIDTH:.1f}em"
    style = f"padding-left:{hang};text-indent:-{hang}"
    return f'<span class="line" style="{style}">{line}</span>' if text else line


def _drop_empty(body: Tag) -> None:
    """Remove what held only things for the screen, from the inside out."""
    for element in reversed(body.select("p, li, .nq, .output, .cell_output, .cell, section")):
        content = element.find_all(recursive=False)
        if element.name == "section":
            is_empty = all(child.name in HEADINGS for child in content)
        else:
            is_empty = not element.get_text().strip() and not element.select("img, [id]")
        if is_empty:
            element.extract()


def _prefix_ids(body: Tag, name: str) -> None:
    """Make each id unique in the whole book. Links name their page, until `links.py` joins them."""
    for element in body.select("[id]"):
        element["id"] = f"{name}--{element['id']}"
    for link in body.select('a[href^="#"]'):
        link["href"] = f"{name}.html{link['href']}"
    body.insert(0, parse(f'<span id="{name}--{body["id"]}"></span>'))
    body["id"] = name
