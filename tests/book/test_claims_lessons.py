"""What the bridge and hexagon lessons say about their boards, put to the engine."""

from tests.book.claims import claim
from triominos import Board
from triominos.engine.figures import Figure
from triominos.engine.notation import read_cell


def test_one_tile_in_the_box_closes_the_double_hexagon():
    shown = claim(
        "hexagon",
        en="only one tile in the box fits here",
        nl="hier past maar één steen uit de doos",
    ).below
    board = Board.parse(shown.board)
    [only] = [p for p in board.placements(board.unplayed()) if p.cell == read_cell(shown.marked)]
    assert board.judge(only).figure is Figure.DOUBLE_HEXAGON
    assert str(only.tile) in shown.rack.split()
