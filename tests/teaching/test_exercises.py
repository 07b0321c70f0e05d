from collections import Counter

import pytest

from tests.driver import Driver
from tests.learner import COURSE, give, wrong_answer
from triominos.activities.practise.course import Stage
from triominos.engine.typed import read_points
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.generator import LEVELS, MIXED, SET_SIZE, generate, plan
from triominos.teaching.exercises.topics import SUBJECTS

TABLES = [table for stage in COURSE.values() for table in stage]


def check_solvable(table):
    exercise = read_exercise(table)
    for solution in exercise.solutions():
        quiz = give(Driver(Stage([table])), exercise, solution)
        assert quiz.effects["earned"]["stars"] == 3
    quiz = give(Driver(Stage([table])), exercise, wrong_answer(exercise))
    assert "Not quite" in quiz.text
    assert (quiz.state["final"], quiz.state["slips"]) == (None, 1)


def test_the_course():
    assert len(COURSE) == 8
    assert len({table["id"] for table in TABLES}) == len(TABLES) >= 64
    assert {table["kind"] for table in TABLES} == set(kinds.KINDS)
    assert all(table["point"] for table in TABLES)
    assert all(stage[0].get("help") and not stage[-1].get("help") for stage in COURSE.values())


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table["id"])
def test_each_exercise_takes_its_solutions_and_refuses_a_wrong_answer(table):
    check_solvable(table)


def test_equally_good_moves_are_all_accepted():
    table = {"id": "x", "kind": "best", "board": "0,0:5-5-5", "rack": "155 001"}
    assert len(read_exercise(table).solutions()) == 3
    check_solvable(table)


def test_hints_come_in_steps_and_cost_stars():
    table = next(table for table in TABLES if table["id"] == "draw-and-pass")
    quiz = Driver(Stage([table]))
    assert "Each tile drawn costs 5" in quiz.do("hint").text
    assert "Count the draws" not in quiz.text
    assert "Count the draws" in quiz.do("hint").text
    assert "The answer: −25" in quiz.do("hint").text
    assert quiz.do("answer", "-25").effects["earned"] == {"id": "draw-and-pass", "stars": 1}


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *((text, 49) for text in ("49", " +49 ", "49 points", "49pts", "= 49", "４９", "49.")),
        *((text, -25) for text in ("-25", "−25", "– 25", "Minus 25 Points")),
        *((text, None) for text in ("", "forty", "4 9", "4.9", "4,9", "9+40", "--5", "9" * 99)),
    ],
)
def test_typed_answers(typed, points):
    assert read_points(typed, ["points", "pts"], ["minus"]) == points


def test_an_unreadable_answer_is_no_try():
    quiz = Driver(Stage([{"id": "x", "kind": "pass", "draws": 3}])).do("answer", "<b>lots")
    assert "did not count" in quiz.text
    assert "<b>" not in quiz.html
    assert quiz.do("answer", "−25 points").effects["earned"]["stars"] == 3


def test_a_thousand_generated_exercises():
    sets = [(subject, level) for subject in (MIXED, *SUBJECTS) for level in LEVELS]
    tables = [
        generate(str(seed), index, *sets[seed % len(sets)])
        for seed in range(1000 // SET_SIZE)
        for index in range(SET_SIZE)
    ]
    for table in tables:
        check_solvable(table)
    assert len({repr(table | {"id": ""}) for table in tables}) >= 970
    exercises = [read_exercise(table) for table in tables]
    assert {exercise.kind for exercise in exercises} == set(kinds.KINDS)
    figures = {e.verdict.figure for e in exercises if isinstance(e, kinds.Lay)}
    assert len(figures) == 6
    # No one answer is worth guessing every time.
    answers = Counter(exercise.solutions()[0] for exercise in exercises)
    assert answers.most_common(1)[0][1] < 120


def test_a_mix_leans_towards_weak_subjects():
    def endings(*weak):
        plans = (plan(str(seed), MIXED, "medium", weak) for seed in range(20))
        return sum(r.split()[0] in ("ending", "winner") for recipes in plans for r in recipes)

    assert endings("ending") > 2 * endings()


@pytest.mark.parametrize(
    ("board", "place", "offered"),
    [("", "0,0:1-3-4", False), ("", "0,0:1-4-3", True), ("0,0:4-4-1", "0,1:4-4-5", True)],
)
def test_not_fitting_is_offered_only_where_it_could_be_so(board, place, offered):
    exercise = read_exercise({"id": "one", "kind": "points", "board": board, "place": place})
    assert (kinds.NO_FIT in exercise.choices()) == offered
