"""A verdict as HTML, for the page, a notebook and a student's feedback alike.

The card needs no script, and every text in it is escaped.
"""

import re
from html import escape
from importlib.resources import files

from nqueens_lib.picture_svg import to_svg
from nqueens_lib.verdict import Picture, Verdict

SHEETS = ("palette.css", "base.css", "card.css")


def to_html(verdict: Verdict) -> str:
    """Return the card. It takes its looks from `style_sheet`, which the site has already."""
    words = [
        f'<p class="nq-headline">{verdict.headline}</p>',
        f"<p>{prose(verdict.praise or verdict.symptom)}</p>",
        _facts(verdict),
        _timings(verdict.timings),
        _hint(verdict.hint),
    ]
    figures = "".join(map(_figure, verdict.pictures))
    parts = [
        f'<div class="nq-words">{"".join(words)}</div>',
        figures and f'<div class="nq-figures">{figures}</div>',
        _printed(verdict.output),
    ]
    tone = "passed" if verdict.passed else "failed"
    return (
        '<div class="nq tex2jax_ignore mathjax_ignore" data-nq="verdict">'
        f'<div class="nq-card" data-tone="{tone}">{"".join(parts)}</div></div>'
    )


def style_sheet() -> str:
    """Return the CSS that cards need outside the site."""
    folder = files("nqueens_lib") / "viz" / "css"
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


def _timings(timings: tuple[tuple[str, float], ...]) -> str:
    longest = max((seconds for _, seconds in timings), default=0) or 1
    rows = [
        f"<span>{escape(name)}</span>"
        f'<span class="nq-bar" style="width: {seconds / longest:.1%}"></span>'
        f"<span>{seconds * 1000:,.1f} ms</span>"
        for name, seconds in timings
    ]
    return f'<div class="nq-timings">{"".join(rows)}</div>' if rows else ""


def _hint(hint: str) -> str:
    return hint and f'<p class="nq-hint"><strong>Hint.</strong> {prose(hint)}</p>'


def _printed(output: str) -> str:
    return output and (
        '<details class="nq-printed"><summary>What your code printed</summary>'
        f'<pre tabindex="0" role="group" aria-label="Printed text">\n{escape(output)}</pre>'
        "</details>"
    )


def _figure(picture: Picture) -> str:
    return f"<figure>{to_svg(picture)}<figcaption>{prose(picture.caption)}</figcaption></figure>"
