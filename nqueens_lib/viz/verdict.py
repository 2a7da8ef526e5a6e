"""A verdict as HTML, for a notebook. Every text in it is escaped."""

from html import escape

from nqueens_lib.verdict import Picture, Verdict
from nqueens_lib.viz.home import is_page
from nqueens_lib.viz.plots.board import plot_board
from nqueens_lib.viz.svg import capture
from nqueens_lib.viz.text import prose
from nqueens_lib.viz.widgets.bundle import SHEETS

OWN_SHEETS = ("palette.css", "base.css", "judged.css")


def to_html(verdict: Verdict) -> str:
    """Return the card that shows a verdict."""
    words = [
        f"<p>{prose(verdict.praise or verdict.symptom)}</p>",
        f"<pre>line {verdict.line}:  {escape(verdict.code)}</pre>" if verdict.line else "",
        _facts(verdict),
        _timings(verdict.timings),
        f'<p class="nq-judged-hint"><b>Hint.</b> {prose(verdict.hint)}</p>' * bool(verdict.hint),
        _output(verdict.output),
    ]
    return (
        f'<div class="nq tex2jax_ignore mathjax_ignore" data-nq="verdict">{_style()}'
        f'<div class="nq-judged" data-passed="{str(verdict.passed).lower()}" role="status">'
        f'<div class="nq-judged-words"><strong>{verdict.headline}</strong>{"".join(words)}</div>'
        f"{''.join(map(_figure, verdict.pictures))}</div></div>"
    )


def _style() -> str:
    if is_page():
        return ""  # the site has the sheets already
    sheets = ((SHEETS / name).read_text(encoding="utf-8") for name in OWN_SHEETS)
    return f"<style>{''.join(sheets)}</style>"


def _facts(verdict: Verdict) -> str:
    facts = {"Call": verdict.call, "Returned": verdict.returned, "Expected": verdict.expected}
    rows = [f"<dt>{label}</dt><dd>{escape(text)}</dd>" for label, text in facts.items() if text]
    return f"<dl>{''.join(rows)}</dl>" if rows else ""


def _timings(timings: tuple[tuple[str, float], ...]) -> str:
    longest = max((seconds for _, seconds in timings), default=0)
    rows = [
        f"<dt>{escape(name)}</dt><dd>"
        f'<span style="--share:{seconds / longest:.3f}"></span>{seconds * 1000:,.1f} ms</dd>'
        for name, seconds in timings
    ]
    return f'<dl class="nq-judged-times">{"".join(rows)}</dl>' if rows else ""


def _output(output: str) -> str:
    folded = f"<details><summary>What it printed</summary><pre>{escape(output)}</pre></details>"
    return folded if output else ""


def _figure(picture: Picture) -> str:
    board = capture(lambda: plot_board(picture.queens, n=picture.n, marked=picture.marked))
    return f"<figure>{board}<figcaption>{escape(picture.caption)}</figcaption></figure>"
