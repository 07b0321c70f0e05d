"""What a teacher needs for a lesson of their own."""

import re

import pytest

from tests.support.driver import Driver
from tests.support.known import ROOT
from triominos import Board, Placement, Rules, TriominosError
from triominos.activities.core.actions import Action
from triominos.site.sphinx.prepare import prepare
from triominos.widgets import BoardEditor, Exercise, ExerciseWidget, rule_slider
from triominos.widgets.reference import MEMBERS, reference

FIVE = Board.parse("0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1 1,2:0-1-5")
SIXTH = Placement.parse("0,2:3-5-1")


def do(widget, *taps):
    for tap in taps:
        reply = widget._act(Action(*tap.split(" ", 1)))
    return reply["html"]


def test_exercises_from_objects_ask_the_teachers_question_and_keep_a_score():
    points = Exercise(
        "points", "Sam’s <b>score</b>?", board=FIVE, place=SIXTH, rules=Rules(hexagon=7)
    )
    quiz, seen = ExerciseWidget([points, Exercise("best", board=FIVE, rack=[SIXTH.tile])]), []
    quiz.observe(lambda change: seen.append(change.new), "score")
    assert "Sam’s &lt;b&gt;score" in quiz._shell
    do(quiz, "answer 59", "answer 16", "open 1", "lay 0,2 1-3-5", "open 0", "answer 16")
    assert (quiz.stars, seen) == ([2, 3], [2, 5])


def test_a_question_in_two_languages():
    exercise = Exercise("fit", {"en": "Well?", "nl": "Nou?"}, board=FIVE, place=SIXTH)
    assert "Nou?" in ExerciseWidget(exercise, language="nl")._shell


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Exercise("sum"), "“kind” cannot be"),
        (lambda: Exercise("points", board=FIVE), "“place” is missing"),
        (lambda: Exercise("points", 3, board=FIVE, place=SIXTH), "“question” must be"),
        (lambda: ExerciseWidget([]), "list of Exercise"),
        (lambda: rule_slider(FIVE, "hexagon"), "“verdict” must be"),
        (lambda: rule_slider(FIVE.judge(SIXTH), "start"), "“setting” cannot be"),
    ],
)
def test_a_wrong_argument_is_named(call, said):
    with pytest.raises(TriominosError, match=said):
        call()


def test_the_editor_gives_the_board_that_was_tapped():
    editor = BoardEditor()
    html = do(editor, "tap 0,0", "number 4", "number 4", "number 1", "tap 0,1", "number 5")
    assert editor.board == Board.parse("0,0:4-4-1 0,1:4-4-5")
    assert ">0,2</text>" in html and "0,0:4-4-1 0,1:4-4-5" in html
    assert "already on the table" in do(editor, "tap 1,0", "number 4")
    do(editor, "tap 0,2", "number 5")
    assert "not connected" in do(editor, "tap 0,1")
    do(editor, "tap 0,0")
    assert len(editor.board) == 2
    do(editor, "undo")
    assert len(editor.board) == 3


@pytest.mark.parametrize("rules", ["goliath", "children", Rules(hexagon=500)])
def test_the_slider_rescores_the_move_without_the_runtime(rules):
    slider = rule_slider(FIVE.judge(SIXTH, rules), "hexagon")._activity
    assert slider.points in slider.stops
    for answers in prepare(slider.spec())["answers"]:
        assert list(answers) == [f"set {stop}" for stop in slider.stops]
    top = slider.stops[-1]
    assert f"+ {top} (hexagon)" in Driver(slider).do("set", top).text


@pytest.mark.parametrize("module", ["triominos", "triominos.widgets", "triominos.matches"])
def test_every_public_name_has_a_docstring(module):
    names = reference(module, language="en").names
    entries = [entry for name in names for entry in (name, *name.members)]
    assert [entry.signature for entry in entries if not entry.docstring] == []


@pytest.mark.parametrize("name", MEMBERS)
def test_the_reference_promises_no_more_than_the_manual(name):
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [m for m in MEMBERS[name].split() if not re.search(rf"`{m}\b", manual)] == []
