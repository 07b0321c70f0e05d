"""Learners answer a shared set and hand in links, which the teacher's page collects."""

import csv
import json
import re
from html import unescape
from urllib.parse import quote

import pytest

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.learner import give, wrong_answer
from triominos.activities.practise.class_results import ClassResults
from triominos.activities.practise.linked import LESSON_LINK
from triominos.activities.practise.shared import SharedSet
from triominos.activities.table.restoring import restore_file
from triominos.documents.backup import write_backup
from triominos.documents.class_results import (
    MOST_LEARNERS,
    MOST_TABLES,
    Result,
    Table,
    read_tables,
    write_result_link,
    write_tables,
)
from triominos.teaching.exercises.own import QuestionSet, question_from
from triominos.teaching.exercises.sharing import set_link
from triominos.views.board.examples import written

BOARD, PLACE = written("slanted_bridge")  # 10 for the tile, and 40 for the bridge
DRAFTS = [
    {"kind": "points", "board": BOARD, "place": PLACE},
    {"kind": "fit", "board": "0,0:4-4-1", "place": "0,1:4-4-5"},
    {"kind": "best", "board": "0,0:4-4-1", "rack": "4-4-5 0-1-4"},
]
CLUB = set_link(QuestionSet("Club", list(map(question_from, DRAFTS))))
RIGHT = [("answer", "50"), ("choose", "fits"), ("lay", "0,1 4-4-5")]
HINT, NO_BONUS = ("hint", ""), ("answer", "10")


def answered(*before):
    """`before` has what the learner does at each question before the right answer."""
    learner = Driver(SharedSet()).do("link", CLUB)
    for actions, right in zip(before or [[]] * 3, RIGHT, strict=True):
        for action in (*actions, right, ("next", "")):
            assert not learner.do(*action).refused
    return learner


def handed_in(name, *before, chance="1"):
    learner = answered(*before).do("hand_in", name=name, chance=chance)
    link, code = (
        re.search(f'data-{kind}="teach.html#([^"]*)"', learner.html)[1]
        for kind in ("address", "qr")
    )
    assert link == code
    return unescape(link)


def collected(*links):
    teacher = Driver(ClassResults())
    for link in links:
        teacher.do("link", link)
    return teacher


def names(teacher):
    return [[result.name for result in table.results] for table in teacher.activity.tables]


def unanswered(name, ticket=1, link=LESSON_LINK, questions=7):
    return write_result_link(Result(name, str(ticket), [""] * questions, [0] * questions), link)


@pytest.fixture
def teacher():
    return collected(
        handed_in("Cas", [HINT, NO_BONUS], [HINT] * 3, []),
        handed_in("Ann"),
        handed_in("Ben", [NO_BONUS, HINT], [HINT, HINT], []),
    )


def test_the_table_has_what_each_learner_did(teacher):
    table = "Ann 3/3 ✓ ✓ ✓ Ben 1/3 ✕ ✓ 2 hints ✓ Cas 1/3 ✕ 1 hint ? ✓ Everyone 1/3 1/3 3/3"
    assert table in teacher.text
    assert "made 2 times, in question 1" in teacher.text
    assert "You counted the tile without its bonus" in teacher.text
    assert "not tamper-proof" in teacher.text
    assert table in Driver(ClassResults()).do("resume", teacher.effects["save"]).text


def test_the_lesson_to_repeat_is_the_one_behind_most_trouble():
    assert 'href="bridge.html"' in collected(handed_in("Ann", [NO_BONUS], [], [])).html
    assert 'href="matching.html"' in collected(handed_in("Ann", [], [HINT], [])).html
    assert "to repeat" not in collected(handed_in("Ann")).text


def test_the_spreadsheet_has_the_same_and_names_stay_text(teacher):
    name = "=1+1;<b>&v=9 Zoë🎲"
    assert "<b>" not in teacher.do("link", handed_in(name, chance="2")).html
    text = teacher.do("export", decimal=",").effects["download"]["text"]
    _, odd, _, ben, cas = csv.reader(text.splitlines(), delimiter=";")
    assert odd[0] == f"'{name}"
    assert ben[:8] == ["Ben", "1", "wrong", "10", "0", "right after a hint", "Yes, it fits", "2"]
    assert cas[5:7] == ["looked at the solution", ""]


def test_the_same_result_counts_once_and_two_learners_count_twice():
    link = handed_in("Sam")
    for again in (link, quote(link), f"{link}&utm_source=chat", handed_in("Samuel")):
        teacher = collected(link, again)
        assert (names(teacher), "counts once" in teacher.text) == ([["Sam"]], True)
    assert "Sam (2) 3/3" in collected(link, handed_in("Sam", chance="2")).text


def test_a_result_for_another_set_is_said_to_be_so(teacher):
    assert (
        "another set than the one you had open (“Club”)"
        in teacher.do("link", unanswered("Dee")).text
    )
    assert names(teacher) == [["Dee"], ["Cas", "Ann", "Ben"]]
    assert "Club: 3 learners" in teacher.do("switch", 1).text


def test_a_removal_is_undone_and_deleting_all_leaves_no_name_behind(teacher):
    assert teacher.effects["link"] == ""
    assert names(teacher.do("remove", "Ann")) == [["Cas", "Ben"]]
    assert names(teacher.do("undo")) == [["Cas", "Ann", "Ben"]]
    assert read_tables(teacher.do("delete").effects["save"]) == []
    assert not re.search("Ann|Ben|Cas", teacher.effects["history"])


def test_past_a_limit_a_result_is_refused_by_name():
    results = [Result("Sam", str(n), [""] * 7, [0] * 7) for n in range(MOST_LEARNERS)]
    full = Driver(ClassResults()).do("resume", write_tables([Table(LESSON_LINK, "", results)]))
    assert "open the result of Late again" in full.do("link", unanswered("Late", 99)).text
    assert "counts once" in full.do("link", unanswered("Sam", 3)).text
    tables = [Table(str(n), "", results[:1]) for n in range(MOST_TABLES)]
    full = Driver(ClassResults()).do("resume", write_tables(tables))
    assert "at most 20 sets" in full.do("link", unanswered("Late")).text


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (unanswered("Ann")[:-9], "cut short"),
        (unanswered("Ann", questions=6), "do not belong"),
        (unanswered("Ann").replace("answers=", "answers=banana"), "do not belong"),
        (unanswered("Ann").replace("hints=0", "hints=9"), "hints"),
        (unanswered("A" * 31), "30"),
        (unanswered("Ann" * 20_000), "too long"),
    ],
    ids=range(6),
)
def test_a_bad_result_is_refused_with_its_cause(link, cause):
    teacher = collected(link)
    assert (teacher.refused, names(teacher)) == (True, [])
    assert cause in teacher.text


def test_a_generated_set_is_handed_in_too():
    learner = Driver(SharedSet()).do("link", "level=medium&seed=4b&v=1")
    for place in range(10):
        exercise = learner.activity.exercise
        if place % 2:
            give(learner, exercise, wrong_answer(exercise))
        give(learner, exercise, exercise.solutions()[0]).do("next")
    link = re.search(
        'data-qr="teach.html#([^"]*)"', learner.do("hand_in", name="Ann", chance="1").html
    )
    assert f"Ann 5/10 {'✓ ✕ ' * 5}" in collected(unescape(link[1])).text


def test_a_result_needs_a_name():
    assert "Type your first name" in answered().do("hand_in", name=" ", chance="1").text


def test_a_restore_joins_two_teachers_results(teacher):
    other = collected(handed_in("Ann"), handed_in("Dee", chance="7")).effects["save"]
    file = write_backup({"class-results": other})
    ((_, _, both),) = restore_file({"class-results": teacher.effects["save"]}, file)
    assert names(Driver(ClassResults()).do("resume", both)) == [["Cas", "Ann", "Ben", "Dee"]]


def test_hints_are_not_right_first_time_and_outlast_a_reload():
    stored = Driver(SharedSet()).do("link", CLUB).do("hint").do("hint").effects["save"]
    learner = Driver(SharedSet()).do("resume", stored).do("link", CLUB)
    for right in RIGHT:
        learner.do(*right).do("next")
    assert "2 of 3 right first time. You got 1 right after a hint." in learner.text


def test_another_link_leaves_a_learners_answers_alone():
    learner = Driver(SharedSet()).do("link", CLUB).do(*RIGHT[0]).do("next")
    stored = learner.do("link", LESSON_LINK).do("choose", "bridge").effects["save"]
    assert "Question 2 of 3" in Driver(SharedSet()).do("resume", stored).do("link", CLUB).text
    elsewhere = Driver(SharedSet()).do("link", LESSON_LINK).do("hint").effects["save"]
    ((_, _, both),) = restore_file({"answers": elsewhere}, write_backup({"answers": stored}))
    assert "Question 2 of 3" in Driver(SharedSet()).do("resume", both).do("link", CLUB).text


def test_a_wrong_place_is_shown_beside_the_right_one():
    learner = answered([], [], [("lay", "0,-1 4-4-5")])
    yours, right = learner.html.split("Your first answer")[1].split("The answer")
    assert 'class="tri-figure' in yours
    assert 'class="tri-figure' in right
    assert "tri-refused" in yours
    assert "tri-refused" not in right


def test_a_room_that_only_saw_the_answers_gets_no_score():
    room = Driver(SharedSet()).do("link", CLUB).do("slide", 2).do("reveal").do("next")
    assert "That was the last question" in room.text
    assert "0 of 3" not in room.text


def test_released_results_open():
    teacher = Driver(ClassResults()).do(
        "resume", (SAMPLES / "class-results-1.json").read_text("utf-8")
    )
    assert "Zoë 1/3 ✕ ✓ 2 hints ✓" in teacher.text
    (link,) = json.loads((SAMPLES / "result-links-1.json").read_text("utf-8"))
    assert "counts once" in teacher.do("link", link).text
    stored = (SAMPLES / "answers-2.json").read_text("utf-8")
    learner = (
        Driver(SharedSet()).do("resume", stored).do("link", json.loads(stored)["sets"][0]["link"])
    )
    assert link in unescape(learner.html)
