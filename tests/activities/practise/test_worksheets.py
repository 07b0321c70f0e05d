import re

import pytest

from tests.support.driver import Driver
from tests.support.learner import BY_ID, from_course
from triominos.activities.practise.endless import Endless
from triominos.activities.practise.sets import ExerciseSet
from triominos.activities.practise.worksheet import Worksheet
from triominos.engine.rules import RULE_SETS
from triominos.teaching.exercises.files import read_exercise
from triominos.views.rules.rulebook import clauses
from triominos.words import Words, languages


def paper(*names):
    return Driver(Worksheet({"some": ("Some", [BY_ID[name] for name in names])}))


@pytest.mark.parametrize(
    ("name", "rules", "topic"),
    [
        ("pressman-two-sides", "pressman", "two_sides"),
        ("older-blocked", "dutch-older", "blocked"),
        ("children-bridge", "children", "tile"),
        ("children-bridge", "children", "bridge"),
    ],
)
def test_a_question_under_other_rules_prints_them(name, rules, topic):
    questions = paper(name).text.partition("Answers:")[0]
    assert clauses(RULE_SETS[rules], Words())[topic] in questions


@pytest.mark.parametrize("name", ["ahead-hexagon", "ahead-no-fifth", "ahead-no-bridge"])
def test_the_key_shows_every_right_place(name):
    moves = {(move.placement.tile, move.placement.cell) for move in from_course(name).right_moves}
    assert paper(name).html.count("tri-asked") == len(moves)


@pytest.mark.parametrize(("level", "limit"), [("easy", 10), ("medium", 15), ("hard", 100)])
def test_sums_stay_within_the_level_and_never_come_twice(level, limit):
    highest = 0
    for seed in range(60):
        a, b = (ExerciseSet(str(seed), "adding", level).definitions(v) for v in (0, 1))
        assert [each["kind"] for each in a] == [each["kind"] for each in b]
        assert len({repr(each | {"id": ""}) for each in a + b}) == 20
        for each in a + b:
            numbers = [*map(int, re.findall(r"\d", each.get("tile") or each["tiles"]))]
            total = each.get("before", 0) + sum(numbers)
            right = numbers[each["hidden"]] if each["kind"] == "missing" else total
            assert read_exercise(each).solutions() == [str(right)]
            highest = max(highest, total)
    assert highest == limit


@pytest.mark.parametrize("language", languages())
def test_a_child_meets_no_minus(language):
    chosen = ExerciseSet("1", "adding", "hard")
    quiz = Driver(Endless(language=language)).do("link", chosen.link())
    seen = [Driver(Worksheet({"": ("", [])}, language=language)).do("link", chosen.link()).text]
    for definition in chosen.definitions():
        right = read_exercise(definition).solutions()[0]
        hints = [("hint",)] * 3
        for action in [("answer", "?"), ("answer", "777"), *hints, ("answer", right), ("next",)]:
            seen.append(quiz.do(*action).text)
    assert not re.search(r"[−±]|\d-\d|\bmin(us|punt\w*)?\b", " ".join(seen))


def test_the_key_has_a_line_for_each_version():
    chosen = ExerciseSet("1", "adding", "medium")
    key = paper().do("link", chosen.link()).text.partition("Answers:")[2]
    for version, letter in enumerate("AB"):
        answers = [read_exercise(each).solutions()[0] for each in chosen.definitions(version)]
        assert " ".join([letter, *answers]) in key
