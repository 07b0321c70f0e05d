import re

import pytest

from tests.support.driver import Driver
from triominos import Board, IllegalPlacement, Placement, Rules, SettingsError, Tile
from triominos.widgets import BoardWidget, compare, picture, show

FIVE = Board.parse("0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1 1,2:0-1-5")
SIXTH = Placement.parse("0,2:3-5-1")


def text(widget):
    return Driver(widget._activity).text


def test_a_picture_judges_by_the_rules_and_in_the_language_given():
    shown = picture(FIVE, SIXTH, Rules(hexagon=75), language="nl")
    assert "75 (zeshoek) = 84" in text(shown)


def test_a_picture_of_other_tiles():
    assert "= 18" in text(picture("", "0,0:6-6-6", Rules(tile_set="one-to-six")))


def test_a_comparison_scores_only_a_move_that_fits():
    assert "50 (hexagon)" in text(compare(FIVE, SIXTH))
    with pytest.raises(IllegalPlacement):
        compare(FIVE, "0,2:0-0-0")


def test_a_board_points_out_its_marked_cells():
    assert "tri-target" in BoardWidget(FIVE, "135", marked="0,2")._shell
    assert "tri-target" not in BoardWidget(FIVE, "135")._shell


def test_a_part_takes_objects_as_well_as_notation():
    as_objects = show("close-it", FIVE, [Tile(1, 3, 5)], marked=SIXTH.cell)
    assert "= 59" in Driver(as_objects._activity).do("lay", "0,2 1-3-5").text


def test_a_lessons_board_stays_playable_when_a_reader_swaps_the_position():
    changed = show("close-it", "0,0:4-4-1", "4-4-5", marked="2,3")
    assert re.findall('data-cell="(.*?)"', changed._shell) == ["0,-1", "0,1", "1,0"]
    assert "= 13" in Driver(changed._activity).do("lay", "0,1 4-4-5").text


@pytest.mark.parametrize(
    ("asked", "offered"),
    [
        (["scorepad"], "score-pad"),
        (["stage", "bridges"], "spot-a-bridge"),
        (["stage", "does-it-fit", "first"], "fit-half-a-side"),
    ],
)
def test_an_unknown_name_lists_the_known_ones(asked, offered):
    with pytest.raises(SettingsError, match=offered):
        show(*asked)
