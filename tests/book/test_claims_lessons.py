"""What the figure lessons and the Python page say about their boards, put to the engine."""

from dataclasses import replace
from itertools import product

from ipywidgets import interactive

from tests.book.claims import claim
from triominos import TILES, Board, Placement, Rules
from triominos.activities.core import hand
from triominos.engine.figures import Figure, shared_sides
from triominos.engine.grid import cells_round, points_of
from triominos.engine.notation import read_cell
from triominos.engine.rules import RULE_SETS


def judged(board, place):
    return Board.parse(board).judge(place)


def outcomes(cases):
    return [judged(*case).fault or judged(*case).figure for case in cases]


def is_straight(board, cell):
    """Whether a tile lies right opposite the bridge, tip to tip."""
    [tip] = shared_sides(cell, board.cells)
    ring = cells_round(points_of(cell)[tip])
    return ring[ring.index(cell) - 3] in board.cells


def at_each_place(shown):
    for cell in shown.cells("?*"):
        moved = replace(shown)
        moved.on_move(str(cell))
        yield moved


def test_the_bridge_lesson_opens_with_a_straight_bridge():
    shown = claim("bridge", "just touches a tile on the other bank").below
    verdict = judged(shown.board, shown.place)
    assert verdict.figure is Figure.BRIDGE
    assert is_straight(Board.parse(shown.board), verdict.placement.cell)


def test_each_of_the_three_conditions_can_be_the_only_one_to_fail():
    shown = claim("bridge", "Three things to check").below
    failing = {
        tuple(name for name, met in moved.conditions().items() if not met)
        for moved in at_each_place(shown)
    }
    assert failing == {(), ("shared",), ("touch",), ("free",)}
    assert shown.figure is Figure.BRIDGE


def test_the_bridge_to_build_is_slanted_and_its_tip_decides():
    shown = claim("bridge", "mind the number at the tip").below
    board = Board.parse(shown.board)
    tries = [hand.attempt(board, f"{shown.marked} {t}", Rules()) for t in shown.rack.split()]
    claim("bridge", "All three tiles match along the side")
    assert len(tries) == 3
    assert {verdict.fault or verdict.figure for verdict in tries} == {"bridge", "corner_mismatch"}
    assert not is_straight(board, read_cell(shown.marked))


def test_the_bridges_look_alikes_and_who_pays_for_two_sides():
    shown = claim("bridge", "pays for two sides").below
    assert outcomes(shown.cases) == ["bridge", "corner_mismatch", "two_sides", "detached"]
    assert [name for name, rules in RULE_SETS.items() if rules.two_sides] == ["pressman"]


def test_the_hexagon_lesson_opens_with_one():
    shown = claim("hexagon", "Six tiles that meet in one point").below
    assert judged(shown.board, shown.place).figure is Figure.HEXAGON


def test_at_most_one_tile_fits_between_three_numbers():
    shown = claim("hexagon", "all three of its corners meet a number").below
    assert None not in Board.parse(shown.board).needs(read_cell(shown.gap))
    corners = product(range(6), repeat=3)
    assert {sum(needs in tile.turns for tile in TILES) for needs in corners} == {0, 1}


def test_the_tile_can_be_moved_to_none_one_two_and_three_hexagons():
    shown = claim("hexagon", "One, two or three").below
    assert {len(moved.centres) for moved in at_each_place(shown)} == {0, 1, 2, 3}


def test_the_hexagons_look_alikes_and_the_gaps_that_never_close():
    shown = claim("hexagon", "some gaps never close").below
    assert outcomes(shown.cases) == ["hexagon", "none", "duplicate", "mirrored"]
    for text, place in shown.cases[2:]:
        board, gap = Board.parse(text), Placement.parse(place).cell
        assert board.figure_at(gap) is Figure.HEXAGON
        assert gap not in {fit.cell for fit in board.placements(board.unplayed())}


def test_each_lesson_ends_with_three_different_checks():
    bridge = claim("bridge", "Check yourself").below
    hexagon = claim("hexagon", "Check yourself").below
    assert outcomes(bridge.cases) == ["none", "bridge", "two_sides"]
    assert outcomes(hexagon.cases) == ["two_sides", "side_mismatch", "double_hexagon"]


def test_one_tile_in_the_box_closes_the_double_hexagon():
    shown = claim("hexagon", "only one tile in the box fits here").below
    board = Board.parse(shown.board)
    [only] = [p for p in board.placements(board.unplayed()) if p.cell == read_cell(shown.marked)]
    assert board.judge(only).figure is Figure.DOUBLE_HEXAGON
    assert str(only.tile) in shown.rack.split()


def test_interact_rescores_the_move():
    code = "interact(lambda bonus: board.judge(move, Rules(hexagon=bonus)), bonus=(0, 100))"
    shown = claim(
        "python", "interact(lambda bonus: board.judge(move, Rules(hexagon=bonus)), bonus=(0, 100))"
    ).above
    names = {"board": Board.parse(shown.board), "move": shown.place, "Rules": Rules}
    control = eval(code, names | {"interact": interactive})
    control.children[0].value = 75
    assert control.result.items[-1] == (Figure.HEXAGON, 75)
