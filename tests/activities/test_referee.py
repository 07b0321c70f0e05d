import re

import pytest

from tests.driver import Driver
from tests.known import PLACEMENTS, case
from triominos import Board, Placement
from triominos.activities.table.referee import Referee
from triominos.documents.links import write_link


def copied(known):
    """The referee after tapping a position in, and how many taps that took."""
    referee, taps = Driver(Referee()), 0
    *laid, asked = [*Board.parse(known["board"]), Placement.parse(known["place"])]
    for placement in [*laid[::2], *laid[1::2], asked]:
        if placement is asked:
            referee.do("mode", "judge")
            taps += 1
        referee.do("tap", placement.cell)
        taps += 1
        while None in (corners := referee.state["corners"]):
            referee.do("number", placement.corners[corners.index(None)])
            taps += 1
    return referee, taps


def test_a_nine_tile_bridge_takes_about_25_taps_in_any_order():
    referee, taps = copied(case("bridge"))
    assert f"40 (bridge) = {case('bridge')['points']}" in referee.text
    assert taps <= 25
    assert "Children’s: 1 (tile) + 1 (bridge) = 2" in referee.text
    assert Driver(Referee()).do("link", referee.effects["link"]).text == referee.text


@pytest.mark.parametrize("known", PLACEMENTS)
def test_the_referee_rules_on_every_known_placement(known):
    link = write_link({"board": known["board"], "place": known["place"]})
    text = Driver(Referee()).do("link", link).text
    assert ("That does not fit" in text) == ("fault" in known)
    assert "fault" in known or re.search(rf"[=:] {known['points']} ", text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("board=0,0:4-4-1+0,1:4-4", "cut short"),
        ("board=0,0:4-4-1+0,1:3-3-3&v=1", "damaged. Impossible position"),
        ("board=%3Cb%3E&v=1", "Cannot read “<b>”"),
        ("board=" + "0" * 5000, "too long"),
        ("board=0,0:4-4-1&v=7", "newer edition"),
    ],
    ids=range(5),
)
def test_a_bad_link_says_why_and_changes_nothing(link, cause):
    referee = Driver(Referee()).do("link", link)
    assert cause in referee.text
    assert referee.state["tiles"] == []


def test_a_gap_says_what_fits_or_why_nothing_can():
    dead = "0,1:4-1-3 0,0:1-4-5 1,0:5-5-4 1,1:4-4-5 1,2:4-4-0"
    referee = Driver(Referee()).do("link", write_link({"board": dead})).do("mode", "gap")
    assert "the gap needs 3-0-4" in referee.do("tap", "0,2").text
    assert "3 tiles can still go here" in referee.do("tap", "0,-1").text
    assert "cannot be on the table" in referee.do("mode", "copy").do("tap", "0,2").text
