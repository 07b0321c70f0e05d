import csv
import json

import pytest

from tests.driver import Driver
from tests.scorekeeper import SETUP, watched_game
from triominos import NotationError, SettingsError
from triominos.activities.table.pad.activity import ScorePad
from triominos.engine.names import read_names
from triominos.engine.rules import RULE_SETS
from triominos.engine.typed import read_rack


def begun(**changes):
    return Driver(ScorePad()).do("begin", **SETUP | changes)


def tap(pad, *taps):
    for action, value in taps:
        pad.do(action, **value) if isinstance(value, dict) else pad.do(action, value)
        assert not pad.refused, pad.text
    return pad


def reloaded(pad):
    saved, history = pad.effects["save"], pad.effects["history"]
    return Driver(ScorePad()).do("resume", saved).do("history", history)


def totals(pad):
    return pad.activity.pad.standings.totals


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_pad_agrees_with_the_engines_own_game(rules, players):
    game, taps = watched_game(players, rules, seed=players)
    pad = tap(begun(players=str(players), rules=rules), *taps)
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


def test_undo_steps_back_through_everything():
    pad = tap(begun(), ("starter", 1), ("value", 9), ("draws", 2))
    tap(pad, ("undo", ""), ("value", 3), ("racks", {"out": "", "rack0": "4", "rack1": "2"}))
    seen = [totals(tap(pad, ("undo", ""))) for _ in range(4)]
    assert seen == [[3, 9], [0, 9], [0, 0], [0, 0]]
    assert "Who starts round 1?" in pad.text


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
    assert totals(tap(pad, ("reopen", 1))) == [9, 0]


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
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer edition"),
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


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (" 3 ", ["P 1", "P 2", "P 3"]),
        ("Ann ,  Mary  Jo;\r\nCas,,", ["Ann", "Mary Jo", "Cas"]),
        ("Ann, ann, Ann 2", ["Ann", "ann 2", "Ann 2 2"]),
    ],
)
def test_names_as_people_type_them(text, names):
    assert read_names(text, "P") == names


@pytest.mark.parametrize("text", ["", "Ann", "7", "1", "a,b,c,d,e,f,g", "x" * 40 + ",y"])
def test_names_that_make_no_game(text):
    with pytest.raises(SettingsError):
        read_names(text, "P")


@pytest.mark.parametrize(
    ("text", "size", "rack"),
    [
        ("17", 2, (17, 2)),
        ("9 + 8", 2, (17, 2)),
        ("144 035", 5, (17, 2)),
        ("144 + 035", 5, (17, 2)),
        ("4–4–1, 0-3-5", 2, (17, 2)),
        ("12, 3", 2, (15, 2)),
        ("10 5", 2, (15, 2)),
        ("1 4 4", 1, (9, 1)),
        ("1-4-4 + 8 points", 2, (17, 2)),
        ("035", 2, (8, 1)),
        ("123", 1, (6, 1)),
        ("123", 14, (123, 14)),
    ],
)
def test_racks_as_people_type_them(text, size, rack):
    assert read_rack(text, size, ["points"]) == rack


@pytest.mark.parametrize("text", ["123", "100 + 5", "9 - 8", "-4", "lots", "+"])
def test_an_unclear_rack_is_not_guessed(text):
    with pytest.raises(NotationError):
        read_rack(text, 3)
