"""The triangular grid: cells, the points at their corners, and what lies next to what."""

from functools import lru_cache
from typing import NamedTuple

# (line, column): lines run between the rows, and columns are half a side apart.
Point = tuple[int, int]

_remember = lru_cache(maxsize=8192)


class Cell(NamedTuple):
    row: int
    col: int

    @property
    def points_up(self) -> bool:
        return (self.row + self.col) % 2 == 0

    def __str__(self) -> str:
        return f"{self.row},{self.col}"


ORIGIN = Cell(0, 0)


@_remember
def points_of(cell: Cell) -> tuple[Point, Point, Point]:
    """The corners, clockwise from the apex."""
    row, col = cell
    if cell.points_up:
        return (row, col), (row + 1, col + 1), (row + 1, col - 1)
    return (row + 1, col), (row, col - 1), (row, col + 1)


@_remember
def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell]:
    """The cells that share a side; each lies opposite the corner with the same index."""
    row, col = cell
    if cell.points_up:
        return Cell(row + 1, col), Cell(row, col - 1), Cell(row, col + 1)
    return Cell(row - 1, col), Cell(row, col + 1), Cell(row, col - 1)


@_remember
def cells_round(point: Point) -> tuple[Cell, ...]:
    """The six cells that meet at a point, clockwise from the top left."""
    line, col = point
    above = [Cell(line - 1, col + step) for step in (-1, 0, 1)]
    below = [Cell(line, col + step) for step in (1, 0, -1)]
    return (*above, *below)


def touching(cell: Cell) -> set[Cell]:
    """The cell and all that meet it at a corner."""
    return {other for point in points_of(cell) for other in cells_round(point)}


def corner_name(cell: Cell, corner: int) -> str:
    if cell.points_up:
        return ("top", "bottom_right", "bottom_left")[corner]
    return ("bottom", "top_left", "top_right")[corner]
