import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

collect_ignore = ["stored_formats"]  # Its notebook is data, and not for nbval to run.

LONGEST_FIRST = ("specimens", "browser", "engine", "homework", "puzzles", "exercises", "cli")
"""Workers take whole files in this order, so that neither is left alone with a long one."""


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    ranks = {("tests", folder): rank for rank, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: ranks.get(tuple(item.nodeid.split("/")[:2]), len(ranks)))
