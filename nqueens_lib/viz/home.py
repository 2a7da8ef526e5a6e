"""Tell the two homes apart: a live notebook, and the published page."""

import os

PAGE_VARIABLE = "NQUEENS_BUILDING_PAGE"


def is_page() -> bool:
    """Is this kernel running a chapter for the book's build, with no reader attached?"""
    return os.environ.get(PAGE_VARIABLE) == "1"


def is_under_test() -> bool:
    """Is this kernel running a chapter for nbval or the build, so that no reader has edited it?"""
    return is_page() or "PYTEST_VERSION" in os.environ
