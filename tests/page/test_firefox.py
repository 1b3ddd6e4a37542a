"""A game of each kind in Firefox, served and static."""

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from live_server import PATIENCE
from page_support import WORDLE_LINK
from support import needed

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def driver():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(needed("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture
def firefox(driver):
    """A new tab, since after touch input the driver may not wait for the old one's next page."""
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    yield driver
    driver.close()
    driver.switch_to.window(first)


@pytest.fixture(params=["server", "daily"])
def url(request):
    return request.getfixturevalue(request.param).url.rstrip("/") + "/"


def shown(driver, selector):
    return driver.find_elements("css selector", f"section:not([hidden]) {selector}")


def wait_for(driver, selector, text=""):
    try:
        WebDriverWait(driver, PATIENCE, 0.05, [WebDriverException]).until(
            lambda _: any(text in each.text for each in shown(driver, selector))
        )
    except TimeoutException:
        page = driver.find_element("tag name", "main").text
        pytest.fail(f"no {selector} says {text!r} in {page!r}")


def play(driver, *words):
    wait_for(driver, ".answer:not([inert]) .stage")
    ActionChains(driver).send_keys(*(word + Keys.ENTER for word in words)).perform()


def test_a_ladder_is_typed_and_survives_a_reload(firefox, url):
    firefox.get(f"{url}#play-ladder?puzzle=cold/warm")
    play(firefox, "cord", "ward")
    wait_for(firefox, ".fault", "is not one step")
    firefox.refresh()
    play(firefox, "card", "ward", "warm")
    wait_for(firefox, ".ending", "Solved at par")


def test_a_boggle_word_is_traced_by_touch(firefox, url):
    firefox.get(f"{url}#play-boggle?puzzle=pers/latg/sine/ters")
    play(firefox, "sing")
    wait_for(firefox, ".say", "sing +1")
    squares = shown(firefox, ".board rect")
    finger = ActionBuilder(firefox, mouse=PointerInput("touch", "finger"), duration=50)
    finger.pointer_action.move_to(squares[0]).pointer_down()
    finger.pointer_action.move_to(squares[5]).move_to(squares[4]).pointer_up()
    finger.perform()
    wait_for(firefox, ".standing", "2 points · 2 of")


def test_wordle_is_typed_and_clicked_in_spanish(firefox, url):
    firefox.get(f"{url}#wordle?dict=es")
    firefox.get(firefox.execute_script(f"return ({WORDLE_LINK})(arguments)", "sueño", "es", {}))
    play(firefox, "árbol")
    wait_for(firefox, ".guesses .y", "O")
    for tile in "sueño":
        shown(firefox, f'[data-tile="{tile}"]')[0].click()
    shown(firefox, ".key.long")[0].click()
    wait_for(firefox, ".ending", "2/6")
