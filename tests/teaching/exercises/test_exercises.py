from collections import Counter

import pytest

from tests.support.driver import Driver
from tests.support.learner import BY_ID, COURSE, from_course, generated, give, wrong_answer
from tests.support.prepared import unprepared
from triominos.activities.core.actions import Fields
from triominos.activities.practise.course import Stage
from triominos.activities.practise.sets import ExerciseSet, read_set_form
from triominos.engine.figures import HEXAGONS
from triominos.engine.number_input import read_points
from triominos.teaching.exercises import sums
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.generator import MIXED, plan
from triominos.teaching.exercises.kinds import KINDS
from triominos.teaching.exercises.kinds.base import NO_FIT
from triominos.teaching.exercises.kinds.lays import Lay
from triominos.views.exercises.kinds import view_of
from triominos.words import Words


def stage(*names, **changes):
    return Driver(Stage([BY_ID[name] | changes for name in names]))


def check_solvable(definition):
    exercise = read_exercise(definition)
    for solution in exercise.solutions():
        quiz = give(Driver(Stage([definition])), exercise, solution)
        assert quiz.effects["earned"]["stars"] == 3
    quiz = give(Driver(Stage([definition])), exercise, wrong_answer(exercise))
    assert "Not quite" in quiz.text
    assert (quiz.activity.asking, quiz.activity.attempt.worth) == (True, 2)


def test_the_course():
    assert len(COURSE) == 9
    assert sum(map(len, COURSE.values())) == len(BY_ID) >= 64
    assert {definition["kind"] for definition in BY_ID.values()} == set(KINDS) - set(sums.KINDS)
    assert all(definition["point"] for definition in BY_ID.values())
    assert all(stage[0].get("help") and not stage[-1].get("help") for stage in COURSE.values())


@pytest.mark.parametrize("name", BY_ID)
def test_each_exercise_takes_its_solutions_and_refuses_a_wrong_answer(name):
    check_solvable(BY_ID[name])


def test_any_true_fault_is_accepted():
    exercise = from_course("fit-mirror-image", place="0,1:3-2-4")
    assert exercise.solutions() == ["mirrored", "1"]


def test_equally_good_moves_are_all_accepted():
    definition = {"id": "x", "kind": "best", "board": "0,0:5-5-5", "rack": "155 001"}
    assert len(read_exercise(definition).solutions()) == 3
    check_solvable(definition)


def test_the_first_hint_quotes_the_rule_of_the_answer():
    """This one was made for a bridge, but a hexagon earns more."""
    definition = ExerciseSet("1", "bridge", "medium").definition(3)
    hinted = Driver(Stage([definition])).do("hint").text
    assert "Hexagon." in hinted
    assert "Bridge." not in hinted


def test_following_the_hints_is_right():
    figures = {"bridge": {"bridge"}, "hexagon": set(HEXAGONS)}
    for definition in (d for d in generated() if d["kind"] in ("best", "set_up", "safe")):
        quiz = Driver(Stage([definition])).do("hint").do("hint").do("hint")
        exercise, hinted = quiz.activity.exercise, quiz.activity.exercise.right_moves[0]
        if exercise.kind == "best":
            assert hinted.figure in figures.get(exercise.deciding_rules()[0], {"none", "two_sides"})
        assert "Right!" in give(quiz, exercise, str(hinted.placement)).text


def test_hints_come_in_steps_and_cost_stars():
    quiz = stage("draw-and-pass")
    assert "costs 5" in quiz.do("hint").text
    assert "Count the draws" not in quiz.text
    assert "Count the draws" in quiz.do("hint").text
    assert "The answer: −25" in quiz.do("hint").text
    assert quiz.do("answer", "-25").effects["earned"] == {"id": "draw-and-pass", "stars": 1}


@pytest.mark.parametrize(
    ("name", "rules", "said", "unsaid"),
    [
        ("children-bridge", "children", "one point", "three numbers"),
        ("draw-slip", "children", "one point", "take off"),
        ("draw-and-pass", "children", "free", "Count the draws"),
        ("out-two-players", "children", "do not count", "whose racks"),
        ("draw-once", "goliath", "take off the draws", "one point"),
        ("draw-once", {"name": "goliath", "draw_penalty": 0}, "three numbers", "draws"),
        ("draw-pool-runs-out", "pressman", "pool is empty", "last allowed draw"),
        ("older-opening", "dutch-older", "first tile", "figure"),
    ],
)
def test_hints_follow_the_rules(name, rules, said, unsaid):
    hint = view_of(from_course(name, rules=rules), Words()).where_to_look()
    assert said in hint
    assert unsaid not in hint


def test_house_rules_are_spelled_out():
    quiz = stage("double-worth", rules={"name": "goliath", "double_hexagon": 100}, help=False)
    assert "Goliath with house rules" in quiz.text
    assert "earns one bonus of 100" in quiz.text


def test_among_other_rule_sets_the_usual_one_is_named():
    assert "Rule set: Goliath" in stage("goliath-opening", "older-zeros").text
    assert "Rule set" not in stage("draw-once").text


def test_opening_a_step_again_brings_no_stars_back():
    quiz = stage("draw-and-pass").do("hint").do("hint").do("hint")
    assert quiz.do("open", 0).do("answer", "-25").effects["earned"]["stars"] == 1
    assert quiz.do("open", 0).do("answer", "-25").effects["earned"]["stars"] == 1


def test_the_device_says_what_a_step_was_worth_when_it_was_left():
    quiz = stage("draw-and-pass", "draw-once").do("answer", "25")
    assert 'data-exercise="draw-and-pass" data-worth="2"' in quiz.html
    assert 'data-worth="3"' in quiz.do("open", 1).do("worth", "draw-and-pass 2").html
    assert "up to 2 stars" in quiz.do("open", 0).do("worth", "draw-and-pass 2").text
    assert quiz.do("worth", "draw-and-pass 3").do("answer", "-25").effects["earned"]["stars"] == 2


def test_no_tap_in_a_stage_waits_for_the_runtime():
    assert unprepared(Stage([BY_ID["draw-once"], BY_ID["draw-slip"]])) == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("open", "1"), ("open", "-1"), ("choose", "9"), ("lay", "0,1 123"), ("worth", "draw-once 0")],
)
def test_a_tap_that_is_not_on_offer_is_refused(name, value):
    assert stage("draw-once").do(name, value).refused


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


def sort_of(exercise):
    verdict = exercise.verdict if isinstance(exercise, Lay) else None
    shape = verdict and (verdict.fault, verdict.figure)
    return (
        exercise.kind,
        exercise.topic,
        exercise.rules,
        shape,
        NO_FIT in exercise.solutions(),
    )


def test_a_thousand_generated_exercises():
    exercises = [read_exercise(definition) for definition in generated()]
    assert len({repr(definition | {"id": ""}) for definition in generated()}) >= 970
    assert all(exercise.takes(right) for exercise in exercises for right in exercise.solutions())
    # Drawing is what takes the time, so one of each sort is answered on the screen.
    for definition in dict(zip(map(sort_of, exercises), generated(), strict=True)).values():
        check_solvable(definition)
    assert {exercise.kind for exercise in exercises} == set(KINDS)
    figures = {e.verdict.figure for e in exercises if isinstance(e, Lay)}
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
    assert (NO_FIT in exercise.choices()) == offered


def test_the_class_code_gives_the_same_set_to_someone_with_other_weak_subjects():
    form = {"subject": MIXED, "level": "medium"}
    mine = read_set_form(Fields(form, chance="81", missed='{"ending": 3, "bridge": 1}'))
    code = mine.title(Words()).rpartition(" ")[2]
    assert mine.weak == "ending bridge"
    assert read_set_form(Fields(form, seed=f" {code.upper()}", missed='{"values": 9}')) == mine


def test_subjects_can_be_mixed():
    fields = Fields({"seed": "a", "subject": "bridge", "with": "hexagon", "level": "easy"})
    chosen = ExerciseSet.from_link(read_set_form(fields).link())
    assert Counter(each["topic"] for each in chosen.definitions()) == {"bridge": 5, "hexagon": 5}
    assert chosen.title(Words()).startswith("Bridges and Hexagons")


def test_the_follow_up_is_played_on_the_board():
    quiz = give(Driver(Stage([BY_ID["ahead-hexagon"]])), from_course("ahead-hexagon"), "-1,1:1-5-1")
    assert "you lay the 1-4-5" in quiz.text
    assert "tri-in-hexagon" in quiz.html
