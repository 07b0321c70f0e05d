import pytest

from tests.driver import Driver
from tests.learner import COURSE, give, wrong_answer
from triominos.activities.practise.endless import Endless, ExerciseSet, FinalTest
from triominos.activities.practise.worksheet import Worksheet
from triominos.teaching.exercises.files import read_exercise

FORM = {"subject": "mixed", "level": "hard", "seed": "", "chance": "42", "missed": "{}"}


def current(quiz):
    return read_exercise(ExerciseSet(*quiz.state["chosen"]).table(quiz.state["index"]))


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
    for index in range(10):
        exercise = current(quiz)
        assert 'data-do="hint"' not in quiz.html
        give(quiz, exercise, wrong_answer(exercise) if index < 2 else exercise.solutions()[0])
        earned = quiz.effects["earned"]
        quiz.do("next")
    assert (earned["id"], earned["stars"]) == ("final-test", 2)
    assert "8 of 10" in quiz.text


def test_a_worksheet_has_a_key_for_any_stage_or_seed():
    sheet = Driver(Worksheet({name: (name, tables) for name, tables in COURSE.items()}))
    for name, tables in COURSE.items():
        assert sheet.do("stage", name).html.count('<li><p class="tri-label">') >= 2 * len(tables)
    questions, key = sheet.do("stage", "spot-a-bridge").text.split("Answers:")
    assert "40 (bridge) = 54" in key
    assert "+40" not in questions
    assert "code 42" in sheet.do("start", **FORM).text
