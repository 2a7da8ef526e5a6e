import pytest

from nqueens_lib.running import watch


@pytest.fixture
def short_limit(monkeypatch):
    """Spare the tests most of the five seconds."""
    monkeypatch.setattr(watch, "TIME_LIMIT", 0.7)
