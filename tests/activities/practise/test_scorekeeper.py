import re

import pytest

from tests.support.driver import Driver
from triominos import Rules
from triominos.activities.core.base import OTHER_NUMBER
from triominos.activities.practise.scorekeeper import FIRST_SEED, Scorekeeper
from triominos.documents.our_rules import write_our_rules
from triominos.engine.figures import HEXAGONS
from triominos.engine.rules import GOLIATH, RULE_SETS
from triominos.site.sphinx.prepare import prepare
from triominos.teaching.exercises.kinds.lays import Points
from triominos.teaching.scorekeeping import LOOK_ALIKES, TURNS, watched_round
from triominos.views.text.sums import by_turn

FIRST = watched_round(FIRST_SEED, GOLIATH)
BRIDGE = 6  # its line in the first round


def added_up(sheet, page=None):
    page = page or Driver(Scorekeeper())
    for number in sheet:
        assert not page.do("write", number).do("next").refused
    return page.do("add_up", **{str(line): str(number) for line, number in enumerate(sheet)})


def slipped(**by_line):
    return [n + by_line.get(f"line{line}", 0) for line, n in enumerate(FIRST.true_sheet)]


def test_a_seed_keeps_its_round():
    assert FIRST.true_sheet == [-25, -1, 2, 6, 58, 3, 40, 9, -9, 0, 0, 3, 76, 0]
    assert watched_round(1, GOLIATH).true_sheet == [
        6,
        9,
        8,
        54,
        3,
        40,
        5,
        -2,
        7,
        5,
        6,
        -10,
        -29,
        -4,
    ]


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS.values(), Rules(tile_set="zero-to-six", bridge=30), Rules(tile_set="both-ways")],
    ids=repr,
)
def test_a_new_round_follows_our_rules_and_the_engines_own_ledger(rules):
    page = Driver(Scorekeeper()).do("new", chance="3", ours=write_our_rules(rules))
    watched = page.activity.watched
    assert watched.play.rules == rules
    written = [(line.seat, line.points) for line in watched.lines if line.exercise.items]
    ledger = [(entry.seat, entry.points) for entry in by_turn(watched.play.ledger)]
    assert ledger[-len(written) :] == written
    lays = [line.exercise for line in watched.lines if isinstance(line.exercise, Points)]
    assert {"bridge"} < {lay.figure for lay in lays if lay.figure in ("bridge", *HEXAGONS)}
    assert any(lay.draws for lay in lays)
    assert any(mistake in LOOK_ALIKES for lay in lays for _, mistake in lay.near_misses())
    assert Driver(Scorekeeper()).do("link", page.effects["link"]).text == page.text
    assert "14 slips" in added_up([n + 1 for n in watched.true_sheet], page).text


def test_nothing_is_pointed_out_until_the_score_is_written():
    page = Driver(Scorekeeper())
    for points in FIRST.true_sheet[:TURNS]:
        assert not re.search("bridge|hexagon|tri-marks", page.html, re.IGNORECASE)
        assert "Right!" in page.do("write", f"{points} points").text
        page.do("next")


def test_a_slip_is_explained_and_cannot_be_written_over():
    page = Driver(Scorekeeper()).do("link", f"line={BRIDGE}&v=1")
    assert "Type one whole number" in page.do("write", "a lot").text
    page.do("write", FIRST.true_sheet[BRIDGE] - GOLIATH.bridge)
    assert "You counted the tile without its bonus" in page.text
    assert 'href="bridge.html"' in page.html
    assert page.effects["link"] == f"line={BRIDGE + 1}&v=1"
    assert page.do("write", FIRST.true_sheet[BRIDGE]).refused


@pytest.mark.parametrize(
    ("sheet", "said", "stars"),
    [
        (slipped(), "Not a single slip! Both sheets say that Ann wins by 162 to 146.", 3),
        (slipped(line12=-25), "says that Ben wins by 146 to 137, but really Ann wins by 162", 2),
        (slipped(line1=10), "The right player still wins. Your sheet says that Ann wins by 172", 2),
        (slipped(line0=16), "That changes who wins! Your sheet says that it is a tie, at 162", 2),
        (slipped(line0=2, line2=-1, line4=-1), "You made 3 slips. You were lucky", 1),
    ],
)
def test_the_end_says_what_the_slips_would_have_done(sheet, said, stars):
    page = added_up(sheet)
    assert said in page.text
    assert page.effects["earned"] == {"id": "scorekeeper", "stars": stars}


def test_a_round_that_was_joined_late_earns_no_stars():
    page = Driver(Scorekeeper()).do("link", "line=14&v=1").do("add_up", **{"13": "0"})
    assert "not written in this tab" in page.text
    assert "earned" not in page.effects


def test_the_first_round_needs_no_runtime_whatever_is_written():
    prepared, state = prepare(Scorekeeper().spec()), 0
    for action in [f"write {OTHER_NUMBER}", "next "] * len(FIRST.lines):
        state = prepared["replies"][prepared["answers"][state][action]][0]
    assert any(action.startswith("add_up") for action in prepared["answers"][state])
