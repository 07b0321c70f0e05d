"""What a notebook shows where widgets do not run, and scripts, styles and SVG are stripped."""

from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter

from triominos import Board, Rules, Tile
from triominos.views.still import still
from triominos.widgets import BoardWidget, show
from triominos.widgets.parts import PARTS

FIVE = Board.parse("0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1 1,2:0-1-5")


def stored(value):
    data, _metadata = DisplayFormatter().format(value)
    return BeautifulSoup(data["text/html"], "html.parser")


def numerals(image):
    drawing = ElementTree.fromstring(unquote(image["src"].removeprefix("data:image/svg+xml,")))
    return "".join(sorted(each.text or "" for each in drawing.findall(".//{*}text")))


@pytest.mark.parametrize("part", PARTS)
def test_an_output_is_plain_html_with_sound_images(part):
    page = stored(show(part))
    assert not page.select("svg, style, [style], [class], script, noscript, button, input, form")
    assert page.get_text(strip=True) or page("img")
    for image in page("img"):
        numerals(image)


def test_numerals_are_in_the_pictures_and_not_in_the_text():
    page = stored(BoardWidget("0,0:4-4-1", "4-4-5"))
    assert [numerals(image) for image in page("img")] == ["144", "445"]
    assert "44" not in page.get_text()
    assert numerals(stored(Tile.parse("0-1-2")).img) == "012"
    assert len(numerals(stored(FIVE).img)) == 15


def test_words_that_only_a_style_kept_apart_do_not_run_together():
    view = "<p><span>one</span><span>two</span><b>three</b>four <b>five</b>.</p>"
    assert BeautifulSoup(still(view), "html.parser").text.strip() == "one two three four five."


def test_the_course_does_not_call_every_stage_the_next_one():
    text = stored(show("course")).get_text()
    assert "Spot a bridge" in text
    assert "Up next" not in text


def test_a_changed_score_changes_what_nbval_compares():
    assert "= 59" in stored(FIVE.judge("0,2:3-5-1")).get_text()
    assert "= 54" in stored(FIVE.judge("0,2:3-5-1", Rules(hexagon=45))).get_text()


def test_ipywidgets_7_does_not_display_it_in_its_own_way(monkeypatch):
    monkeypatch.setattr("ipywidgets.Widget._ipython_display_", lambda _: None, raising=False)
    assert stored(BoardWidget("0,0:4-4-1", "4-4-5")).img
