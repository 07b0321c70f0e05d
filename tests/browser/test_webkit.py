"""The main journeys in WebKit, at a phone's width."""

import pytest

from tests.support.browser.reader import serving
from tests.support.browser.webkit import webkit_reader
from tests.support.known import case
from triominos.documents.links import write_link
from triominos.words import Words

TWO_MOVES = "[data-tile='4-4-5']", "[data-cell='0,1']", "[data-tile='1-2-4']", "[data-cell='0,-1']"


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    with webkit_reader(tmp_path_factory.mktemp("webkit")) as reader:
        yield reader


def test_a_lesson_before_and_after_the_runtime_is_up(reader, address):
    reader.open(f"{address}index.html")
    reader.click(*TWO_MOVES)
    assert reader.sees(".tri-good", "2 tiles laid, 20 in all")


def test_an_exercise_with_back_and_a_reload(reader, address):
    reader.open(f"{address}nl/does-it-fit.html")
    reader.click("[data-value=fits]")
    reader.once_there(".tri-good")
    reader.open(f"{address}exercises.html")
    assert reader.sees(".tri-stages .tri-solved", "1")
    reader.driver.back()
    assert reader.sees("button [data-stars-for]", "★★★")
    reader.reload()
    assert reader.sees("[aria-current]", "2")


def test_the_pad_with_a_reload_and_its_file_saved_and_opened(reader, address, tmp_path):
    reader.open(f"{address}score-pad.html")
    reader.type("textarea", "Ann, Ben")
    reader.click("[type=submit]", "[data-do=starter]", "[data-do=value][data-value='9']")
    reader.once_there(".tri-line")
    reader.reload()
    reader.click("details:has([data-do=export]) > summary")
    (tmp_path / "game.json").write_text(reader.download("[data-do=export]"), "utf-8")
    reader.run("localStorage.clear()")
    reader.reload()
    reader.once_there("form[data-do=begin]")
    reader.upload("[data-do=import]", tmp_path / "game.json")
    assert reader.sees(".tri-line", "+9")


def test_a_referee_link(reader, address):
    known = case("hexagon")
    link = write_link({"board": known["board"], "place": known["place"]})
    reader.open(f"{address}referee.html#{link}")
    assert reader.sees(".tri-good", f"+ 50 (hexagon) = {known['points']}")


def test_a_practice_game(reader, address):
    reader.open(f"{address}play.html")
    reader.click("[data-do=quick] button", "[data-do=draw]")
    assert reader.sees(".tri-ledger", "5 (1 draw)")


def test_running_a_cell(reader, address):
    reader.open(f"{address}python.html")
    reader.click(".cell:has([data-activity]) .book-code-run")
    reader.once_there(".book-run [data-mounted]")
    reader.click(".book-run [data-tile='1-3-5']", ".book-run [data-cell='0,2']")
    assert reader.sees(".book-run .tri-good", "59")


def test_the_book_works_with_the_host_gone(reader, site):
    with serving(site) as host:
        reader.open(f"{host}nl/referee.html")
        reader.sees(".book-offline", Words("nl")("site.offline"))
    reader.open(f"{host}nl/index.html")
    reader.click(*TWO_MOVES)
    assert reader.sees(".tri-good", "20")
