"""What a tile closes: a bridge, hexagons or nothing. Only the shape counts, not the numbers."""

from collections.abc import Container
from enum import StrEnum

from triominos.engine.grid import Cell, Point, cells_round, neighbours, points_of


class Figure(StrEnum):
    """What a tile closes. A placement has exactly one, so bonuses never add up."""

    NONE = "none"
    BRIDGE = "bridge"
    HEXAGON = "hexagon"
    DOUBLE_HEXAGON = "double_hexagon"
    TRIPLE_HEXAGON = "triple_hexagon"
    TWO_SIDES = "two_sides"


HEXAGONS = (Figure.HEXAGON, Figure.DOUBLE_HEXAGON, Figure.TRIPLE_HEXAGON)


def shared_sides(cell: Cell, taken: Container[Cell]) -> list[int]:
    """The sides that lie against a tile, each named by the corner opposite."""
    return [corner for corner, other in enumerate(neighbours(cell)) if other in taken]


def hexagon_centres(cell: Cell, taken: Container[Cell]) -> list[Point]:
    return [
        point
        for point in points_of(cell)
        if all(other in taken or other == cell for other in cells_round(point))
    ]


def figure_at(cell: Cell, taken: Container[Cell], touched: Container[Point]) -> Figure:
    """The figure that a tile on this free cell would close."""
    a, b, c = neighbours(cell)
    shared = a in taken, b in taken, c in taken
    if shared.count(True) < 2:
        bridges = True in shared and points_of(cell)[shared.index(True)] in touched
        return Figure.BRIDGE if bridges else Figure.NONE
    closed = len(hexagon_centres(cell, taken))
    return HEXAGONS[closed - 1] if closed else Figure.TWO_SIDES
