"""The main flows in Firefox. Playwright cannot drive a stock Firefox; Marionette can."""

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.browser.browsers import firefox, need
from tests.known import case
from triominos.documents.links import write_link


class Reader:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, path):
        self.driver.navigate(self.address + path)
        self.find("[data-mounted]")

    def find(self, selector):
        found = Wait(self.driver, 90).until(
            lambda driver: (
                not driver.find_elements(By.CSS_SELECTOR, "[aria-busy]")
                and driver.find_elements(By.CSS_SELECTOR, selector)
            ),
            message=selector,
        )
        return found[0]

    def click(self, *selectors):
        for selector in selectors:
            element = self.find(selector)
            self.driver.execute_script(
                "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", [element]
            )
            # A real pointer: Marionette's own click cannot find the middle of an SVG group.
            self.driver.actions.sequence("pointer", "mouse").click(element).perform()

    def text(self, selector):
        return self.find(selector).get_property("textContent")


@pytest.fixture(scope="module")
def reader(address, tmp_path_factory):
    log = str(tmp_path_factory.mktemp("firefox") / "gecko.log")
    calm = {"ui.prefersReducedMotion": 1}
    driver = Marionette(bin=need(firefox), headless=True, gecko_log=log, prefs=calm)
    driver.start_session()
    yield Reader(driver, address)
    driver.cleanup()


def test_a_lesson_before_and_after_the_runtime_is_up(reader):
    reader.open("index.html")
    reader.click(
        "[data-tile='4-4-5']", "[data-cell='0,1']", "[data-tile='1-2-4']", "[data-cell='0,-1']"
    )
    assert "2 tiles laid, 20 in all" in reader.text(".tri-good")


def test_an_exercise_and_its_stars(reader):
    reader.open("nl/does-it-fit.html")
    reader.click("[data-value=fits]")
    reader.open("exercises.html")
    assert reader.text("[data-stars-for]") == "★★★"


def test_the_score_pad_survives_a_reload(reader):
    reader.open("score-pad.html")
    reader.find("textarea").send_keys("Ann, Ben")
    reader.click("[type=submit]", "[data-do=starter]", "[data-do=value][data-value='9']")
    reader.find(".tri-line")
    reader.open("score-pad.html")
    assert "9 (tile)" in reader.text(".tri-line")


def test_a_referee_link(reader):
    known = case("hexagon")
    reader.open("referee.html#" + write_link({"board": known["board"], "place": known["place"]}))
    assert f"+ 50 (hexagon) = {known['points']}" in reader.text(".tri-good")


def test_a_practice_game(reader):
    reader.open("play.html")
    reader.click("[data-do=quick] button", "[data-do=draw]")
    assert "5 (1 draw)" in reader.text(".tri-ledger")
