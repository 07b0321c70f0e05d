"""The pad goes by what happened, and invents nothing."""

import json

import pytest

from tests.support.driver import Driver
from tests.support.scorekeeper import begun, reloaded, tap, totals
from triominos.activities.table.pad.activity import ScorePad

THREE = "Ann, Ben, Cas"


def played(*values, **setup):
    return tap(begun(**setup), ("starter", 0), *(("value", value) for value in values))


def after_paper(*points, **setup):
    written = {f"total{seat}": str(each) for seat, each in enumerate(points)}
    return tap(begun(**setup), ("totals", written), ("starter", 0))


def older(*rounds, players=("Ann", "Ben"), rules="goliath", **more):
    game = {"players": players, "rules": rules, "round_limit": None, "rounds": rounds, **more}
    text = json.dumps({"format": "triominos-score-pad", "version": 2, **game})
    return reloaded(tap(Driver(ScorePad()), ("import", text)))


def blocked(*turns, racks=(40, 20), **more):
    left = [{"value": value, "tiles": 8} for value in racks]
    return {"starter": 0, "turns": turns, "racks": left, **more}


def test_points_added_after_the_ending_count_after_it():
    pad = tap(after_paper(380, 350), ("value", 15), ("value", 10))
    tap(pad, ("racks", {"rack0": "40", "rack1": "20"}), ("adjust", {"seat": "0", "points": "10"}))
    assert totals(reloaded(pad)) == [365, 340]
    assert "Who starts round 3?" in pad.text
    tap(pad, ("edit", "1 2"), ("correct", {"seat": "0", "points": "45"}))
    assert "The winner: Ann" in pad.text
    assert totals(tap(pad, ("edit", "1 2"), ("remove", ""))) == [355, 340]


def test_in_an_older_pad_the_last_adjustments_of_a_round_count_after_its_ending():
    turns = {"seat": 0, "tile": 15}, {"seat": 1, "tile": 10}, {"seat": 0, "points": 10}
    pad = older({"totals": [380, 350]}, blocked(*turns))
    assert totals(pad) == [365, 340]
    assert "Who starts round 3?" in pad.text


def test_an_older_pad_that_went_on_keeps_its_totals():
    pad = older({"turns": [{"seat": 0, "points": -20}], "totals": [405, 0]}, {"totals": [1, 2]})
    assert totals(pad) == [386, 2]
    left = blocked({"seat": 0, "tile": 15}, left=[0])
    rounds = {"totals": [390, 0, 0]}, left, {"order": [1, 2], "totals": [100, 100]}
    pad = older(*rounds, players=THREE.split(", "), seating=[1, 2])
    assert totals(pad) == [405, 60, 80]
    assert "Who starts round 4?" in pad.text


def test_an_older_pad_under_the_childrens_rules_knows_no_values():
    pad = older({"starter": 0, "turns": [{"seat": 0, "tile": 1}]}, rules="children")
    assert totals(pad) == [1, 0]
    assert pad.do("rules", rules="goliath").refused


def test_the_round_stays_the_last_when_whoever_reached_the_target_leaves():
    pad = tap(after_paper(390, 10, 0, players=THREE), ("value", 15), ("leave", 0))
    assert "Last round: Ann reached 400" in pad.do("screen", "game").text
    assert "The winner: Ben" in tap(pad, ("racks", {"rack1": "1", "rack2": "1"})).text


@pytest.mark.parametrize(
    ("setup", "before"),
    [({"rack_for_four": "1"}, []), ({}, [("end_round", "")]), ({}, [])],
    ids=["by the count", "ended by hand", "unknown to the pad"],
)
def test_whoever_went_out_and_left_has_still_gone_out(setup, before):
    pad = tap(played(9, players=THREE, rounds="1", **setup), *before, ("leave", 0))
    tap(pad, ("screen", "game"), ("end_round", ""))
    assert '<option value="0"' in pad.html.partition('name="out"')[2].partition("</select>")[0]
    tap(pad, ("racks", {"out": "0", "rack1": "4", "rack2": "5"}))
    assert totals(pad) == [43, 0, 0]
    assert "The winner: Ann" in pad.text


def test_the_first_one_out_may_leave_while_the_lap_is_finished():
    pad = tap(played(9, players=THREE, rack_for_four="1", finish_lap="yes"), ("leave", 0))
    tap(pad, ("value", 1), ("pass", ""))
    assert '<option value="0" selected>Ann' in pad.html


def test_whoever_left_is_skipped_if_the_round_was_not_over_after_all():
    pad = tap(played(9, players=THREE), ("end_round", ""), ("leave", 1), ("play_on", ""))
    assert "Cas: tap" in pad.text


@pytest.mark.parametrize("rules", [{"draw_limit": "5"}, {"rules": "pressman"}])
def test_a_pass_stays_what_it_was_when_more_draws_are_allowed(rules):
    pad = tap(played(8), ("pass", ""), ("rules", {"rules": "goliath"} | rules))
    assert totals(reloaded(pad)) == [8, -25]
    assert "pool empty" not in pad.text


def test_values_that_nobody_noted_are_asked_for():
    pad = tap(begun(rules="children"), ("starter", 0), ("laid", ""))
    assert "nobody wrote that down for Ann’s tile" in pad.do("rules", rules="goliath").text
    tap(pad, ("edit", "0 0"), ("correct", {"seat": "0", "tile": "8", "figure": "none"}))
    tap(pad, ("racks", {"out": "0"}))
    assert "nobody wrote down what was on them" in pad.do("rules", rules="goliath").text
    tap(pad, ("edit", "0 end"), ("remove", ""), ("rules", {"rules": "goliath"}))
    assert totals(tap(pad, ("racks", {"out": "0", "rack1": "10"}))) == [43, 0]


def test_other_rules_guess_neither_an_opening_triple_nor_a_tile():
    assert "Did Ann open round 1 with one?" in played(9).do("rules", rules="dutch-older").text
    assert totals(tap(played(15), ("rules", {"rules": "dutch-older"}))) == [25, 0]
    assert "not in that box" in played(1).do("rules", rules="goliath", tile_set="one-to-six").text


def test_the_scorekeeper_can_say_that_the_pool_is_empty():
    pad = tap(played(9), ("draws", 1), ("pool_empty", ""))
    assert "Pass (−5)" in pad.text
    pad = reloaded(tap(pad, ("pass", "")))
    assert "Pass (0)" in pad.text
    assert totals(tap(pad, ("pass", ""))) == [9, -5]


def test_a_forgotten_turn_is_put_in_its_place():
    pad = tap(played(9, 7, 3, players=THREE), ("forgotten", "0 1"))
    turn = {"before": "1", "seat": "1", "tile": "5", "figure": "none"}
    assert "That gives Ben two turns in a row" in pad.do("insert", **turn).text
    assert totals(tap(pad, ("insert", turn | {"later": "shift"}))) == [12, 5, 7]
    assert "Ben: tap" in pad.text
    tap(pad, ("undo", ""), ("forgotten", "0 1"), ("insert", turn | {"later": "stay"}))
    assert totals(pad) == [9, 12, 3]


def test_eight_and_a_bridge():
    pad = tap(played(9, 8), ("bonus", "bridge"))
    assert totals(pad) == [9, 48]
    assert 'aria-label="A bonus for Ann"' in pad.html
    assert totals(tap(pad, ("bonus", "hexagon"))) == [9, 58]
    assert totals(tap(pad, ("bonus", "hexagon"))) == [9, 8]
    assert played(9).do("bonus", "bridge").refused


def test_the_last_tile_can_get_its_bonus_too():
    pad = played(9, 8, 7, rack_for_two="2")
    assert "The round ends" in pad.text
    assert 'data-do="bonus"' in pad.html
    assert totals(tap(pad, ("bonus", "bridge"))) == [56, 8]


def test_the_score_sheet_has_a_column_for_each_player_and_running_totals():
    pad = tap(after_paper(100, 50), ("value", 9), ("pass", ""), ("figure", "bridge"), ("value", 2))
    assert "Ann Ben 100 50 +9 109 −25 25 Pass +42 151 Bridge" in pad.text
    tap(pad, ("racks", {"out": "0", "rack1": "4"}), ("adjust", {"seat": "1", "points": "5"}))
    assert "End of round 2 +29 180 Out 25 +5 30 Agreed" in pad.text
    assert 'href="disputes.html"' in pad.html
