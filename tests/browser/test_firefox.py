"""The main flows in Firefox. Playwright cannot drive a stock Firefox; Marionette can."""

import pytest
from marionette_driver.marionette import Marionette

from tests.support.browser.browsers import firefox, need
from tests.support.browser.stock_reader import StockReader
from tests.support.known import case
from triominos.documents.links import write_link


class FirefoxReader(StockReader):
    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments)

    def go(self, address):
        self.driver.navigate(address)

    def tap(self, x, y):
        self.driver.actions.sequence("pointer", "mouse").pointer_move(x, y).click().perform()

    def press(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    log = str(tmp_path_factory.mktemp("firefox") / "gecko.log")
    prefs = {"ui.prefersReducedMotion": 1, "javascript.options.wasm_optimizingjit": False}
    driver = Marionette(bin=need(firefox), headless=True, gecko_log=log, prefs=prefs)
    driver.start_session()
    yield FirefoxReader(driver)
    driver.cleanup()


def test_a_lesson_before_and_after_the_runtime_is_up(reader, address):
    reader.open(f"{address}index.html")
    reader.click(
        "[data-tile='4-4-5']", "[data-cell='0,1']", "[data-tile='1-2-4']", "[data-cell='0,-1']"
    )
    assert "2 tiles laid, 20 in all" in reader.text(".tri-good")


def test_an_exercise_and_its_stars(reader, address):
    reader.open(f"{address}nl/does-it-fit.html")
    reader.click("[data-value=fits]")
    reader.once_there(".tri-good")
    reader.open(f"{address}exercises.html")
    assert reader.text(".tri-stages .tri-solved") == "1"


def test_the_score_pad_survives_a_reload(reader, address):
    reader.open(f"{address}score-pad.html")
    reader.type("textarea", "Ann, Ben")
    reader.click("[type=submit]", "[data-do=starter]", "[data-do=value][data-value='9']")
    reader.once_there(".tri-line")
    reader.open(f"{address}score-pad.html")
    assert "+9" in reader.text(".tri-line")


def test_a_referee_link(reader, address):
    known = case("hexagon")
    link = write_link({"board": known["board"], "place": known["place"]})
    reader.open(f"{address}referee.html#{link}")
    assert f"+ 50 (hexagon) = {known['points']}" in reader.text(".tri-good")


def test_a_practice_game(reader, address):
    reader.open(f"{address}play.html")
    reader.click("[data-do=quick] button", "[data-do=draw]")
    assert "5 (1 draw)" in reader.text(".tri-ledger")
