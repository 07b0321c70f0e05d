import json

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.learner import COURSE, give, wrong_answer
from triominos.activities.practise.endless import Endless, FinalTest
from triominos.activities.practise.worksheet import Worksheet

FORM = {"subject": "mixed", "level": "hard", "seed": "", "chance": "42", "missed": "{}"}


def solve(quiz):
    exercise = quiz.activity.exercise
    return give(quiz, exercise, exercise.solutions()[0])


def miss(quiz):
    return give(quiz, quiz.activity.exercise, wrong_answer(quiz.activity.exercise))


def sheet():
    return Driver(Worksheet({name: (name, definitions) for name, definitions in COURSE.items()}))


def test_the_link_gives_the_same_set_leaning_included():
    mine = Driver(Endless()).do("start", **FORM | {"missed": '{"bridge": 3, "values": 0}'})
    assert "extra practice on: Bridges" in mine.text
    assert Driver(Endless()).do("link", mine.effects["link"]).html == mine.html


def test_a_class_code_is_the_same_for_everyone():
    one = Driver(Endless()).do("start", **FORM | {"seed": "Class 4B"})
    other = FORM | {"seed": " class  4b ", "chance": "7", "missed": '{"bridge": 3}'}
    assert Driver(Endless()).do("start", **other).html == one.html


@pytest.mark.parametrize("link", ["seed=1", "seed=1&level=brutal&v=1", "seed=1&v=3", "x=" * 9000])
def test_a_bad_link_is_refused(link):
    assert Driver(Endless()).do("link", link).refused


def test_the_final_test_gives_one_try_and_marks_out_of_ten():
    quiz = Driver(FinalTest()).do("start", chance="5")
    for position in range(10):
        assert 'data-do="hint"' not in quiz.html
        (miss if position < 2 else solve)(quiz)
        earned = quiz.effects["earned"]
        quiz.do("next")
    assert (earned["id"], earned["stars"]) == ("final-test", 2)
    assert "8 of 10" in quiz.text


def test_the_final_test_points_to_the_lesson_for_the_mistake():
    quiz = Driver(FinalTest()).do("start", chance="5")
    for _ in range(10):
        exercise = quiz.activity.exercise
        about_a_figure = exercise.kind in ("figure", "points") and exercise.topic == "hexagon"
        if about_a_figure and not quiz.activity.to_revise:
            assert 'href="matching.html"' in quiz.do("choose", "no_fit").html
        else:
            solve(quiz)
        quiz.do("next")
    assert "9 of 10 right first time. Worth another look: Matching" in quiz.text
    assert "hexagon.html" not in quiz.html


def test_the_final_test_gives_no_hint_and_no_second_try():
    quiz = Driver(FinalTest()).do("start", chance="5")
    assert quiz.do("hint").refused
    assert "Not quite" in solve(miss(quiz)).text


@pytest.mark.parametrize("activity", [Endless, FinalTest])
def test_what_is_saved_opens_where_it_was_left(activity):
    quiz = Driver(activity()).do("start", **FORM)
    for _ in range(10):
        for step in (miss, solve, lambda quiz: quiz.do("next")):
            before = quiz.state
            if step(quiz).state != before:
                again = Driver(activity()).do("resume", quiz.effects["save"])
                assert again.state == quiz.state
                assert not {"save", "earned"} & set(again.effects)
    assert "0 of 10" in again.text


def test_a_link_resumes_its_own_set_and_opens_another():
    mine = Driver(Endless()).do("start", **FORM)
    link, saved = mine.effects["link"], solve(mine).do("next").effects["save"]
    again = Driver(Endless()).do("resume", saved)
    assert again.effects["link"] == link
    assert "Exercise 2 of 10" in again.do("link", link).text
    assert "You are at exercise 2" in again.do("link", "seed=4b&v=1").text
    assert again.effects.keys() == {"link"}
    assert "Exercise 2 of 10" in again.do("carry_on").text
    assert again.effects == {"link": link}
    assert "seed=4b" in again.do("link", "seed=4b&v=1").effects["link"]
    assert "Exercise 1 of 10" in again.do("begin_linked").text
    assert "seed=4b" in again.effects["save"]


def test_a_released_set_opens():
    quiz = Driver(Endless()).do("resume", (SAMPLES / "exercise-set-1.json").read_text())
    assert "Exercise 2 of 10" in quiz.text
    assert "Right! 2 stars" in quiz.text
    assert quiz.activity.marks == 9


@pytest.mark.parametrize(
    "damage",
    [
        {"position": 10},
        {"position": -1},
        {"worth": 4},
        {"answer": "bridge"},
        {"link": "seed=1"},
        {"to_revise": ["nowhere"]},
        {"to_revise": ["turn"] * 11},
    ],
    ids=str,
)
def test_a_damaged_set_is_put_aside(damage):
    stored = json.loads((SAMPLES / "exercise-set-1.json").read_text()) | damage
    quiz = Driver(Endless()).do("resume", json.dumps(stored))
    assert (quiz.effects, quiz.state["chosen"]) == ({"unreadable": "damaged"}, None)


@pytest.mark.parametrize("missed", ["[", "[]", '{"bridge": "x"}'])
def test_unreadable_missed_counts_are_refused(missed):
    assert Driver(Endless()).do("start", **FORM | {"missed": missed}).refused


def test_a_worksheet_has_a_key_for_any_stage_or_seed():
    paper = sheet()
    for name, stage in COURSE.items():
        assert paper.do("stage", name).html.count('<li><p class="tri-label">') >= 2 * len(stage)
    questions, key = paper.do("stage", "spot-a-bridge").text.split("Answers:")
    assert "40 (bridge) = 54" in key
    assert "(bridge)" not in questions
    assert "code 42" in paper.do("start", **FORM).text


def test_on_paper_each_question_among_other_rule_sets_names_its_own():
    paper = sheet().do("stage", "other-rule-sets")
    assert paper.text.count("Rule set:") == len(COURSE["other-rule-sets"])
    assert "Rule set:" not in paper.do("stage", "the-end").text
