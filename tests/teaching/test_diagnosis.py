import pytest

from tests.driver import Driver
from tests.learner import COURSE, give
from triominos.activities.practise.course import Stage
from triominos.teaching.exercises.diagnosis import Mistake, diagnose
from triominos.teaching.exercises.files import read_exercise

TABLES = {table["id"]: table for stage in COURSE.values() for table in stage}

# The right answers: bridge-worth 54, hexagon-worth 60, double-worth 69, out-two-players 38.
CASES = [
    ("bridge-worth", "40", "bonus_only"),
    ("bridge-worth", "14", "tile_only"),
    ("bridge-worth", "64", "swapped"),
    ("hexagon-sixth", "bridge", "swapped"),
    ("double-worth", "109", "stacked"),
    ("double-spot", "hexagon", "miscounted_hexagons"),
    ("bridge-flush", "bridge", "flush"),
    ("build-flush-points", "53", "flush"),
    ("hexagon-fifth", "hexagon", "five_of_six"),
    ("hexagon-fifth-points", "55", "five_of_six"),
    ("bridge-too-short", "bridge", "no_touch"),
    ("bridge-slanted", "none", "missed_figure"),
    ("draw-once", "13", "draws_forgotten"),
    ("draw-and-pass", "-10", "pass_only"),
    ("draw-and-pass", "-15", "pass_forgotten"),
    ("draw-and-pass", "25", "minus_forgotten"),
    ("out-two-players", "13", "going_out_forgotten"),
    ("out-two-players", "25", "racks_forgotten"),
    ("out-the-others", "-14", "losers_subtract"),
    ("blocked-lowest", "22", "bonus_when_blocked"),
    ("older-blocked", "17", "own_rack_forgotten"),
    ("win-first-to-target", "0", "stopped_early"),
    ("win-out-but-behind", "0", "out_wins"),
    ("goliath-opening", "25", "other_rules"),
    ("fit-third-corner", "fits", "third_corner"),
    ("bridge-wrong-corner", "bridge", "third_corner"),
    ("build-not-there", "2,3:4-4-3", "third_corner"),
    ("fit-mirror-image", "fits", "mirrored"),
    ("bridge-no-side", "bridge", "point_touch"),
    ("build-not-there", "-1,3:0-1-0", "lower_tile"),
]


def needed_tile(name):
    exercise = read_exercise(TABLES[name])
    return "-".join(map(str, sorted(exercise.board.needs(exercise.gap))))


CASES += [
    ("dead-no-tile", needed_tile("dead-no-tile"), "mirrored"),
    ("dead-tile-down", needed_tile("dead-tile-down"), "already_down"),
]


@pytest.mark.parametrize(("name", "answer", "mistake"), CASES)
def test_a_wrong_answer_is_traced_to_its_cause(name, answer, mistake):
    exercise = read_exercise(TABLES[name])
    assert diagnose(exercise, answer)[0].mistake == mistake
    quiz = give(Driver(Stage([TABLES[name]])), exercise, answer)
    assert "Not quite" in quiz.text
    assert "Lesson: " in quiz.text


def test_two_causes_that_give_one_answer_are_both_named():
    found = diagnose(read_exercise(TABLES["hexagon-worth"]), "50")
    assert [diagnosis.mistake for diagnosis in found] == ["bonus_only", "swapped"]


def test_every_diagnosis_has_a_case():
    assert {mistake for _, _, mistake in CASES} == set(Mistake)


def test_the_cause_is_said_shown_and_linked():
    quiz = Driver(Stage([TABLES["double-worth"]])).do("answer", "109")
    assert "There is one bonus: 60 for two" in quiz.text
    assert quiz.html.count("tri-centre") == 2
    assert 'href="hexagon.html"' in quiz.html


def test_with_no_match_the_sum_is_worked_and_nothing_is_guessed():
    assert diagnose(read_exercise(TABLES["bridge-worth"]), "33") == []
    assert "40 (bridge) = 54" in Driver(Stage([TABLES["bridge-worth"]])).do("answer", "33").text
