import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.driver import Driver
from tests.support.known import PLACEMENTS, case
from tests.support.prepared import shown_actions, unprepared
from triominos import Board, ImpossiblePosition, Placement, Round, Rules
from triominos.activities.core import hand
from triominos.activities.learn.compare import HOUSE_RULES, Compare, ComparedTurn
from triominos.activities.learn.pictures import Differences, Picture
from triominos.activities.learn.try_board import TryBoard
from triominos.activities.learn.try_turn import TryTurn
from triominos.teaching.players import most_points, play_out
from triominos.views.rules.rulebook import clauses
from triominos.widgets import step_through
from triominos.words import Words


def lay_case(kind):
    known = case(kind)
    placement = Placement.parse(known["place"])
    return Driver(TryBoard(known["board"], str(placement.tile))).do("lay", hand.lay_of(placement))


@pytest.mark.parametrize(
    ("kind", "marks"),
    [
        ("bridge", {"shared": 2, "free": 3, "touch": 2}),  # the legend repeats each once
        ("hexagon", {"in-hexagon": 6, "centre": 1}),
        ("double_hexagon", {"in-hexagon": 10, "centre": 2}),
        ("triple_hexagon", {"in-hexagon": 13, "centre": 3}),
        ("two_sides", {"shared": 2, "free": 1, "touch": 0}),
        ("corner_mismatch", {"clash": 1, "refused": 1}),
    ],
)
def test_what_is_lit(kind, marks):
    html = lay_case(kind).html
    assert {name: html.count(f'tri-{name}"') for name in marks} == marks


def test_the_sum_is_spelled_out():
    known = next(c for c in PLACEMENTS if c["place"] == "2,3:4-4-2")
    assert "4 + 4 + 2 + 40 (bridge) = 50" in Driver(Picture(known["board"], known["place"])).text


@pytest.mark.parametrize("known", [c for c in PLACEMENTS if "figure" in c])
def test_an_unturned_tile_finds_the_way_that_fits(known):
    placement = Placement.parse(known["place"])
    lay = f"{placement.cell} {placement.tile}"
    assert hand.attempt(Board.parse(known["board"]), lay, Rules()).points == known["points"]


def test_a_stale_tap_is_refused_and_changes_nothing():
    board = Driver(TryBoard("0,0:4-4-1", "4-4-5 1-2-4")).do("lay", "0,1 4-4-5")
    assert board.do("lay", "0,-1 4-4-5").refused
    assert board.state["moves"] == ["0,1:4-4-5"]


def test_a_rack_cannot_hold_a_tile_from_the_table():
    with pytest.raises(ImpossiblePosition, match="twice"):
        TryBoard("0,0:4-4-1", "1-4-4")


def test_a_turn_adds_up_its_draws():
    turn = TryTurn("0,0:4-4-1 0,1:4-4-5", "0-0-2", "0-2-3 4-5-5 1-1-2 0-0-0")
    assert (
        "5 + 5 + 4 − 10 (2 draws) = 4"
        in Driver(turn).do("draw").do("draw").do("lay", "0,2 4-5-5").text
    )
    assert (
        "−15 (3 draws) − 10 (nothing laid) = −25"
        in Driver(turn).do("draw").do("draw").do("draw").do("pass").text
    )


def test_sheets_that_agree_share_a_line():
    text = Driver(Differences("empty_pool")).text
    clause = clauses(Rules("pressman"), Words())["empty_pool"]
    assert "10" in clause
    assert f"Older Dutch and Pressman (US) † {clause}" in text


def test_drawing_by_choice_is_not_scored_where_it_is_forbidden():
    shown = Driver(ComparedTurn("0,0:4-4-1", "0,1:4-4-5", draws=1, by_choice=True)).text
    assert shown.endswith(
        "Goliath, Older Dutch and Goliath 2013 4 + 4 + 5 − 5 (1 draw) = 8 "
        "Pressman (US) not allowed: you must lay "
        "Children’s 1 (tile) − 0 (1 draw) = 1"
    )


def press(board, label):
    action = re.search(rf'data-do="(\w+)" data-value="([^"]*)"[^>]*>{label}<', board.html)
    return board.do(*action.groups())


def lying(board):
    """The tiles on the table, a refused one among them, and those on the rack."""
    return re.findall(r'(?:Refused\. )?Tile at [^.]*|data-tile="[^"]*"', board.html)


@settings(max_examples=15)
@given(
    st.sampled_from(
        [
            TryBoard("0,0:4-4-1", "4-4-5 1-2-4 0-4-5"),
            TryTurn("0,0:4-4-1 0,1:4-4-5", "0-0-2", "0-2-3 4-5-5 1-1-2 0-0-0"),
        ]
    ),
    st.data(),
)
def test_undo_reverses_the_last_thing_done_and_redo_brings_it_back(lesson, data):
    board = Driver(lesson)
    for _ in range(4):
        deeds = [a for a in shown_actions(board.html) if a.name not in ("undo", "redo", "lift")]
        name = data.draw(st.sampled_from(sorted({deed.name for deed in deeds})))
        before = sorted(tile for tile in lying(board) if not tile.startswith("Refused"))
        if name == "reset" and not board.state["moves"]:
            continue
        after = lying(board.do(*data.draw(st.sampled_from([d for d in deeds if d.name == name]))))
        assert sorted(lying(press(board, "Undo"))) == before
        assert "Undone: " in board.text
        assert lying(press(board, "Redo")) == after


def test_undo_after_a_refused_tile_leaves_the_good_one():
    board = Driver(TryBoard("0,0:4-4-1", "4-4-5 0-0-2")).do("lay", "0,1 4-4-5")
    assert "Undone: trying the 0-0-2." in press(board.do("lay", "0,2 0-0-2"), "Undo").text
    assert board.state["moves"] == ["0,1:4-4-5"]
    assert "tri-moving" not in board.html


COMPARE = Compare(
    {
        "opening": ["", "0,0:3-3-3"],
        **{
            kind: [case(kind)["board"], case(kind)["place"]]
            for kind in ("double_hexagon", "two_sides")
        },
    },
    {"out": ["", "1-2-4"]},
)


@pytest.mark.parametrize("setting", HOUSE_RULES)
def test_choosing_a_house_rule_shows_what_it_changes(setting):
    chosen = Driver(COMPARE).do("house", setting)
    assert "changes nothing" not in chosen.text
    assert (
        "changes nothing"
        in chosen.do("case", "opening" if setting == "two_sides" else "two_sides").text
    )


def test_the_comparison_is_prepared_whole():
    assert unprepared(COMPARE) == []


def test_the_replay_ends_by_naming_the_winner():
    play = play_out(Round.deal(2, seed=1), [most_points] * 2, Random(1))
    replay = Driver(step_through(play)._activity).do("step", 999)
    ann, ben = map(int, re.findall(r"<strong>(\d+)</strong>", replay.html)[:2])
    assert [ann, ben] == play.scores
    assert f"{'Ann' if ann > ben else 'Ben'} wins, with {max(ann, ben)}." in replay.text
