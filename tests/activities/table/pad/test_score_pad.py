import csv
import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.scorekeeper import (
    SETUP,
    begun,
    reloaded,
    stored_games,
    tap,
    totals,
    watched_game,
)
from tests.support.wanderer import Controls
from triominos import Rules
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.score_pad import pad_json, read_stored_pads
from triominos.engine.rules import RULE_SETS


@pytest.mark.parametrize(("rules", "players"), list(zip(RULE_SETS, [2, 3, 6, 4, 5], strict=True)))
def test_the_pad_agrees_with_the_engines_own_game(rules, players):
    target = 12 if rules == "children" else 120
    game, taps = watched_game(players, Rules(name=rules, target=target), seed=players)
    pad = tap(begun(players=str(players), rules=rules, target=str(target)), *taps)
    assert totals(pad) == game.totals
    assert pad.activity.pad.standings.winners == game.winners
    assert reloaded(pad).text == pad.text


def test_a_correction_recomputes_what_follows_and_loses_nothing():
    pad = begun(target="100")
    tap(pad, ("starter", 0), ("value", 9), ("value", 5), ("racks", {"out": "1", "rack0": "10"}))
    tap(pad, ("totals", {"total0": "−7", "total1": "20 points"}))
    assert totals(pad) == [2, 60]
    fix = {"seat": "0", "tile": "5-5-5", "figure": "triple_hexagon", "draws": ""}
    tap(pad, ("edit", "0 1"), ("correct", fix))
    assert totals(pad) == [87, 55]
    tap(pad, ("edit", "0 end"), ("correct", {"out": "0", "rack1": "144 + 001"}))
    assert "The winner: Ann" in pad.text
    assert "kept but not counted" in pad.text
    tap(pad, ("edit", "0 1"), ("remove", ""))
    assert totals(pad) == [37, 20]


def test_it_knows_the_pool_the_end_and_the_last_round():
    pad = tap(begun(target="9", rack_for_two="1"), ("starter", 0))
    assert "Pass (−25)" in pad.text
    tap(pad, ("value", 9))
    assert "Last round: Ann reached 9" in pad.text
    assert '<option value="0" selected>Ann' in pad.html
    pad = tap(begun(rack_for_two="28", rules="dutch-older"), ("starter", 0), ("value", 1))
    assert "The pool is empty" in pad.text
    assert "Pass (−10)" in pad.text


def test_a_new_game_keeps_the_last():
    pad = tap(begun(), ("starter", 0), ("value", 9), ("begin", SETUP))
    assert totals(pad) == [0, 0]
    assert totals(tap(pad, ("reopen", 0))) == [9, 0]


def test_a_refused_form_keeps_what_was_typed():
    pad = begun(players="Ann, Bob", bridge="lots")
    assert "“Bridge” must be a whole number" in pad.text
    assert "Ann, Bob" in pad.html
    assert 'value="lots"' in pad.html


def exported():
    pad = tap(begun(), ("starter", 0), ("value", 9), ("export", ""))
    return pad.effects["download"]["text"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-20], "not valid JSON"),
        (lambda text: "[" * 100_000, "not valid JSON"),
        (lambda text: "[]", "another kind of file"),
        (lambda text: text + " " * 1_000_000, "too big"),
        (lambda text: text.replace('"version": 3', '"version": 4'), "newer edition"),
        (lambda text: text.replace('"tile": 9', '"tile": 99'), "Round 1. “tile” must be"),
        (lambda text: text.replace('"seat": 0', '"seat": 2'), "“seat” must be"),
        (lambda text: text.replace('"goliath"', '"mine"'), "no rule set"),
        (lambda text: text.replace('"name": "goliath"', ""), "“rules.name” is missing"),
        (lambda text: text.replace('"goliath"', '"\\ud800"'), "no rule set “?”"),
        (lambda text: text.replace('"Ann"', "null"), "“players” is missing"),
    ],
)
def test_a_bad_import_is_refused_and_leaves_the_game_alone(change, cause):
    pad = tap(begun(), ("starter", 1), ("value", 4))
    before = pad.state
    assert cause in pad.do("import", change(exported())).text
    assert (pad.state, pad.effects) == (before, {})


def test_an_export_comes_back_as_windows_saves_it():
    saved = "\ufeff" + exported().replace("\n", "\r\n")
    assert totals(tap(Driver(ScorePad()), ("import", saved))) == [9, 0]


def test_names_are_text_in_the_csv():
    names = ["=1+1", '<b>"Zoë" 🎲', "@x"]
    pad = tap(
        begun(players=";".join(names)), ("starter", 0), ("value", 9), ("pass", ""), ("value", 1)
    )
    text = pad.do("spreadsheet", decimal=".").effects["download"]["text"]
    rows = list(csv.reader(text.removeprefix("\ufeff").splitlines()))
    assert [(row[1], row[3]) for row in rows[1:]] == [
        ("'=1+1", "9"),
        (names[1], "-25"),
        ("'@x", "1"),
    ]
    assert "<b>" not in pad.html
    assert json.loads(pad.do("export", "").effects["download"]["text"])["players"] == names


def test_a_new_game_is_proposed_as_the_last_one_was():
    pad = begun(rules="pressman", hexagon="75", count_racks="no", time_limit="60", rounds="3")
    proposed = Controls(pad.do("screen", "new").do("as_before").html).forms[0][1]
    again = {name: values[0] for name, values in proposed.items()} | {"players": "Cas, Dee"}
    newest, last = stored_games(tap(pad, ("begin", again)))
    assert (newest.rules, newest.round_limit) == (last.rules, 3)
    assert last.rules.house_rules == {"hexagon": 75, "count_racks": False, "time_limit": 60}


def test_a_running_game_shows_and_changes_its_rules():
    pad = tap(
        begun(), ("starter", 0), ("value", 9), ("draws", 3), ("figure", "bridge"), ("value", 4)
    )
    assert "Goliath · to 400" in pad.text
    assert totals(tap(pad, ("rules", {"rules": "goliath", "bridge": "10", "rounds": "2"}))) == [
        9,
        -1,
    ]
    assert "This game: Goliath (Bridge: 10) · 2 rounds" in pad.text
    assert (
        "Ben drew 3 tiles in one turn of round 1"
        in pad.do("rules", rules="goliath", draw_limit="2").text
    )
    assert "Children’s · one round" in begun(rules="children").text


def test_the_length_of_a_game_is_taken_as_typed():
    assert begun(rounds="3").activity.pad.round_limit == 3
    assert begun(target="100000").activity.pad.standings.target == 100_000
    assert "not both" in begun(rounds="3", target="200").text
    assert "is too long: the limit is 30" in begun(players="Ann, " + "x" * 31).text


def test_playing_on_is_not_asked_again():
    pad = tap(begun(rack_for_two="1"), ("starter", 0), ("value", 9))
    assert "The round ends" in pad.text
    assert "The round ends" not in tap(pad, ("play_on", ""), ("value", 1), ("value", 2)).text


def test_a_rack_worth_more_than_its_tiles_can_be_is_asked_about():
    pad = tap(begun(rack_for_two="6"), ("starter", 0), ("end_round", ""))
    racks = {"out": "0", "rack1": "177"}
    assert "Is 177 right? Ben should have 6 tiles left" in pad.do("racks", **racks).text
    sure = Controls(pad.html).forms[0][1]["sure"][0]
    assert pad.do("racks", **racks | {"rack1": "178"}, sure=sure).refused
    assert totals(tap(pad, ("racks", racks | {"sure": sure}))) == [202, 0]


def test_a_rack_that_is_opened_and_saved_unchanged_stays():
    written = {"starter": 0, "turns": [], "racks": [{"value": v, "tiles": 1} for v in (100, 5)]}
    game = json.loads(exported()) | {"rounds": [written]}
    pad = tap(Driver(ScorePad()), ("import", json.dumps(game)), ("edit", "0 end"))
    assert totals(tap(pad, ("correct", {"rack0": "100", "rack1": "5"}))) == [-100, -5]


def test_a_new_turn_shows_although_an_earlier_round_was_listed():
    pad = tap(begun(), ("totals", {"total0": "1", "total1": "2"}), ("starter", 0), ("list", 0))
    assert 'data-value="1 0"' in tap(pad, ("value", 9)).html


@pytest.mark.parametrize(("decimal", "separator"), [(".", ","), (",", ";")])
def test_the_csvs_separator_follows_the_device(decimal, separator):
    text = begun().do("spreadsheet", decimal=decimal).effects["download"]["text"]
    assert f'"Round"{separator}"Player"' in text


@pytest.mark.parametrize("damaged", [0, 1])
def test_a_damaged_game_leaves_the_others_alone(damaged):
    stored = json.loads((SAMPLES / "score-pads-1.json").read_text("utf-8"))
    whole = read_stored_pads(json.dumps(stored))
    stored["games"][damaged]["rounds"][0]["turns"][0]["tile"] = 99
    pad = Driver(ScorePad()).do("resume", json.dumps(stored))
    assert pad.effects["unreadable"] == "partly_damaged"
    assert json.loads(pad.effects["save"])["games"] == [pad_json(whole.games[1 - damaged])]
