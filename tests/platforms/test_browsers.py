"""The built site in Firefox and in WebKit, the engine of Safari."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from nqueens_lib.exercises.catalog import find
from tests import ROOT
from tests.platforms.supplies import conda, debian

PATIENCE = 180  # seconds: longer than the page itself waits for Python to start
SPECIMENS = ROOT / "tests" / "specimens" / "submissions"


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = debian("firefox-esr", "firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(str(conda("gecko", "geckodriver") / "bin" / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK cannot run without a screen, so it gets a virtual one."""
    program = debian("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [debian("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            # With no graphics card, compositing takes the processor time that Python needs.
            environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with request.param() as started:
        started.set_window_size(1366, 850)
        yield started


def wait(driver, condition):
    return WebDriverWait(driver, PATIENCE).until(lambda _: condition())


def widget(driver, url, selector):
    driver.get(url)
    return wait(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector))


def press(driver, root, name):
    path = f'.//button[normalize-space()="{name}" or @aria-label="{name}"]'
    button = root.find_element(By.XPATH, path)
    driver.execute_script(
        "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", button
    )
    button.click()


def judged(driver, editor, code, headline):
    box = editor.find_element(By.CSS_SELECTOR, ".nq-code")
    driver.execute_script("ace.edit(arguments[0]).setValue(arguments[1])", box, code)
    press(driver, editor, "Run")
    wait(driver, lambda: headline in editor.text)


def test_the_player_steps(driver, site_url):
    player = widget(driver, f"{site_url}/book/05-bitmasks.html", '[data-nq="player"] .nq-live')
    for _ in range(12):
        press(driver, player, "Step forward")
    assert player.find_elements(By.CSS_SELECTOR, '[data-shape="queen"]')


def test_an_exercise_is_judged_and_watched(driver, site_url):
    editor = widget(driver, f"{site_url}/book/12-interview.html", '[data-nq="exercise"] .nq-live')
    judged(driver, editor, find("n-queens").answer, "Passed")
    judged(driver, editor, (SPECIMENS / "missing_undo.py").read_text(encoding="utf-8"), "Not yet")
    assert "solveNQueens(4)" in editor.text
    press(driver, editor, "Watch")
    assert wait(driver, lambda: "first wrong step" in editor.text)
