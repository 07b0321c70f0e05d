"""Players who come and go, agreed points, earlier games, and other boxes."""

import pytest

from tests.support.driver import Driver
from tests.support.scorekeeper import SETUP, begun, reloaded, tap, totals, watched_game
from triominos import Rules
from triominos.activities.core.rules_form import rules_as_typed
from triominos.activities.table.pad.activity import ScorePad
from triominos.engine.tiles import TileSet

NAMES = {"name0": "Ann", "name1": "Ben", "name2": "Cas"}


def three(*values, **setup):
    pad = begun(players="Ann, Ben, Cas", **setup)
    return tap(pad, ("starter", 0), *(("value", value) for value in values))


def test_a_latecomer_is_dealt_in_at_the_next_round():
    pad = tap(three(1), ("names", NAMES | {"newcomer": "Dee"}), ("value", 2), ("value", 3))
    assert "Ann: tap" in pad.text
    tap(pad, ("racks", {"out": "0", "rack1": "4", "rack2": "5"}), ("starter", 3), ("value", 7))
    assert totals(pad) == [35, 2, 3, 7]
    assert reloaded(pad).text == pad.text


def test_a_latecomer_before_the_first_turn_plays_at_once():
    pad = tap(three(), ("names", NAMES | {"newcomer": "Dee"}), *[("value", 5)] * 4)
    assert totals(pad) == [5, 5, 5, 5]


def test_whoever_leaves_is_skipped_keeps_their_total_and_does_not_win():
    pad = tap(three(1, 15, 1, 1, rounds="1"), ("leave", 1), ("screen", "game"))
    assert "Cas: tap" in pad.text
    assert "Ben 15 has left" in pad.text
    assert pad.do("leave", 0).refused
    tap(pad, ("racks", {"rack0": "1", "rack2": "3"}))
    assert totals(pad) == [1, 15, -2]
    assert "The winner: Ann" in pad.text
    assert reloaded(pad).text == pad.text


def test_a_leaver_can_come_back():
    pad = tap(three(1), ("leave", 1), ("value", 2), ("rejoin", 1), ("value", 3))
    assert totals(pad) == [1, 3, 2]


def test_places_and_names_change_and_the_points_stay_with_the_player():
    pad = tap(three(9), ("move_up", 2), ("names", NAMES | {"name0": "Anna"}), ("value", 4))
    assert "Anna 9 Cas 4 Ben 0" in pad.text
    assert "Anna, Cas, Ben" in pad.do("screen", "new").text


def test_agreed_points_have_a_note_take_no_turn_and_can_be_corrected():
    agreed = {"seat": "0", "points": "+10", "note": "=<b>forgotten bonus"}
    pad = tap(three(9), ("draws", 1), ("adjust", agreed), ("value", 7))
    assert totals(pad) == [19, 2, 0]
    assert "10 (agreed): =&lt;b&gt;forgotten bonus" in pad.html
    assert "<b>" not in pad.html
    assert "forgotten bonus" in pad.do("spreadsheet", decimal=".").effects["download"]["text"]
    tap(pad, ("edit", "0 1"), ("correct", agreed | {"points": "−5"}))
    assert totals(reloaded(pad)) == [4, 2, 0]


def test_earlier_games_are_listed_by_date_and_winner():
    pad = begun(today="2026-03-01", rounds="1")
    tap(pad, ("totals", {"total0": "5", "total1": "9"}), ("begin", SETUP | {"today": "2026-12-26"}))
    tap(pad, ("begin", SETUP), ("reopen", 1), ("reopen", 0), ("screen", "earlier"))
    newer, older = "26 December 2026 · Not finished", "1 March 2026 · Won by Ben"
    assert pad.text.index(newer) < pad.text.index(older)


def test_the_pad_draws_for_the_start():
    pad = begun()
    assert "Take 9 tiles each" in pad.text
    assert "worth" in pad.do("start_draw", chance="1").text
    assert "Draw for us" not in begun(rules="pressman").text


@pytest.mark.parametrize("tile_set", list(TileSet)[1:])
def test_the_pad_agrees_with_the_engine_on_other_boxes_and_a_finished_lap(tile_set):
    rules = Rules(name="dutch-older", tile_set=tile_set, finish_lap=True, target=60)
    game, taps = watched_game(3, rules, seed=1)
    typed = rules_as_typed(rules, None) | {"players": "3", "shown": ""}
    pad = tap(Driver(ScorePad()), ("begin", typed), *taps)
    assert totals(pad) == game.totals


def test_the_keys_and_the_pool_follow_the_box():
    pad = tap(begun(tile_set="zero-to-six", draw_limit="0"), ("starter", 0), ("value", 18))
    assert "Pass (−330)" in pad.text
    assert tap(begun(tile_set="one-to-six"), ("starter", 0)).do("value", 2).refused
    assert three().do("value", 16).refused
