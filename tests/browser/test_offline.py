import runpy
import shutil

from playwright.sync_api import expect

from nqueens_lib.exercises.catalog import find
from tests import ROOT
from tests.browser import servers
from tests.browser.editing import CHAPTER, Editor, record

write_manifest = runpy.run_path(ROOT / "book" / "_ext" / "offline.py")["write_manifest"]
CACHES = "async () => (await caches.keys()).length"


def test_a_kept_book_is_renewed_and_works_with_its_server_stopped(new_visit, site_folder, tmp_path):
    site = shutil.copytree(site_folder, tmp_path / "site")
    visit, answer = new_visit(), find("n-queens").answer
    page, status = visit.page, visit.page.locator(".offline [role=status]")

    with servers.site(site) as url:
        page.goto(f"{url}/book/{CHAPTER}.html")
        Editor(page).write(answer)
        lost = (site / "searchindex.js").rename(tmp_path / "aside")
        page.get_by_role("button", name="Keep the book offline").click()
        expect(status).to_contain_text("searchindex.js is missing")
        (site / "searchindex.js").write_text("<h1>Sign in to use this network</h1>")
        page.get_by_role("button", name="Keep the book offline").click()
        expect(status).to_contain_text("searchindex.js was changed")
        lost.replace(site / "searchindex.js")
        page.goto(f"{url}/book/glossary.html")  # Any other page goes on with the work.
        expect(status).to_contain_text("work without a network")

        glossary = site / "book" / "glossary.html"
        glossary.write_bytes(glossary.read_bytes().replace(b"<h1>", b"<h1>Newer "))
        write_manifest(site)
        (site / "searchindex.js").unlink()  # What has not changed is not fetched again.
        page.reload()
        expect(status).to_contain_text("A newer edition is kept")
        assert page.evaluate(CACHES) == 1

    page.goto(f"{url}/book/glossary.html")
    expect(page.locator("article h1")).to_contain_text("Newer Glossary")
    page.goto(f"{url}/book/{CHAPTER}.html")
    assert Editor(page).code == answer
    expect(Editor(page).press("Run")).to_contain_text("Passed")
    page.get_by_label("Download this page").click()
    with page.expect_download() as download:
        page.locator("a.btn-download-source-button").click()
    notebook = site / "_sources" / "book" / f"{CHAPTER}.ipynb"
    assert download.value.suggested_filename == notebook.name
    assert download.value.path().read_bytes() == notebook.read_bytes()

    page.get_by_role("button", name="Remove the offline copy").click()
    expect(status).to_contain_text("Removed")
    assert page.evaluate(CACHES) == 0
    assert record(page, "n-queens")["code"] == answer
    assert visit.complaints == []
