from tests.browser.conftest import browser, new_visit, site_folder, site_url
from tests.package.conftest import dist, wheel

__all__ = ["browser", "dist", "new_visit", "site_folder", "site_url", "wheel"]
