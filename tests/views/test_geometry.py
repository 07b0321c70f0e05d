"""What a reader must be able to see, measured on the outlines that the pictures are made of."""

from math import dist

import pytest
from matplotlib.figure import Figure

from triominos import Board
from triominos.engine.grid import Cell, cells_round, points_of
from triominos.views.board import drawing, examples, marks
from triominos.views.board.scene import Scene, close_up, scene_svg
from triominos.views.charts import svg_to_axes
from triominos.words import Words


def outlines(svg, names):
    svg_to_axes.draw(svg, ax := Figure().subplots())
    return [patch.get_path() for patch in ax.patches if patch.get_gid() in names]


def numerals(svg):
    return [path.get_extents() for path in outlines(svg, list("012345"))]


@pytest.mark.parametrize("name", ["straight_bridge", "slanted_bridge", "hexagon"])
def test_every_tile_at_a_point_reaches_it(name):
    board, last = examples.position(name)
    faces = outlines(scene_svg(examples.in_question(name)), ["face"])
    for point in points_of(last.cell):
        meeting = {last.cell, *board.cells}.intersection(cells_round(point))
        gaps = [min(dist(tip, drawing.xy(point)) for tip in face.vertices) for face in faces]
        assert sum(gap < drawing.SIDE / 500 for gap in gaps) == len(meeting)


def test_a_tile_in_question_has_no_mark():
    assert 'class="tri-mark' not in scene_svg(examples.in_question("straight_bridge"))


@pytest.mark.parametrize("name", examples.EXAMPLES)
def test_a_close_up_cuts_through_no_number(name):
    svg = close_up(examples.judged(name), examples.position(name)[1].cell, Words())
    svg_to_axes.draw(svg, ax := Figure().subplots())
    found = numerals(svg)
    assert found
    assert all(ax.viewLim.count_contains(box.corners()) == 4 for box in found)


def test_counting_badges_leave_the_numbers_visible():
    board, cell = Board.parse(examples.EXAMPLES["hexagon"]), Cell(0, 2)
    corner = max(range(3), key=lambda each: len(marks.tiles_round(cell, each, board.cells)))
    counted = scene_svg(Scene(board, overlay=marks.count(cell, corner, board.cells)))
    discs, numbers = outlines(counted, [""]), numerals(scene_svg(Scene(board)))
    assert (len(discs), len(numbers)) == (6 + 1, 18)
    assert not any(disc.intersects_bbox(box) for disc in discs for box in numbers)
