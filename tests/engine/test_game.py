from random import Random

import pytest

from tests.support.known import play_out
from triominos import Game, IllegalAction, Round, Rules, SettingsError


def played(rules, racks, pool, *moves):
    game = Game(2, rules)
    play = game.next_round(Round(racks, pool, rules, board="0,0:5-5-5"))
    for move in moves:
        play.move(move)
    return game


@pytest.mark.parametrize(("rules", "rounds", "count"), [("goliath", 3, 3), ("children", None, 1)])
def test_a_fixed_number_of_rounds(rules, rounds, count):
    game = Game(3, rules, rounds=rounds, seed=1)
    while not game.over:
        play_out(game.next_round(), Random(1))
    assert len(game.rounds) == count
    with pytest.raises(IllegalAction, match="game is over"):
        game.next_round()


def test_reaching_the_target_exactly_counts_even_if_the_score_falls_back():
    rules = Rules().changed(target=14)
    game = played(rules, ["455 333", "001"], "", "0,1:5-5-4")
    assert (game.over, game.totals, game.winners) == (True, [5, -1], [0])


def test_the_last_round_is_played_out():
    rules = Rules().changed(target=14)
    game = played(rules, ["455 333", "055"], "001", "0,1:5-5-4")
    assert (game.last_round, game.over, game.winners) == (True, False, [])
    with pytest.raises(IllegalAction, match="finished first"):
        game.next_round()
    game.rounds[0].place("0,-1:5-0-5")
    assert game.winners == [1]


@pytest.mark.parametrize(("name", "winners"), [("goliath", [0]), ("pressman", [1])])
def test_several_reach_the_target(name, winners):
    rules = Rules.preset(name).changed(target=10, going_out=0)
    game = played(rules, ["455 000", "055"], "001", "0,1:5-5-4", "0,-1:5-0-5")
    assert (game.totals, game.winners) == ([14, 10], winners)


def test_equal_totals_share_the_win():
    rules = Rules().changed(target=10, going_out=4)
    assert played(rules, ["455 000", "055"], "001", "0,1:5-5-4", "0,-1:5-0-5").winners == [0, 1]


@pytest.mark.parametrize("settings", [{"players": 1}, {"rounds": 0}, {"rounds": 2.5}])
def test_senseless_games(settings):
    with pytest.raises(SettingsError):
        Game(**settings)
