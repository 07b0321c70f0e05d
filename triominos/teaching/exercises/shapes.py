"""The smallest shape for each figure, turned any way round."""

from triominos.engine.figures import Figure
from triominos.engine.grid import Cell, Point, cells_round, points_of
from triominos.engine.notation import read_cell

# The smallest shape for each figure. The last cell closes it.
SHAPES = {
    Figure.BRIDGE: "1,4 0,4 0,3 0,2 1,2 1,1 2,1 2,2 2,3",
    Figure.HEXAGON: "0,1 0,0 1,0 1,1 1,2 0,2",
    Figure.DOUBLE_HEXAGON: "0,2 0,1 0,0 1,0 1,1 2,1 2,2 2,3 1,3 1,2",
    Figure.TRIPLE_HEXAGON: "0,2 0,1 0,0 1,0 1,1 2,1 2,2 2,3 1,3 1,4 0,4 0,3 1,2",
    Figure.TWO_SIDES: "1,4 0,4 0,3 0,2 1,2 1,1 2,1 2,2 2,3 2,4 1,5 2,5",
}


def shape_of(figure: Figure, sixths: int = 0) -> list[Cell]:
    return [turned(read_cell(cell), sixths) for cell in SHAPES[figure].split()]


def turned(cell: Cell, sixths: int) -> Cell:
    """The cell after turning the whole table round the point 0,0."""

    def turn(point: Point) -> Point:
        line, col = point
        for _ in range(sixths):
            line, col = (line + col) // 2, (col - 3 * line) // 2
        return line, col

    first, *others = (set(cells_round(turn(point))) for point in points_of(cell))
    return first.intersection(*others).pop()
