import pytest

from tests.driver import Driver
from tests.known import PLACEMENTS, case
from triominos import Board, ImpossiblePosition, Placement, Rules
from triominos.activities.core import hand
from triominos.activities.learn.compare import Situation
from triominos.activities.learn.pictures import Differences, Picture
from triominos.activities.learn.try_board import TryBoard
from triominos.activities.learn.try_turn import TryTurn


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
    assert board.state["laid"] == ["0,1:4-4-5"]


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
    assert "Older Dutch and Pressman (US) † If you lay nothing, you pass and lose 10." in text


def test_drawing_by_choice_is_not_scored_where_it_is_forbidden():
    shown = Driver(Situation("0,0:4-4-1", "0,1:4-4-5", draws=1, by_choice=True)).text
    assert shown.endswith(
        "Goliath and Older Dutch 4 + 4 + 5 − 5 (1 draw) = 8 "
        "Pressman (US) not allowed: you must lay "
        "Children’s 1 (tile) − 0 (1 draw) = 1"
    )
