"""A game with a reload, in Firefox and in WebKit. Each leaves a screenshot in its `tmp_path`."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.refereed import refereed, winning_throws
from tools.browser import hosting
from tools.sites import written_site
from tools.visitor import AT_REST

PATIENCE_S = 60


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not on the PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # or it calls its makers
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not binary:
        pytest.skip("WebKitGTK's MiniBrowser is not installed")
    if not os.environ.get("DISPLAY"):
        pytest.skip("WebKit needs a display: install xvfb and dbus")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(binary)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def browser(request):
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield browser


@pytest.fixture
def address(browser, tmp_path_factory):  # no site is written for a browser that is missing
    with hosting(written_site(tmp_path_factory.getbasetemp(), "goose")) as address:
        yield address


def test_the_goose_is_played_to_a_win_through_a_reload(browser, address, tmp_path):
    def find(selector):
        wait = WebDriverWait(browser, PATIENCE_S, poll_frequency=0.1)
        return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector), selector)

    def marked_squares():
        find(AT_REST)
        markers = browser.find_elements(By.CSS_SELECTOR, "#board .marker[data-square]")
        markers.sort(key=lambda marker: marker.get_attribute("textContent"))
        return [int(marker.get_attribute("data-square")) for marker in markers]

    browser.get(address)
    find("#setup[data-ready] #setup-names input").send_keys("Zoë")
    find("#play").click()
    find(AT_REST)
    find("#open-menu").click()
    find("#menu[data-ready] #realDice").click()
    find("#menu [data-closes]").click()

    throws = winning_throws("goose", 2, lengths=range(5, 8))
    for number, (dice, verdict) in enumerate(
        zip(throws, refereed("goose", 2, throws), strict=True)
    ):
        find(AT_REST).click()
        for die, face in enumerate(dice, 1):
            find(f"#dice[open][data-ready] fieldset:nth-child({die}) [aria-label='{face}']").click()
        assert marked_squares() == verdict["squares"]
        if number == 2:
            browser.refresh()
            assert marked_squares() == verdict["squares"]
            browser.save_screenshot(tmp_path / f"{browser.name}.png")
    assert f"{('Zoë', 'Blue')[verdict['winner'] - 1]} wins" in find(".card-headline").text
    assert not find("#notice").is_displayed()
