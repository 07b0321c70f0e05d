"""A correction goes through the checks of a first entry, and Undo reverses what was done last."""

import pytest

from tests.support.driver import Driver
from tests.support.scorekeeper import SETUP, begun, reloaded, tap, totals
from triominos.activities.table.pad.activity import ScorePad

BLOCKED = ("racks", {"out": "", "rack0": "4", "rack1": "2"})


def played(*values, **setup):
    return tap(begun(**setup), ("starter", 0), *(("value", value) for value in values))


def opened_with_fives(rules="dutch-older"):
    return tap(played(rules=rules), *[("number", 5)] * 3)


def correct(pad, line, tile, seat=0, figure="none", draws=0):
    pad.do("edit", line)
    return pad.do("correct", seat=str(seat), tile=tile, figure=figure, draws=str(draws))


def test_a_blank_tile_is_no_free_pass_while_the_pool_has_tiles():
    pad = correct(played(9, 5), "0 1", "", seat=1)
    assert "You may pass only after your last allowed draw" in pad.text
    assert totals(pad) == [9, 5]
    assert totals(correct(pad, "0 1", "", seat=1, draws=3)) == [9, -25]


def test_an_opening_triple_keeps_its_bonus_when_it_is_retyped_as_a_value():
    assert totals(correct(opened_with_fives(), "0 0", "15")) == [25, 0]
    assert totals(correct(opened_with_fives(), "0 0", "14")) == [14, 0]
    assert "type its three numbers" in correct(opened_with_fives(), "0 0", "9").text


def test_removing_the_opening_makes_no_later_tile_an_opening_triple():
    pad = tap(opened_with_fives(), ("value", 0), ("edit", "0 0")).do("remove")
    assert "Ben’s would count as the opening triple" in pad.text
    assert totals(pad) == [25, 0]
    assert totals(tap(opened_with_fives(), ("value", 7), ("edit", "0 0"), ("remove", ""))) == [0, 7]


@pytest.mark.parametrize("rules", ["pressman", "dutch-older"])
def test_a_starter_who_must_open_can_neither_draw_nor_pass(rules):
    pad = played(rules=rules)
    assert "Pass" not in pad.text
    assert pad.do("pass").refused
    assert pad.do("draws", 1).refused
    assert "must lay the opening tile" in correct(opened_with_fives(rules), "0 0", "").text


def test_the_first_tile_closes_no_figure():
    assert "cannot close a figure" in correct(played(9), "0 0", "9", figure="bridge").text


def test_an_ending_that_was_removed_can_be_written_again():
    pad = tap(played(9), BLOCKED, ("starter", 1), ("edit", "0 end"), ("remove", ""), ("list", 0))
    assert "The end of round 1 is not written down yet" in pad.text
    assert totals(tap(pad, ("edit", "0 end"), ("correct", BLOCKED[1]))) == [5, -2]


def test_a_late_tap_on_a_line_that_was_undone_is_refused():
    assert "too late" in played(9, 5).do("undo").do("edit", "0 1").text


def test_a_correction_keeps_what_is_in_hand():
    pad = correct(tap(played(9, 5), ("draws", 2)), "0 0", "8")
    assert totals(tap(pad, ("value", 3))) == [1, 5]
    assert "The round ends" in correct(tap(pad, ("end_round", "")), "0 0", "7").text


@pytest.mark.parametrize(
    ("taps", "said"),
    [
        ([("edit", "0 0"), ("remove", "")], "striking out a line in round 1"),
        (
            [("edit", "0 0"), ("correct", {"seat": "0", "tile": "1", "figure": "none"})],
            "the correction in round 1",
        ),
        ([("end_round", "")], "End round"),
        ([("draws", 2)], "the number of draws"),
        ([("value", 12)], "Ben’s 12"),
        ([BLOCKED], "the end of round 1"),
        ([("begin", SETUP)], "the new game"),
    ],
)
@pytest.mark.parametrize("reload", [False, True])
def test_undo_reverses_the_last_thing_done_and_says_what(taps, said, reload):
    pad = played(10, 5, 7)
    before = pad.effects["save"]
    after = tap(pad, *taps).effects["save"]
    pad = reloaded(pad) if reload else pad
    assert pad.do("undo").effects["save"] == before
    assert f"Undone: {said}." in pad.text
    assert "Ben: tap the tile’s value" in pad.text
    assert pad.do("redo").effects["save"] == after


def test_undo_goes_all_the_way_back_and_a_new_deed_ends_redo():
    pad = played(9, 5)
    assert [totals(pad.do("undo")) for _ in range(3)] == [[9, 0], [0, 0], [0, 0]]
    assert pad.do("starter", 1).do("redo").refused
    assert pad.do("undo").do("undo").activity.game is None


def test_the_history_of_another_game_is_ignored():
    saved, history = played(9).effects["save"], played(9, 5).effects["history"]
    assert Driver(ScorePad()).do("resume", saved).do("history", history).do("undo").refused
