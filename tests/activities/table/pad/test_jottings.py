"""Turns that were tapped before Python was up."""

import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.scorekeeper import begun, tap, totals
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.jottings import JOTTINGS


def jottings(*turns):
    """Each turn is its keys, such as "draws=1 value=7"."""
    taps = [[[*key.split("="), key.split("=")[1]] for key in turn.split()] for turn in turns]
    return JOTTINGS.write({"setup": None, "turns": taps})


@pytest.mark.parametrize(
    ("rules", "turns"),
    [
        ("goliath", ["value=12", "draws=2 figure=bridge value=9", "pass=", "draws=1"]),
        ("dutch-older", ["number=5 number=5 number=5", "value=3"]),
        ("pressman", ["number=0 number=0 number=0", "draw_more= draw_more= value=3"]),
    ],
)
def test_they_give_the_same_game_as_the_same_taps_later(rules, turns):
    jotted = begun(rules=rules).do("jotted", jottings(*turns)).do("starter", 1)
    keys = (key.split("=") for turn in turns for key in turn.split())
    tapped = tap(begun(rules=rules), ("starter", 1), *keys)
    assert jotted.effects["jotted"]
    assert jotted.effects["save"] == tapped.effects["save"]
    assert jotted.do("undo").effects["save"] == tapped.do("undo").effects["save"]


def test_a_refused_turn_is_shown_with_all_that_follow_it():
    turns = jottings("value=12", "draws=3 value=7", "value=4")
    pad = begun(draw_limit="2").do("jotted", turns).do("starter", 0)
    assert totals(pad) == [12, 0]
    assert "not written down: 3, 7; 4." in pad.text


def test_an_opening_value_is_not_guessed_at_where_a_triple_earns_more():
    pad = begun(triple_bonus="10").do("jotted", jottings("value=9")).do("starter", 0)
    assert "three numbers" in pad.text
    assert totals(pad) == [0, 0]


def test_they_can_be_dropped():
    pad = begun().do("jotted", jottings("value=12")).do("drop_jottings")
    assert pad.effects["jotted"]
    assert totals(pad.do("starter", 0)) == [0, 0]


def test_only_the_keypads_keys_are_taken():
    assert begun().do("jotted", jottings("discard=1")).refused


def test_version_1():
    text = (SAMPLES / "jottings-1.json").read_text("utf-8")
    pad = Driver(ScorePad()).do("begin", json.loads(text)["setup"]).do("jotted", text)
    assert totals(pad.do("starter", 0)) == [12, 44]
