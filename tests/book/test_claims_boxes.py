"""What the page about the editions says, against their rules and tiles."""

from tests.book.claims import claim
from triominos import Rules
from triominos.engine.tiles import TileSet

GOLIATH = Rules()


def test_the_ordinary_box():
    claim("boxes", "56 tiles for two to four")
    assert len(GOLIATH.tiles) == 56


def test_the_xxl_differs_only_in_a_blocked_round():
    claim("boxes", "the lowest rack takes the others")
    assert vars(Rules(name="goliath-2013")) | {"name": "goliath"} == vars(
        Rules(blocked="lowest_value")
    )


def test_the_box_with_twins():
    claim("boxes", "with 76 tiles")
    claim("boxes", "76 tiles: every tile with three different")
    tiles = TileSet.BOTH_WAYS.tiles
    twins = {(a, c, b) for a, b, c in GOLIATH.tiles if a < b < c}
    assert (len(tiles), set(tiles)) == (76, {*GOLIATH.tiles, *twins})


def test_the_boxes_with_sixes():
    claim("boxes", "56 tiles from 1 to 6, and another has 84 from 0 to 6")
    boxes = (TileSet.ONE_TO_SIX.tiles, TileSet.ZERO_TO_SIX.tiles)
    assert [(len(b), min(min(b)), max(max(b))) for b in boxes] == [(56, 1, 6), (84, 0, 6)]
