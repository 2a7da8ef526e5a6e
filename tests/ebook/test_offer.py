"""The site links an edition only once it has been made."""

import runpy
from types import SimpleNamespace

import pytest

from tests import ROOT


@pytest.mark.parametrize("made", [[], ["n-queens.epub"], ["n-queens.pdf", "n-queens.epub"]])
def test_a_page_offers_the_files_that_exist(tmp_path, made):
    offer_ebooks = runpy.run_path(ROOT / "book" / "_ext" / "downloads.py")["offer_ebooks"]
    for name in made:
        (tmp_path / name).touch()
    menu = {"label": "download-buttons", "buttons": [{"text": ".pdf"}]}
    context = {"header_buttons": [menu], "pathto": lambda name, resource: f"../{name}"}
    offer_ebooks(SimpleNamespace(outdir=tmp_path), "book/index", "page.html", context, None)
    assert [button["url"] for button in menu["buttons"][1:]] == [f"../{name}" for name in made]
    assert context.get("theme_extra_footer", "").count("href=") == len(made)
