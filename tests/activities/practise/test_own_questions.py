import json
import re
import tomllib
import zlib
from base64 import urlsafe_b64encode
from html import unescape
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.driver import Driver
from tests.support.known import SAMPLES
from tests.support.learner import COURSE
from triominos.activities.practise.course import Stage
from triominos.activities.practise.lesson_plan import LessonPlan
from triominos.activities.practise.linked import LESSON_LINK, linked_set
from triominos.activities.practise.maker import QuestionMaker
from triominos.activities.practise.shared import SharedSet
from triominos.activities.practise.worksheet import Worksheet
from triominos.activities.table.referee import Referee
from triominos.documents.dispute import Dispute
from triominos.documents.position import Position, write_position
from triominos.engine.board import Board, fragment
from triominos.engine.errors import TriominosError
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import Placement, as_tiles
from triominos.teaching import ten_minutes
from triominos.teaching.exercises.files import read_exercise, read_text
from triominos.teaching.exercises.own import QuestionSet, question_from
from triominos.teaching.exercises.sharing import set_file, set_link
from triominos.views.board.examples import written

BRIDGE, HEXAGON = written("slanted_bridge"), written("hexagon")


def position(board, place=None, rack="", rules=GOLIATH):
    dispute = Dispute(fragment(board), place and Placement.parse(place), rules)
    return write_position(Position(dispute, as_tiles(rack)))


def add(maker, link, kind, **typed):
    return maker.do("link", link).do("kind", kind).do("keep", **{"point": "", **typed})


@pytest.fixture
def maker():
    maker = Driver(QuestionMaker())
    add(maker, position(*BRIDGE), "points", point="<b>Oma</b> did this")
    add(maker, position(*HEXAGON), "figure")
    return add(maker, position("0,0:4-4-1"), "best", rack="445, 0 1 4").do("name", title="Club")


def link_in(driver, page):
    return unescape(re.search(f'href="{page}[^#"]*#([^"]*)"', driver.html)[1])


def kinds_in(maker):
    return [definition["kind"] for definition in maker.activity.asked]


def answers(definitions):
    return [read_exercise(definition).solutions()[0] for definition in definitions]


def test_the_referee_hands_over_its_position_and_house_rules():
    link = f"board={BRIDGE[0]}&place={BRIDGE[1]}&rules=goliath&house=bridge:7,target:none&v=2"
    referee = Driver(Referee()).do("link", link)
    maker = add(Driver(QuestionMaker()), link_in(referee, "teach"), "points")
    file = maker.do("export").effects["download"]["text"]
    assert answers(read_text(file, "", "", "en").definitions) == ["17"]


@pytest.mark.parametrize(
    ("link", "kind", "rack", "cause"),
    [
        (position("0,0:4-4-1 0,4:1-2-3", "0,1:4-4-5"), "fit", "", "in one piece"),
        ("board=0,0:4-4-1&rules=goliath&house=tile_set:both-ways&v=2", "fit", "", "another box"),
        (position("0,0:4-4-1"), "points", "", "no tile in question"),
        (position("0,0:4-4-1"), "best", "", "without a rack"),
        (position("0,0:4-4-1"), "best", "0-0-0", "no solution"),
        (position("0,0:4-4-1")[:-4], "best", "", "cut short"),
    ],
)
def test_what_has_no_answer_is_refused_with_its_cause(link, kind, rack, cause):
    maker = Driver(QuestionMaker()).do("link", link)
    if not maker.refused:
        maker.do("kind", kind).do("keep", rack=rack)
    assert maker.refused
    assert cause in maker.text
    assert not maker.activity.asked


def test_a_set_is_reordered_edited_kept_and_undone(maker):
    first, _, last = (definition["id"] for definition in maker.activity.asked)
    assert kinds_in(maker.do("up", last)) == ["points", "best", "figure"]
    maker.do("edit", first).do("kind", "fit").do("keep", point="")
    reopened = Driver(QuestionMaker()).do("resume", maker.effects["save"])
    assert kinds_in(reopened) == ["fit", "best", "figure"]
    assert kinds_in(maker.do("delete")) == []
    assert kinds_in(maker.do("undo").do("undo")) == ["points", "best", "figure"]
    assert "already" in add(maker, position(*HEXAGON), "figure").text


def test_a_learner_ends_on_what_went_wrong_and_why(maker):
    link = link_in(maker, "teach")
    learner = Driver(SharedSet()).do("link", link).do("answer", "10").do("answer", "50")
    assert "earned" not in learner.effects
    stored = learner.do("next").do("choose", "hexagon").do("next").effects["save"]
    learner = Driver(SharedSet()).do("resume", stored).do("link", link)
    learner.do("lay", "0,1 4-4-5").do("next")
    assert "2 of 3 right" in learner.text
    assert "Your first answer: 10 You counted the tile without its bonus" in learner.text
    assert "&lt;b&gt;Oma" in learner.html


def test_a_set_is_a_worksheet_and_a_file_that_opens_again(maker):
    sheet = Driver(Worksheet({"one": ("One", [])})).do("link", link_in(maker, "worksheet"))
    assert "Answers: Club 50" in sheet.text
    file = maker.do("export").effects["download"]
    assert file["name"] == "club.toml"
    assert Driver(QuestionMaker()).do("import", file["text"]).state["sets"] == maker.state["sets"]
    assert "too big" in maker.do("import", "#" * 200_001).text


TWO_LANGUAGES = """
format = "triominos-exercises"
version = 3
title = { en = "Club", nl = "Vereniging" }

[[exercise]]
id = "mine"
kind = "best"
topic = "drawing"
board = "0,0:4-4-1"
rack = ["4-4-5", "0-1-4"]
point = { en = "Add them up.", nl = "Tel ze op." }
"""


def exported(maker):
    return tomllib.loads(maker.do("export").effects["download"]["text"])


@pytest.mark.parametrize("language", ["en", "nl"])
def test_a_file_keeps_its_languages_through_storage(language):
    stored = Driver(QuestionMaker(language=language)).do("import", TWO_LANGUAGES).effects["save"]
    maker = Driver(QuestionMaker(language=language)).do("resume", stored)
    assert exported(maker) == tomllib.loads(TWO_LANGUAGES)
    assert ("Tel ze op." in maker.text) == (language == "nl")


def test_editing_only_the_line_changes_only_the_line():
    maker = Driver(QuestionMaker(language="nl")).do("import", TWO_LANGUAGES)
    maker.do("edit", "mine").do("keep", point="Reken maar.", rack="4-4-5 0-1-4")
    assert exported(maker) == tomllib.loads(TWO_LANGUAGES.replace("Tel ze op.", "Reken maar."))
    maker.do("edit", "mine").do("keep", point="Reken maar.", rack="0-1-4")
    (other,) = exported(maker)["exercise"]
    assert other["id"] != "mine"
    assert other["point"]["en"] == "Add them up."


def test_a_link_is_offered_only_once_it_has_the_typed_name():
    maker = add(Driver(QuestionMaker()), position(*BRIDGE), "points")
    assert "teach.html" not in maker.html
    assert linked_set(link_in(maker.do("name", title="4B"), "teach"), "en").title == "4B"
    assert 'name="title"' not in maker.html
    assert "teach.html" not in maker.do("rename").html
    assert linked_set(link_in(maker.do("name", title=" "), "teach"), "en").title == "Questions"


def test_a_damaged_set_does_not_take_the_others_with_it(maker):
    stored = json.loads(maker.effects["save"])
    stored["sets"].insert(0, {"title": "Torn", "exercise": [{"kind": "fit"}]})
    reopened = Driver(QuestionMaker()).do("resume", json.dumps(stored))
    assert reopened.effects["unreadable"] == "partly_damaged"
    assert reopened.effects["save"] == maker.effects["save"]


# `st.text()` first spends seconds on a table of Unicode.
LETTERS = st.integers(0, 0xD7FF).map(chr) | st.sampled_from('."\\\n\x7f🎲')


@given(st.lists(LETTERS, max_size=60).map("".join))
@example("a." * 30)
def test_any_text_comes_back_from_a_file_and_a_link(text):
    asked = question_from({"kind": "fit", "board": "", "place": "0,0:4-4-1", "point": text})
    made = QuestionSet(text or "Set", [asked])
    for title, (back,) in (
        read_text(set_file(made), "", "", "en"),
        linked_set(set_link(made), "en"),
    ):
        assert (title, back["point"]) == (made.title, text)


def test_every_kind_in_the_course_survives_a_file_and_a_link():
    by_kind = {definition["kind"]: definition for stage in COURSE.values() for definition in stage}
    made = QuestionSet("All", list(by_kind.values()))
    assert read_text(set_file(made), "", "", "en").definitions == made.definitions
    assert answers(linked_set(set_link(made), "en").definitions) == answers(made.definitions)


def test_twenty_large_boards_fit_a_link_and_one_more_is_refused():
    random, asked = Random(1), []
    for _ in range(20):
        board = Board()
        while fitting := board.placements(board.unplayed()):
            before, last = board, random.choice(fitting)
            board = board.place(last)
        line = "".join(chr(random.randrange(0x4E00, 0x9FFF)) for _ in range(300))
        asked.append(
            question_from({"kind": "fit", "board": str(before), "place": str(last), "point": line})
        )
    back = linked_set(set_link(QuestionSet("", asked)), "en").definitions
    assert [Board.parse(d["board"]) for d in back] == [Board.parse(d["board"]) for d in asked]
    full = Driver(QuestionMaker()).do("import", set_file(QuestionSet("", asked)))
    assert "at most 20" in add(full, position(*BRIDGE), "fit").text


def packed(text):
    return f"set={urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}&v=1"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (packed('["",{"kind":"pass"}]')[:-8] + "&v=1", "damaged"),
        (packed('["' + " " * 300_000 + '",{"kind":"pass"}]'), "damaged"),
        (packed('["\\ud800",{"kind":"pass"}]'), "damaged"),
        (packed("7"), "damaged"),
        (packed('["",{"kind":"fit"}]'), "“board” is missing"),
        ("set=" + "a" * 32_000 + "&v=1", "too long"),
    ],
    ids=range(6),
)
def test_a_bad_link_gets_a_clear_message(link, cause):
    assert cause in Driver(SharedSet()).do("link", link).text


def test_revealing_earns_nothing_and_a_step_back_hides_the_answer():
    stage = Driver(Stage(COURSE["spot-a-bridge"])).do("slide", 2).do("reveal")
    assert "The answer:" in stage.text
    assert not stage.effects
    assert "The answer:" not in stage.do("slide", 2).text


def test_the_lesson_shows_what_its_words_say():
    slides = linked_set(LESSON_LINK, "en").definitions
    assert answers(slides) == ["bridge", "none", "hexagon", "none", "46", "no_fit", "61"]
    lays = [read_exercise(slide) for slide in slides]
    assert (lays[1].verdict.figure, len(lays[3].board)) == ("two_sides", 4)
    assert lays[5].verdict.fault == "corner_mismatch"
    listed = re.findall(r"Take (\d.*?)\. Last: (.*?)\.", Driver(LessonPlan()).text)
    assert [set(as_tiles(f"{tiles} {last}")) for tiles, last in listed] == [
        {placement.tile for placement in [*lay.board, lay.place]} for lay in lays[:4]
    ]


def test_a_lesson_that_needs_a_tile_twice_is_refused(monkeypatch):
    monkeypatch.setitem(ten_minutes.FIGURES, "again", ten_minutes.FIGURES["hexagon"])
    with pytest.raises(TriominosError):
        LessonPlan().view()


def test_released_links_and_documents():
    for link, expected in json.loads((SAMPLES / "teach-links-1.json").read_text("utf-8")).items():
        if link.startswith("board"):
            found = [question_from(Driver(QuestionMaker()).do("link", link).activity.draft)]
        else:
            found = linked_set(link, "en").definitions
        assert answers(found) == expected
    sets = (SAMPLES / "question-sets-1.json").read_text("utf-8")
    assert kinds_in(Driver(QuestionMaker()).do("resume", sets)) == ["points", "figure", "best"]
    sets = (SAMPLES / "question-sets-2.json").read_text("utf-8")
    assert exported(Driver(QuestionMaker()).do("resume", sets)) == tomllib.loads(TWO_LANGUAGES)
    stored = (SAMPLES / "answers-1.json").read_text("utf-8")
    learner = Driver(SharedSet()).do("resume", stored).do("link", json.loads(stored)["link"])
    assert "Question 2 of 3" in learner.text
