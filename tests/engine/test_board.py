import pickle

import pytest

from tests.support.known import ALL_56, case
from triominos import (
    Board,
    IllegalPlacement,
    ImpossiblePosition,
    NotationError,
    Placement,
    Tile,
)


@pytest.mark.parametrize(
    "text", ["1-4-4", "441", "4 4 1", " 4 – 4 – 1\n", "4,4,1", "4/1/4", "４４１", "\ufeff4‑4‑1"]
)
def test_a_tile_as_people_type_it(text):
    assert str(Tile.parse(text)) == "1-4-4"


@pytest.mark.parametrize(
    "text",
    [
        "0,0:441 0,-1:124",
        " 0 , 0 : 4 4 1\r\n0 , −1 : 1 2 4\r\n",
        "0,–1:1–2–4;\t0,0:4–4–1",
        "0,0:4-4-1, 0,-1:1-2-4,",
    ],
)
def test_a_board_as_people_type_it(text):
    assert Board.parse(text) == Board.parse("0,0:4-4-1 0,-1:1-2-4")


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (Tile.parse, "", "as a tile"),
        (Tile.parse, "4-4", "as a tile"),
        (Tile.parse, "4412", "as a tile"),
        (Tile.parse, "4-4-6", "0 to 5"),
        (Tile.parse, 441, "Expected notation"),
        (Placement.parse, "4-4-1", "as a placement"),
        (Board.parse, "0,0:4-4-1 banana", "banana"),
        (Board.parse, "0,0:4-4-1 " * 5000, "too long"),
    ],
)
def test_unreadable_notation(read, text, cause):
    with pytest.raises(NotationError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,0:4-4-1 5,5:0-0-0", "not connected"),
        ("0,0:4-4-1 0,2:2-3-4", "not connected"),
        ("0,0:4-4-1 0,1:4-4-1", "duplicate"),
        ("0,0:4-4-1 0,0:4-4-2", "occupied"),
        ("0,0:4-4-1 0,1:4-3-3", "clashes.*the 3 at the top left meets a 4"),
        ("0,0:0-2-1", "mirrored"),
        (" ".join([*ALL_56, "9,9:0-0-0"]), "more than the 56"),
    ],
)
def test_impossible_positions(text, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        Board.parse(text)


def test_a_refusal_carries_the_verdict_and_changes_nothing():
    board = Board.parse("0,0:4-4-1")
    with pytest.raises(IllegalPlacement, match="the 3 at the top left meets a 4") as refusal:
        board.place("0,1:4-3-3")
    assert refusal.value.verdict.fault == "side_mismatch"
    assert pickle.loads(pickle.dumps(refusal.value)).verdict == refusal.value.verdict
    assert len(board.place("0,1:4-4-5")) == 2
    assert str(board) == "0,0:4-4-1"


@pytest.mark.parametrize(
    ("figure", "bonuses"),
    [
        ("bridge", [40, 40, 40, 1]),
        ("hexagon", [50, 50, 50, 1]),
        ("double_hexagon", [60, 60, 50, 2]),
        ("triple_hexagon", [70, 70, 50, 3]),
        ("two_sides", [0, 0, 40, 0]),
    ],
)
def test_bonuses_under_each_rule_set(figure, bonuses):
    board, placement = Board.parse(case(figure)["board"]), Placement.parse(case(figure)["place"])
    values = [placement.tile.value] * 3 + [1]
    points = [
        board.judge(placement, name).points
        for name in ("goliath", "dutch-older", "pressman", "children")
    ]
    assert points == [value + bonus for value, bonus in zip(values, bonuses, strict=True)]
