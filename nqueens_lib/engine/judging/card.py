"""A verdict as HTML, for the page, a notebook and a student's feedback alike.

The card needs no script, and every text in it is escaped.
"""

import re
from html import escape
from importlib.resources import files

from nqueens_lib.drawing import Drawing
from nqueens_lib.engine.verdict import UNITS, Verdict

SHEETS = ("palette.css", "base.css", "card.css")


def to_html(verdict: Verdict) -> str:
    """Return the card. It takes its looks from `style_sheet`, which the site has already."""
    words = [
        f'<p class="nq-headline">{verdict.headline}</p>',
        f"<p>{prose(verdict.praise or verdict.symptom)}</p>",
        verdict.reading and f'<p class="nq-read-as">{prose(verdict.reading)}</p>',
        _facts(verdict),
        _work(verdict.work, verdict.unit),
        _hint(verdict.hint),
    ]
    figures = "".join(map(_figure, verdict.pictures))
    parts = [
        f'<div class="nq-words">{"".join(words)}</div>',
        figures and f'<div class="nq-figures">{figures}</div>',
        _printed(verdict.output),
    ]
    tone = "passed" if verdict.passed else "plain" if verdict.undecided else "failed"
    return (
        '<div class="nq tex2jax_ignore mathjax_ignore" data-nq="verdict">'
        f'<div class="nq-card" data-tone="{tone}">{"".join(parts)}</div></div>'
    )


def style_sheet() -> str:
    """Return the CSS that cards need outside the site."""
    folder = files("nqueens_lib") / "viz" / "widgets" / "shared"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in SHEETS)


def prose(text: str) -> str:
    """Escape a text, and set what stands between backticks as code.

    >>> prose("Is `a < b`?")
    'Is <code>a &lt; b</code>?'
    """
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def _facts(verdict: Verdict) -> str:
    facts = {
        "Call": verdict.call,
        f"Line {verdict.line}": verdict.code if verdict.line else "",
        "Returned": verdict.returned,
        "Expected": verdict.expected,
    }
    rows = [f"<dt>{label}</dt><dd>{escape(text)}</dd>" for label, text in facts.items() if text]
    return f'<dl class="nq-facts">{"".join(rows)}</dl>' if rows else ""


def _work(work: tuple[tuple[str, int], ...], unit: str) -> str:
    most = max((count for _, count in work), default=0) or 1
    rows = [
        f'<span class="{"nq-own" * name.startswith("your")}">{escape(name)}</span>'
        f'<span class="nq-bar" style="width: {count / most:.1%}"></span>'
        f"<span>{count:,} {UNITS[unit]}</span>"
        for name, count in work
    ]
    return f'<div class="nq-work">{"".join(rows)}</div>' if rows else ""


def _hint(hint: str) -> str:
    return hint and f'<p class="nq-hint"><strong>Hint.</strong> {prose(hint)}</p>'


def _printed(output: str) -> str:
    return output and (
        '<details class="nq-printed"><summary>What your code printed</summary>'
        f'<pre tabindex="0" role="group" aria-label="Printed text">\n{escape(output)}</pre>'
        "</details>"
    )


def _figure(picture: Drawing) -> str:
    size = ' class="nq-large"' if picture.cols > 8 else ""
    caption = f"<figcaption>{prose(picture.caption)}</figcaption>"
    return f"<figure{size}>{picture.to_svg()}{caption}</figure>"
