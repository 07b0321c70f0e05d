"""The two question-and-answer activities: which box, and which figure."""

import pytest

from tests.support.driver import Driver
from tests.support.prepared import shown_actions, unprepared
from triominos.activities.table.box_finder import BoxFinder
from triominos.activities.table.quick_ruling import QuickRuling
from triominos.views.board import examples


def tap(driver, label):
    """Taps the button whose words start like this."""
    before, found, _ = driver.html.partition(f">{label}")
    assert found, label
    return driver.do(*shown_actions(before + ">")[-1])


def ruling(answers, rules="goliath"):
    driver = Driver(QuickRuling()).do("recall", rules)
    for answer in answers.split():
        assert not driver.do("answer", answer).refused
    return driver


@pytest.mark.parametrize(
    ("answers", "rules", "box"),
    [
        (["One point"], "children", "a box with the children’s scoring"),
        (
            ["Its three", "Everyone draws", "Everyone subtracts"],
            "goliath",
            "the current Goliath box",
        ),
        (
            ["Its three", "Everyone draws", "The lowest"],
            "goliath-2013",
            "a Goliath box like the XXL of 2013",
        ),
        (["Its three", "Whoever holds", "Three at most"], "dutch-older", "an older Dutch box"),
        (["Its three", "Whoever holds", "As many"], "pressman", "the American Pressman box"),
    ],
)
def test_the_box_finder_names_the_box_and_can_go_all_the_way_back(answers, rules, box):
    finder, steps = Driver(BoxFinder()), []
    for label in ["Which rules", *answers, "56, from 0"]:
        steps.append(finder.state["step"])
        tap(finder, label)
    assert finder.effects["rules"] == rules
    assert f"You have {box}." in finder.text
    assert [tap(finder, "‹ Back").state["step"] for _ in steps] == steps[::-1]


@pytest.mark.parametrize(("maker", "rules"), [("Pressman", "pressman"), ("Goliath", "goliath")])
def test_the_box_finder_has_an_answer_without_a_sheet(maker, rules):
    finder = Driver(BoxFinder())
    for label in ("Which rules", "I have no sheet", maker, "56, from 0"):
        tap(finder, label)
    assert finder.effects["rules"] == rules
    assert f"Play by {maker}’s" in finder.text


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ("no_side", "cannot go there"),
        ("one_side free", "An ordinary move: no bonus"),
        ("one_side straight match", "A bridge! +40"),
        ("one_side slanted match", "A bridge! +40"),
        ("one_side slanted mismatch", "cannot go there"),
        ("more_sides no_ring match", "Not a bridge or a hexagon: no bonus"),
        ("more_sides one_ring match", "A hexagon! +50"),
        ("more_sides one_ring mismatch", "cannot go there"),
        ("more_sides two_rings match", "A double hexagon! +60"),
        ("more_sides three_rings match", "A triple hexagon! +70"),
    ],
)
def test_three_answers_at_most_give_the_ruling(answers, said):
    ruled = ruling(answers)
    assert said in ruled.text
    assert "answer" not in [action.name for action in shown_actions(ruled.html)]


def test_a_ruling_follows_the_readers_rules_and_says_where_others_differ():
    text = ruling("more_sides no_ring match", "pressman").text
    assert "Not a bridge or a hexagon: +40" in text
    assert "Goliath, Older Dutch, Children’s and Goliath 2013: no bonus" in text
    assert "differ" not in ruling("one_side free").text


def test_back_takes_back_one_answer():
    assert ruling("one_side slanted match").do("back").html == ruling("one_side slanted").html


def test_an_answer_to_another_question_is_refused():
    assert ruling("one_side").do("answer", "one_ring").refused


@pytest.mark.parametrize("name", [name for name in examples.EXAMPLES if "_" in name])
def test_each_example_is_what_its_name_says(name):
    verdict = examples.verdict(name)
    assert verdict.fault == "detached" if name == "corner_only" else name.endswith(verdict.figure)


@pytest.mark.parametrize("activity", [BoxFinder(), QuickRuling()])
def test_no_tap_needs_the_runtime(activity):
    assert unprepared(activity) == []
