import re

import pytest

from tests.support.driver import Driver
from tests.support.prepared import unprepared
from triominos.activities.learn.figures import CloseIt, IsItOne, LookAlikes
from triominos.activities.learn.move_the_tile import BridgeTest, HexagonCount
from triominos.engine.figures import HEXAGONS, Figure

CURL = "1,4:2-1-2 0,4:1-2-1 0,3:1-0-1 0,2:0-1-5 1,2:4-5-1 1,1:5-4-5 2,1:4-5-4 2,2:4-4-4"
BRIDGE, CLASH = (CURL, "2,3:4-4-2"), (CURL, "2,3:4-4-1")
EVERY_KIND_OF_PLACE = """
    ###########?????
    *##?##?##???????
    ??###########???
"""


def everywhere(kind):
    for cell in kind(EVERY_KIND_OF_PLACE).cells("?*"):
        moved = kind(EVERY_KIND_OF_PLACE)
        moved.on_move(str(cell))
        yield moved


def test_three_ticks_are_exactly_what_the_engine_calls_a_bridge():
    seen = {
        (all(m.conditions().values()), m.figure is Figure.BRIDGE) for m in everywhere(BridgeTest)
    }
    assert seen == {(True, True), (False, False)}


def test_the_sixes_are_exactly_the_engines_hexagons():
    sixes = {(m.counts().count(6), m.figure) for m in everywhere(HexagonCount)}
    assert {(n, figure) for n, figure in sixes if n or figure in HEXAGONS} == {
        *enumerate(HEXAGONS, 1)
    }


def test_the_count_is_drawn_round_each_point():
    html = Driver(HexagonCount("###\n*##")).html
    assert "".join(re.findall(r'<text y="7">(\d)', html)) == "12" + "12" + "123456"


@pytest.mark.parametrize(
    "activity",
    [
        BridgeTest("#####?\n##??*???\n #######"),
        CloseIt(CURL, "1-4-4 2-4-4", "2,3"),
        IsItOne("bridge", [BRIDGE, CLASH]),
    ],
)
def test_every_tap_is_prepared(activity):
    assert unprepared(activity) == []


def test_look_alikes_say_which_is_real_and_why():
    assert Driver(LookAlikes("bridge", [BRIDGE, CLASH])).text == (
        "✓ Bridge It shares one side, and its tip touches a tile. "
        "✕ Not allowed Its tip meets a different number."
    )


def test_a_quick_check_keeps_its_answer_until_asked():
    check = Driver(IsItOne("bridge", [BRIDGE, CLASH]))
    assert "tri-mark" not in check.html
    assert (
        "Right! It shares one side, and its tip touches a tile. 4 + 4 + 2 + 40 (bridge) = 50"
        in check.do("answer", "yes").text
    )
    assert (
        "it does not count. Its tip meets a different"
        in check.do("ask", 1).do("answer", "yes").text
    )
