import json
import re

import pytest

from tests.driver import Driver
from triominos import FormatError, Placement, Round, replay
from triominos.activities.core.hand import lay_of
from triominos.activities.play.activity import Play
from triominos.activities.play.game_in_play import GameInPlay
from triominos.engine.rules import RULE_SETS
from triominos.teaching import coach

FIVE = "0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1"


def begun(*seats, rules="goliath", target=""):
    plays = {f"plays{seat}": kind for seat, kind in enumerate(seats)}
    return Driver(Play()).do("begin", **plays, rules=rules, target=target, seed="7", chance="")


def sitting(game):
    return GameInPlay(game.activity.record)


def one_move(game):
    now = sitting(game)
    if "next" in game.effects:
        return game.do("think", game.effects["next"]["value"])
    if now.play.end:
        return game.do("deal")
    if now.people[1:]:
        game.do("holder", now.play.seat)
    if placements := now.play.placements():
        return game.do("lay", lay_of(placements[0]))
    return game.do("draw" if now.play.can_draw else "pass")


def finished(game):
    while not sitting(game).game.over:
        assert not one_move(game).refused, game.text
    return game


def record_of(game):
    return game.do("export").effects["download"]["text"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_is_played_saved_and_replayed_by_python(rules):
    game = finished(begun("person", "thinks_ahead", "person", rules=rules))
    assert replay(record_of(game)).totals == sitting(game).game.totals
    assert "win" in game.text
    assert Driver(Play()).do("open", record_of(game)).text == game.text
    for step in range(len(sitting(game).moves) + 1):
        assert f"Move {step} of" in game.do("review", step).text


def test_a_game_to_the_target_can_be_repeated_from_its_seed():
    first, second = (finished(begun("at_random", "most_points", target="400")) for _ in range(2))
    assert record_of(first) == record_of(second)
    assert len(sitting(first).game.rounds) > 1


def test_racks_are_hidden_between_people():
    game = begun("person", "person")
    for _ in range(12):
        now = sitting(game)
        shown = set(re.findall(r'data-tile="(.*?)"', game.html))
        holding = game.state["holder"] == now.play.seat
        assert shown == (set(map(str, now.play.racks[now.play.seat])) if holding else set())
        assert holding or game.do("draw").refused
        one_move(game)


def test_taking_back_undoes_the_computers_reply_too():
    game = begun("person", "most_points")
    while "next" in game.effects:
        one_move(game)
    before = game.state["record"]
    one_move(game)
    late = game.effects["next"]["value"]
    assert one_move(game).do("undo").do("think", late).state["record"] == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            lambda page: page["moves"].insert(1, "pass"),
            r"Round 1. Move 2 \(pass\): You may pass only",
        ),
        (lambda page: page["moves"].insert(0, "banana"), r"Move 1 \(banana\): Cannot read"),
        (lambda page: page["moves"].append("draw"), "The round is over"),
        (lambda page: page.update(pool=page["pool"][6:]), "all 56 tiles"),
        (lambda page: page.update(racks=7), "must be a list"),
    ],
)
def test_a_bad_record_is_refused_with_the_move_and_the_cause(change, cause):
    game = finished(begun("most_points", "most_points"))
    record = json.loads(record_of(game))
    change(record["rounds"][0])
    with pytest.raises(FormatError, match=cause):
        replay(json.dumps(record))
    before = game.state
    assert game.do("open", json.dumps(record)).refused
    assert game.state == before


def test_the_coach_sees_a_hexagon_left_open_with_its_chance():
    play = Round(["015 555", "002 003 004"], "222", board=FIVE)
    (opening,) = coach.left_open(play.sight(), Placement.parse("1,2:0-1-5"))
    assert (opening.figure, str(opening.tile)) == ("hexagon", "1-3-5")
    assert opening.chance == pytest.approx(3 / 50)


def test_the_coach_suggests_a_figure_and_counts_missing_it_as_costliest():
    play = Round(["135 001 555", "002 003"], "222", board=f"{FIVE} 1,2:0-1-5")
    hint = coach.hint(play.sight())
    assert (hint.why, hint.verdict.points) == ("figure", 59)
    lesser = next(p for p in play.placements() if str(p.tile) == "0-0-1")
    assert coach.missed(play.sight(), lesser) == hint.verdict
    assert coach.missed(play.sight(), hint.verdict.placement) is None
    assert [moment.better for moment in coach.costliest(play, [lesser], [0])] == [hint.verdict]


def test_the_coach_can_be_turned_off():
    game = begun("person", "most_points")
    while "next" in game.effects:
        one_move(game)
    assert "on the marked place" in game.do("hint").text
    assert 'data-do="hint"' not in game.do("coach").html
