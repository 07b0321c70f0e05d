"""What a release has stored must open in every later one. Add samples; never change one."""

import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.learner import COURSE
from triominos import Rules, replay
from triominos.activities.learn.start import FiveMinutes
from triominos.activities.play.activity import Play
from triominos.activities.practise.sets import ExerciseSet
from triominos.activities.table.our_rules import OurRules
from triominos.activities.table.pad.activity import ScorePad
from triominos.activities.table.referee import Referee
from triominos.teaching.exercises.files import read_exercise, read_file


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def first_solutions(tables):
    return [read_exercise(table).solutions()[0] for table in tables]


def test_a_score_pad_file():
    pad = Driver(ScorePad()).do("import", sample("score-pad-1.json"))
    assert pad.effects["totals"] == [["Ann", "94"], ["Zoë 🎲", "114"], ["=Cas", "86"]]


def test_the_score_pads_on_a_device():
    pad = Driver(ScorePad()).do("resume", sample("score-pads-1.json"))
    assert pad.do("value", 2).effects["totals"] == [["Ann", "9"], ["Ben", "42"]]
    assert [total for _, total in pad.do("reopen", 0).effects["totals"]] == ["94", "114", "86"]


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        ("goliath", [31, 49, 99]),
        ("dutch-older", [98, 55, 69]),
        ("pressman", [38, 175, 106]),
        ("children", [6, 7, 12]),
    ],
)
def test_a_transcript_under_each_rule_set(rules, totals):
    game = replay(sample(f"game-{rules}-1.json"))
    assert (game.rules.name, game.totals, game.over) == (rules, totals, True)


def test_the_practice_game_on_a_device():
    game = Driver(Play()).do("resume", sample("practice-1.json")).do("coach")
    assert game.effects["totals"] == [["You", "−3"], ["Computer", "40"]]


def test_an_exercise_file():
    tables = read_file(SAMPLES / "exercises-1.toml").definitions
    answers = ["fits", "0,1:1-0-0", "8", "-25", "2", "bridge", "1-1-5", "38", "1"]
    assert first_solutions(tables) == answers


def test_stars_keep_their_exercises():
    ids = {table["id"] for stage in COURSE.values() for table in stage}
    assert set(sample("exercise-ids.txt").split()) <= ids


def test_links_to_generated_sets():
    for link, answers in json.loads(sample("endless-links-1.json")).items():
        exercises = ExerciseSet.from_link(link)
        assert first_solutions(exercises.definitions()) == answers


def test_links_to_the_referee_and_the_score_pad():
    referee = Driver(Referee()).do("link", "board=0,0:4-4-1&place=0,1:4-4-5&rules=children&v=1")
    assert "1 (tile)" in referee.text
    pad = Driver(ScorePad()).do("link", "players=Zo%C3%AB,A%26B&rules=pressman&v=1")
    assert "Zoë, A&B" in pad.text


def test_an_exercise_file_that_looks_ahead():
    answers = first_solutions(read_file(SAMPLES / "exercises-2.toml").definitions)
    assert answers[:4] == ["-1,1:1-5-1", "1,-1:3-3-4", "fits", "duplicate"]


def test_a_score_pad_with_players_who_come_and_go():
    from_file = Driver(ScorePad()).do("import", sample("score-pad-2.json"))
    stored = Driver(ScorePad()).do("resume", sample("score-pads-2.json"))
    for pad in (from_file, stored):
        assert "Cas 16 Ann 63 Dee 6 Ben 12 has left" in pad.text
        assert str(pad.activity.pad.started) == "2026-12-26"


def test_a_score_pad_that_records_what_happened():
    from_file = Driver(ScorePad()).do("import", sample("score-pad-3.json"))
    stored = Driver(ScorePad()).do("resume", sample("score-pads-3.json"))
    for pad in (from_file, stored):
        assert pad.activity.pad.standings.totals == [19, -5]
        assert "nobody wrote that down" in pad.do("rules", rules="goliath").text
    assert "Bridge, 9" in stored.text
    assert stored.do("reopen", 0).activity.pad.standings.totals == [9, 0]


def test_a_practice_game_with_mirror_twins():
    game = replay(sample("game-both-ways-2.json"))
    assert (len(game.rules.tiles), game.totals, game.over) == (76, [56, 138], True)
    assert Driver(Play()).do("resume", sample("practice-2.json")).activity.record.game().over


def test_links_with_house_rules_and_to_a_step():
    house = "rules=goliath&house=tile_set:both-ways,draw_limit:none,finish_lap:true&v=2"
    linked = Driver(OurRules()).do("link", house).activity.rules
    assert linked == Rules(tile_set="both-ways", draw_limit=None, finish_lap=True)
    steps = "deal who first side corner draw bridge hexagon out rules"
    for step in steps.split():
        assert not Driver(FiveMinutes()).do("link", f"step={step}&v=1").refused


def test_sums_for_a_child_in_a_file_and_in_both_versions_of_a_link():
    assert first_solutions(read_file(SAMPLES / "exercises-3.toml").definitions) == ["8", "3", "65"]
    for link, versions in json.loads(sample("adding-links-1.json")).items():
        exercises = ExerciseSet.from_link(link)
        assert [first_solutions(exercises.definitions(v)) for v in (0, 1)] == versions
