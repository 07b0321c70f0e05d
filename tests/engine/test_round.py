from random import Random

import pytest

from triominos import IllegalAction, ImpossiblePosition, Round, Rules, SettingsError
from triominos.engine.opening import draw_for_start, holder_of_highest
from triominos.engine.scoring import settle, total
from triominos.engine.tiles import as_tiles

FIVES = "0,0:5-5-5"


def snapshot(play):
    return play.sight(), play.racks, play.pool, play.ledger


def refused(play, move, cause):
    before = snapshot(play)
    with pytest.raises(IllegalAction, match=cause):
        play.move(move)
    assert snapshot(play) == before


@pytest.mark.parametrize(("players", "size"), [(2, 9), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_deal(players, size):
    play = Round.deal(players, seed=3)
    assert [len(rack) for rack in play.racks] == [size] * players
    assert snapshot(play) == snapshot(Round.deal(players, seed=3))
    assert play.racks != Round.deal(players, seed=4).racks


def test_only_the_tied_draw_again():
    redraws = 0
    for seed in range(200):
        starter, draws = draw_for_start(4, Random(seed))
        for drawn, following in zip(draws, [*draws[1:], [starter]], strict=True):
            best = max(tile.value for tile in drawn.values())
            assert [seat for seat in drawn if drawn[seat].value == best] == list(following)
        redraws += len(draws) > 1
    assert redraws


@pytest.mark.parametrize(
    ("racks", "starter"),
    [
        (["455 445", "000 001"], 1),
        (["111 555", "444 001"], 0),
        (["355 001", "445 002"], 1),
        (["355 011", "445 002"], 0),
    ],
)
def test_highest_triple_starts(racks, starter):
    assert holder_of_highest([as_tiles(rack) for rack in racks]) == starter


@pytest.mark.parametrize(
    ("rules", "rack", "tile", "points"),
    [
        ("goliath", "333 001", "333", 9),
        ("dutch-older", "333 455", "333", 19),
        ("dutch-older", "000 455", "000", 40),
        ("dutch-older", "001 455", "455", 14),
        ("pressman", "000 333", "000", 40),
        ("children", "333 001", "333", 1),
    ],
)
def test_opening(rules, rack, tile, points):
    assert Round([rack, "012"], "013", rules).place(f"0,0:{tile}").points == points


def test_a_fixed_opening_cannot_be_dodged():
    play = Round(["000 333", "012"], "013", "dutch-older")
    refused(play, "0,0:000", "3-3-3")
    refused(play, "draw", "opening tile")
    refused(play, "pass", "opening tile")


def test_three_draws_and_a_pass():
    play = Round(["155 000", "255"], "355 001 002 003", board=FIVES)
    refused(play, "pass", "pass only after")
    refused(play, "0,1:5-5-2", "not on this")
    play.draw()
    refused(play, "0,1:5-5-1", "just drawn")
    play.draw()
    refused(play, "0,1:5-5-3", "just drawn")
    play.draw()
    refused(play, "draw", "at most 3")
    play.pass_turn()
    assert (play.scores, play.seat) == ([-25, 0], 1)


@pytest.mark.parametrize(
    ("rules", "pool", "points"),
    [
        ("goliath", "001", -5),
        ("dutch-older", "001", -15),
        ("dutch-older", "001 002 003", -25),
        ("pressman", "001 002 003 004", -30),
        ("children", "001 002 003", 0),
    ],
)
def test_the_pool_runs_out_in_a_turn(rules, pool, points):
    play = Round(["000", "255"], pool, rules, board=FIVES)
    while play.can_draw:
        play.draw()
    refused(play, "draw", "pool is empty")
    play.pass_turn()
    assert play.scores == [points, 0]


def test_pressman_draws_only_until_a_tile_fits():
    play = Round(["000", "255"], "001 355 002", "pressman", board=FIVES)
    play.draw()
    play.draw()
    refused(play, "draw", "only when you cannot")


def test_everyone_passing_blocks_a_round_that_could_go_on():
    play = Round(["155", "255"], "001", board=FIVES)
    for move in ("draw", "pass", "pass"):
        play.move(move)
        assert play.end is None
    play.pass_turn()
    assert (play.end, play.scores) == ("blocked", [-17, -12])
    refused(play, "pass", "over")


@pytest.mark.parametrize(
    ("rules", "values", "sizes", "points"),
    [
        ("goliath", [0, 7, 9], [0, 1, 2], [41, 0, 0]),
        ("children", [0, 7, 9], [0, 1, 2], [5, 0, 0]),
        ("goliath", [0, 7, 9], [1, 1, 2], [0, -7, -9]),
        ("dutch-older", [4, 4, 9], [1, 2, 1], [9, 9, 0]),
        ("pressman", [4, 12, 9], [2, 1, 1], [0, 0, 7]),
        ("children", [4, 12, 9], [2, 1, 1], [0, 0, 0]),
    ],
)
def test_settling(rules, values, sizes, points):
    assert [total(s) for s in settle(values, sizes, Rules.preset(rules)).scores] == points


def test_a_copy_is_on_its_own():
    play = Round.deal(seed=1)
    before = snapshot(play)
    play.copy().draw()
    assert snapshot(play) == before


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: Round(["001"], ""), SettingsError, "2 to 6"),
        (lambda: Round.deal(7), SettingsError, "2 to 6"),
        (lambda: Round(["001", "002"], "", starter=2), SettingsError, "starter"),
        (lambda: Round(["001", "002"], "100"), ImpossiblePosition, "0-0-1 is there twice"),
        (lambda: Round(["001", ""], "003"), ImpossiblePosition, "empty rack"),
        (lambda: Rules.preset("mine"), SettingsError, "Choose from goliath"),
        (lambda: Rules().changed(brige=1), SettingsError, "no setting “brige”"),
        (lambda: Rules().changed(bridge=-1), SettingsError, "bridge"),
        (lambda: Rules().changed(bridge=True), SettingsError, "whole number"),
        (lambda: Rules().changed(rack_for_six=10), SettingsError, "1 to 9"),
        (lambda: Rules().changed(blocked="never"), SettingsError, "subtract_own"),
        (lambda: Rules().changed(count_racks="no"), SettingsError, "True, False"),
    ],
)
def test_senseless_setups(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


def test_house_rules_are_copies():
    house = Rules.preset("Dutch older").changed(double_hexagon=100)
    assert repr(house) == "Rules.preset('dutch-older').changed(double_hexagon=100)"
    assert Rules.preset("dutch-older").double_hexagon == 60
