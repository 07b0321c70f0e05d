"""One set of rules for every tool, which no link overwrites unasked."""

import re
from html import unescape

import pytest
from hypothesis import given

from tests.support.driver import Driver
from tests.support.scorekeeper import begun
from tests.support.strategies import any_rules
from tests.support.wanderer import Controls
from triominos import Rules
from triominos.activities.learn.compare import ComparedTurn
from triominos.activities.play.activity import Play
from triominos.activities.table.box_finder import BoxFinder
from triominos.activities.table.our_rules import OurCard, OurRule, OurRules
from triominos.activities.table.pad.activity import ScorePad
from triominos.activities.table.quick_ruling import QuickRuling
from triominos.activities.table.referee import Referee
from triominos.activities.table.who_starts import WhoStarts
from triominos.documents.our_rules import read_our_rules, write_our_rules
from triominos.engine.rules import between_games
from triominos.engine.tiles import TileSet
from triominos.views.board.examples import written
from triominos.views.rules.printables import cut_outs_page, printables
from triominos.words import Words

OURS = "goliath tile_set:both-ways,double_hexagon:100"
THEIRS = "rules=pressman&house=bridge:30&v=2"


def at_home(activity, ours=OURS):
    return Driver(activity).do("recall", ours)


def as_shown(driver, action):
    fields = dict(Controls(driver.html).forms)[action]
    return {name: values[0] for name, values in fields.items()}


def test_the_form_shows_what_applies_and_saves_what_differs():
    page = Driver(OurRules())
    shown = as_shown(page, "house")
    assert (shown["double_hexagon"], shown["tile_set"]) == ("60", "standard")
    page.do("house", **shown | {"tile_set": "both-ways", "double_hexagon": "100"})
    assert page.effects["rules"] == OURS
    assert "Shuffle the 76 tiles" in page.text
    assert "with one tile earns one bonus of 100" in page.text
    assert page.do("sheet", "pressman").effects["rules"] == OURS.replace("goliath", "pressman")
    assert page.do("plain").effects["rules"] == "pressman tile_set:both-ways"


@given(any_rules())
def test_any_rules_are_kept_and_can_be_shown(rules):
    text = write_our_rules(between_games(rules))
    assert read_our_rules(text) == between_games(rules)
    for activity in (OurRules(), ComparedTurn(draws=3), OurCard()):
        assert "Our rules" in at_home(activity, text).text or rules.name == text == "goliath"


@pytest.mark.parametrize("tool", [Referee, ScorePad, QuickRuling])
def test_a_form_that_was_left_unanswered_is_saved_from_any_page(tool):
    left = as_shown(Driver(OurRules()), "house") | {"bridge": "30"}
    saved = at_home(tool()).do("house", **left).effects["rules"]
    assert read_our_rules(saved) == read_our_rules(OURS).changed(bridge=30)


def test_the_finder_keeps_the_house_rules():
    finder = at_home(BoxFinder()).do("step", "pressman").do("tiles", "zero-to-six")
    assert finder.effects["rules"] == "pressman tile_set:zero-to-six,double_hexagon:100"


@pytest.mark.parametrize(
    "activity",
    [
        OurRules(),
        OurRule("rack"),
        OurCard(),
        ComparedTurn(),
        Referee(),
        ScorePad(),
        Play(),
        WhoStarts(),
    ],
    ids=lambda activity: type(activity).__name__,
)
def test_each_tool_says_that_it_follows_them(activity):
    assert "Our rules: Goliath (The tiles in the box: 76" in at_home(activity).text


def test_disputes_answer_under_them():
    assert "Our rules 1 + 4 + 4 + 100" in at_home(ComparedTurn(*written("double_hexagon"))).text
    quick = at_home(QuickRuling()).do("answer", "more_sides").do("answer", "two_rings")
    assert "+100" in quick.do("answer", "match").text


def test_games_begin_under_them_and_what_is_typed_there_does_not_stay_behind():
    pad = at_home(ScorePad())
    pad.do("begin", **as_shown(pad, "begin") | {"players": "2", "bridge": "30", "target": "200"})
    assert pad.activity.pad.rules == read_our_rules(OURS).changed(bridge=30, target=200)
    assert "rules" not in pad.effects
    assert as_shown(pad.do("screen", "new"), "begin")["bridge"] == "40"
    assert as_shown(pad.do("as_before"), "begin")["bridge"] == "30"
    play = at_home(Play()).do("quick", chance="1")
    assert play.activity.record.rules == read_our_rules(OURS)
    assert "rules" not in play.effects


@pytest.mark.parametrize("game", [ScorePad, Play])
def test_a_game_takes_another_sheet_without_changing_ours(game):
    setup = at_home(game()).do("sheet", "pressman")
    assert "rules" not in setup.effects
    setup.do("begin", **as_shown(setup, "begin") | {"players": "2", "chance": "1"})
    assert (setup.activity.last_rules.name, setup.activity.ours.name) == ("pressman", "goliath")
    assert "rules" not in setup.effects


@pytest.mark.parametrize("tool", [Referee, WhoStarts])
def test_a_look_at_another_sheet_leaves_ours_alone(tool):
    looking = at_home(tool()).do("sheet", "pressman")
    assert "rules" not in looking.effects
    assert looking.do("adopt").effects["rules"] == OURS.replace("goliath", "pressman")


def test_other_rules_for_the_game_in_hand_leave_ours_alone():
    pad = begun().do("screen", "rules")
    assert "rules" not in pad.do("sheet", "pressman").effects
    assert "rules" not in pad.do("rules", rules="goliath", bridge="30").effects


@pytest.mark.parametrize("game", [ScorePad, Play])
def test_a_form_sent_before_it_showed_our_rules_still_follows_them(game):
    early = as_shown(Driver(game()), "begin") | {"players": "2", "chance": "1", "bridge": "30"}
    rules = at_home(game()).do("begin", **early).activity.last_rules
    assert rules == read_our_rules(OURS).changed(bridge=30)


@pytest.mark.parametrize(
    ("activity", "link"),
    [(OurRules(), ""), (Referee(), "board=0,0:4-4-1&"), (ScorePad(), "players=Ann,Ben&")],
    ids=["rules", "referee", "pad"],
)
def test_a_link_asks_before_its_rules_become_ours(activity, link):
    opened = at_home(activity).do("link", link + THEIRS)
    assert "These are not your rules: Pressman (US) (Bridge: 30)" in opened.text
    assert "rules" not in opened.effects
    assert "rules" not in opened.do("sheet", "children").effects
    assert opened.do("adopt").effects["rules"] == "children bridge:30"
    assert "not your rules" not in at_home(activity).do("link", link + THEIRS).do("decline").text


def test_a_game_from_a_link_or_a_file_leaves_our_rules_alone():
    pad = at_home(ScorePad()).do("link", f"players=Ann,Ben&{THEIRS}")
    assert "rules" not in pad.do("begin", **as_shown(pad, "begin") | {"players": "2"}).effects
    assert "This game: Pressman (US) (Bridge: 30)" in pad.text
    file = begun(rules="children").do("export").effects["download"]["text"]
    assert (
        "rules" not in at_home(ScorePad()).do("import", file).do("rules", rules="pressman").effects
    )


def test_they_travel_by_qr_code_and_to_the_pad():
    address = unescape(re.search('data-qr="rules.html#([^"]*)', at_home(OurRules()).html)[1])
    assert Driver(OurRules()).do("link", address).do("adopt").effects["rules"] == OURS
    assert (
        "house=tile_set:both-ways" in at_home(WhoStarts()).do("draw", players="2", chance="1").html
    )


def test_the_referee_follows_the_box():
    link = "board=0,0:0-1-2&place=0,1:1-0-2&v=1"
    referee = Driver(Referee()).do("link", link)
    assert "Only the 76-tile box has that tile" in referee.text
    assert "1 + 0 + 2 = 3" in referee.do("box", "both-ways").text
    assert "the numbers run from 1 to 6" in referee.do("box", "one-to-six").text
    gap = at_home(Referee()).do("link", link).do("mode", "gap").do("tap", "0,1")
    assert "6 tiles can still go here" in gap.text
    sixes = at_home(Referee(), "goliath tile_set:zero-to-six").do("mode", "judge").do("tap", "0,0")
    assert "6 + 6 + 6 = 18" in sixes.do("number", 6).do("number", 6).do("number", 6).text


@pytest.mark.parametrize("box", TileSet)
def test_the_cut_outs_follow_the_box(box):
    assert (
        f"{cut_outs_page(box)}.html"
        in at_home(OurCard(), write_our_rules(Rules(tile_set=box))).html
    )
    _, (_, pages) = printables(Words())[cut_outs_page(box)]
    assert re.findall(
        r"\d-\d-\d\*?", " ".join(re.findall('aria-label="(.*?)"', "".join(pages)))
    ) == [str(tile) for tile in box.tiles]
