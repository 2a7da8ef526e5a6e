import pytest

from nqueens_lib.engine import limits as timekeeper


@pytest.fixture
def short_limit(monkeypatch):
    """Spare the tests most of the five seconds."""
    monkeypatch.setattr(timekeeper, "TIME_LIMIT", 0.7)
