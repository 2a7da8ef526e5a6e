from tests.browser.conftest import browser, new_visit, site_folder, site_url

__all__ = ["browser", "new_visit", "site_folder", "site_url"]
