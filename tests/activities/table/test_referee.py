import re
from random import Random

import pytest

from tests.support.driver import Driver
from tests.support.known import PLACEMENTS, case
from triominos import Board, Placement, Rules
from triominos.activities.table.referee import Referee
from triominos.documents.dispute import Dispute, write_dispute
from triominos.documents.links import write_link
from triominos.words import Words, languages

FIVE = "0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1 1,2:0-1-5"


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
        if referee.activity.entered:
            referee.do("confirm")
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
    assert not referee.activity.copied


def test_a_gap_says_what_fits_or_why_nothing_can():
    dead = "0,1:4-1-3 0,0:1-4-5 1,0:5-5-4 1,1:4-4-5 1,2:4-4-0"
    referee = Driver(Referee()).do("link", write_link({"board": dead})).do("mode", "gap")
    assert "the gap needs 3-0-4" in referee.do("tap", "0,2").text
    assert "3 tiles can still go here" in referee.do("tap", "0,-1").text
    assert "Which number is at the top?" in referee.do("mode", "copy").do("tap", "0,2").text


def opened(board):
    return Driver(Referee()).do("link", write_link({"board": board}))


def enter(referee, *numbers):
    for number in numbers:
        referee.do("number", number)
    return referee


def test_a_tile_that_cannot_exist_is_not_copied():
    referee = enter(Driver(Referee()).do("tap", "0,0"), 0, 2, 1)
    assert "cannot be on the table" in referee.text
    assert not referee.activity.copied


def test_a_gap_with_three_known_corners_is_filled_only_after_asking():
    referee = opened(FIVE).do("tap", "0,2")
    assert "Only the 1-3-5 fits here" in referee.text
    assert len(referee.activity.copied) == 5
    assert len(referee.do("confirm").activity.copied) == 6
    enter(referee.do("undo").do("differs"), 3, 4, 1)
    assert "That does not fit" in referee.text
    assert len(referee.activity.copied) == 5


def test_numbers_that_were_filled_in_can_be_contradicted():
    referee = opened("0,0:4-4-1").do("tap", "0,1")
    assert 'data-do="differs"' in referee.html
    assert "That does not fit" in enter(referee.do("differs"), 3, 4, 5).text


def test_a_tile_that_was_copied_can_be_judged_and_stays_on_the_table():
    referee = opened(f"{FIVE} 0,2:3-5-1").do("tap", "0,2").do("judge")
    assert "50 (hexagon) = 59" in referee.text
    assert "50 (hexagon) = 59" in Driver(Referee()).do("link", referee.effects["link"]).text
    assert "1 + 1 + 1 + 50 (hexagon) = 53" in referee.do("tap", "1,0").text


@pytest.mark.parametrize("language", languages())
def test_a_link_keeps_house_rules_and_says_so(language):
    rules = Rules(hexagon=100, draw_limit=None, count_racks=False, blocked="fewest_tiles")
    link = write_dispute(Dispute(Board.parse(FIVE), Placement.parse("0,2:3-5-1"), rules))
    referee = Driver(Referee(language=language)).do("link", link).do("recall", "pressman")
    assert "= 109" in referee.text
    words = Words(language)
    assert referee.says(words.labelled(words("setting.hexagon"), 100))
    assert "= 109" not in referee.do("decline").text
    assert referee.do("undo").effects["link"] == link


def test_undo_brings_back_a_removed_tile_and_says_so():
    referee = opened(FIVE).do("tap", "1,0").do("remove").do("undo")
    assert "Undone: removing the 1-1-1." in referee.text
    assert referee.activity.copied == Board.parse(FIVE)
    assert "Done again: removing the 1-1-1." in referee.do("redo").text
    assert len(referee.activity.copied) == 4


@pytest.mark.parametrize("seed", range(2))
def test_any_action_followed_by_undo_restores_the_position(seed):
    referee, random, undone = opened(FIVE), Random(seed), set()
    for _ in range(60):
        buttons = re.findall(r'data-do="(\w+)" data-value="(.*?)"', referee.html)
        name = random.choice(sorted({name for name, _ in buttons} - {"undo", "redo"}))
        value = random.choice([value for other, value in buttons if other == name])
        before = referee.activity.snapshot()
        after = referee.do(name, value).activity.snapshot()
        if after != before:
            assert referee.do("undo").activity.snapshot() == before
            assert referee.do("redo").activity.snapshot() == after
            undone.add(name)
        if name == "clear":
            referee.do("undo")
    assert {"tap", "mode", "clear"} <= undone
