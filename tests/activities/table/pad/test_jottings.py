"""Turns that were tapped before Python was up."""

import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.scorekeeper import SETUP, begun, reloaded, tap, totals
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.jottings import JOTTINGS


def jottings(*turns, starter=""):
    """Each turn is its keys, such as "draws=1 value=7"."""
    taps = [[[*key.split("="), key.split("=")[1]] for key in turn.split()] for turn in turns]
    return JOTTINGS.write({"setup": None, "starter": starter, "turns": taps})


@pytest.mark.parametrize(
    ("rules", "turns"),
    [
        ("goliath", ["value=12", "draws=2 figure=bridge value=9", "pass=", "draws=1"]),
        ("dutch-older", ["number=5 number=5 number=5", "value=3"]),
        ("pressman", ["number=0 number=0 number=0", "draw_more= draw_more= value=3"]),
    ],
)
def test_they_give_the_same_game_as_the_same_taps_later(rules, turns):
    jotted = begun(rules=rules).do("jotted", jottings(*turns, starter="Ben"))
    keys = (key.split("=") for turn in turns for key in turn.split())
    tapped = tap(begun(rules=rules), ("starter", 1), *keys)
    assert jotted.effects["jotted"]
    assert jotted.stored == tapped.stored


def test_a_wrong_starter_is_undone_and_the_turns_go_to_the_right_one():
    pad = begun().do("jotted", jottings("value=12", "value=5", starter="Ann"))
    assert totals(pad) == [12, 5]
    pad = reloaded(pad.do("undo"))
    assert "12; 5" in pad.text
    assert pad.do("undo").refused
    assert totals(pad.do("starter", 1)) == [5, 12]


def test_a_starter_who_is_not_among_the_names_is_asked_for():
    assert "Who starts" in begun().do("jotted", jottings("value=12", starter="Cas")).text


def test_the_turns_after_a_refused_one_wait_until_it_is_entered_again():
    turns = jottings("value=12", "draws=3 value=7", "value=4", starter="Ann")
    pad = reloaded(begun(draw_limit="2").do("jotted", turns))
    assert totals(pad) == [12, 0]
    assert "entered again: 3, 7." in pad.text
    assert totals(tap(pad, ("draws", 2), ("value", 7))) == [16, -3]
    assert "noted" not in pad.text


def test_an_opening_value_is_asked_about_only_if_it_could_be_a_triple():
    def noted(first):
        return begun(triple_bonus="10").do("jotted", jottings(first, "value=4", starter="Ann"))

    pad = noted("value=9")
    assert "three numbers" in pad.text
    assert totals(pad) == [0, 0]
    assert totals(tap(pad, *[("number", 3)] * 3)) == [19, 4]
    assert totals(noted("value=8")) == [8, 4]


def test_they_outlast_a_reload_while_there_is_no_game_yet():
    pad = reloaded(Driver(ScorePad()).do("jotted", jottings("value=12")))
    assert totals(tap(pad, ("begin", SETUP), ("starter", 1))) == [0, 12]


def test_dropping_them_is_asked_about_and_can_be_undone():
    pad = begun().do("jotted", jottings("value=12"))
    assert 'data-confirm="Drop the turns' in pad.html
    assert totals(tap(pad, ("drop_noted", ""), ("starter", 0))) == [0, 0]
    assert totals(tap(pad, ("undo", ""), ("undo", ""), ("starter", 0))) == [12, 0]


def test_version_2():
    text = (SAMPLES / "jottings-2.json").read_text("utf-8")
    pad = Driver(ScorePad()).do("begin", json.loads(text)["setup"]).do("jotted", text)
    assert totals(pad) == [-5, 12]


def test_only_the_keypads_keys_are_taken():
    assert begun().do("jotted", jottings("discard=1")).refused


def test_version_1():
    text = (SAMPLES / "jottings-1.json").read_text("utf-8")
    pad = Driver(ScorePad()).do("begin", json.loads(text)["setup"]).do("jotted", text)
    assert totals(pad.do("starter", 0)) == [12, 44]
