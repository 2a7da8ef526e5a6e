"""A verdict as HTML, for a notebook."""

from nqueens_lib.judging import card
from nqueens_lib.verdict import Verdict
from nqueens_lib.viz.home import is_page


def to_html(verdict: Verdict) -> str:
    """Return the card, with its style sheet unless the site supplies that."""
    return ("" if is_page() else f"<style>{card.style_sheet()}</style>") + card.to_html(verdict)
