import re

import pytest

from tests.support.driver import Driver
from tests.support.known import PLACEMENTS, ROOT
from triominos import (
    Board,
    IllegalPlacement,
    Placement,
    Round,
    Rules,
    Tile,
    TriominosError,
)
from triominos.widgets import (
    BoardWidget,
    chart,
    compare,
    explore,
    look_alikes,
    picture,
    round_end,
    rule,
    show,
    show_tiles,
    stage,
    step_through,
    try_move,
)
from triominos.widgets.parts import REPLACED_BY
from triominos.widgets.showing import as_widget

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
    as_objects = try_move(FIVE, [Tile(1, 3, 5)], marked=SIXTH.cell)
    assert "= 59" in Driver(as_objects._activity).do("lay", "0,2 1-3-5").text


def test_a_lessons_board_stays_playable_when_a_reader_swaps_the_position():
    changed = try_move("0,0:4-4-1", "4-4-5", marked="2,3")
    assert re.findall('data-cell="(.*?)"', changed._shell) == ["0,-1", "0,1", "1,0"]
    assert "= 13" in Driver(changed._activity).do("lay", "0,1 4-4-5").text


@pytest.mark.parametrize("known", {c.get("fault") or c["figure"]: c for c in PLACEMENTS}.values())
def test_every_board_judges_whatever_it_is_given(known):
    verdict = Board.parse(known["board"]).judge(known["place"])
    assert text(as_widget(verdict)).count("✓") == ("figure" in known)
    for figure in ("bridge", "hexagon"):
        is_one = figure in known.get("figure", "")
        assert ("✓" in text(look_alikes(figure, [verdict]))) == is_one
        asked = Driver(look_alikes(figure, [verdict], ask=True)._activity)
        assert ("Right!" in asked.do("answer", "yes").text) == is_one


def test_a_verdict_and_a_round_draw_themselves_under_their_own_rules():
    play = Round(["135", "000"], "", Rules(hexagon=75), board=FIVE)
    verdict = play.place(SIXTH)
    for drawn in (verdict, play):
        assert drawn._repr_mimebundle_()[0]["text/plain"] == repr(drawn)
        assert "75 (hexagon) = 84" in text(as_widget(drawn))
    assert "Ann wins, with 109" in text(as_widget(play))


def test_a_board_keeps_its_own_tiles():
    board = Board.parse("0,0:0-1-2", Rules(tile_set="both-ways"))
    assert "= 3" in text(picture(board, "0,1:1-0-2", "pressman"))
    assert "= 3" in Driver(try_move(board, "0-2-1*")._activity).do("lay", "0,1 0-2-1*").text
    assert "No such tile" not in text(show_tiles("012", "mirror", Rules(tile_set="both-ways")))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: show("scorepad"), "score-pad"),
        (lambda: show("score-pad", 2), "takes nothing"),
        (lambda: show("mirror", "0-1-2"), "is now show_tiles"),
        (lambda: show("points", "goliath"), "is now points_table"),
        (lambda: stage("bridges"), "spot-a-bridge"),
        (lambda: stage("does-it-fit", "first"), "fit-half-a-side"),
        (lambda: rule("gme"), "“topic” cannot be “gme”.* game"),
        (lambda: explore("bridge", "##?"), "shape: .* first place"),
        (lambda: explore("bridge", "#x*"), "not “x”"),
        (lambda: explore("square", "#*"), "“figure” cannot be"),
        (lambda: look_alikes("bridge", []), "“moves” must be"),
        (lambda: look_alikes("bridge", ["0,0:441"]), "“moves” must be"),
        (lambda: show_tiles("114", "mirror"), "its own mirror image"),
        (lambda: try_move(FIVE, "123"), "rack: .* twice"),
        (lambda: picture(FIVE, "0,2"), "move: Cannot read"),
        (lambda: picture(FIVE, marked="0,1"), "already a tile on 0,1"),
        (lambda: BoardWidget(FIVE, "135", marked=2), "“marked” must be"),
        (lambda: compare(racks=["", ""]), "only one rack can be empty"),
        (lambda: compare(racks=["123"]), "racks: .* 2 to 6 players"),
        (lambda: round_end(["123", "123"]), "racks: .* twice"),
        (lambda: round_end(["", "123"], totals=[400]), "“totals” must be"),
        (lambda: step_through(990), "“play” must be a Round"),
        (lambda: chart(10), "“subject” must be"),
    ],
)
def test_a_wrong_argument_is_named(call, said):
    with pytest.raises(TriominosError, match=said):
        call()


def test_the_changelog_has_every_replaced_part():
    changelog = (ROOT / "docs" / "changelog.md").read_text("utf-8")
    assert [name for name in REPLACED_BY if f'`show("{name}", ' not in changelog] == []
