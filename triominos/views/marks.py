"""What is drawn over the tiles to show a figure or a fault. Each mark has its own shape."""

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS, Figure, hexagon_centres, shared_sides
from triominos.engine.grid import Cell, cells_round, points_of
from triominos.engine.verdict import Fault, Verdict
from triominos.views.drawing import XY, at, between, line, numeral_spot, xy
from triominos.views.markup import Html, join, tag
from triominos.words import Words

_RIM = ((-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2))
_TOUCH = tag("circle.mark.touch", r=9)
_CENTRE = tag("circle.mark.centre", r=10)
_CLASH = join(tag("circle.mark.clash", r=11), tag("path.mark.cross", d="M-4-4 4 4M4-4-4 4"))


def lit_cells(board: Board, verdict: Verdict) -> dict[Cell, str]:
    """The tiles that make up the figure, and their look."""
    cell = verdict.placement.cell
    if verdict.figure is Figure.BRIDGE:
        return {cell: "in-bridge"}
    centres = hexagon_centres(cell, board.cells)
    return {other: "in-hexagon" for centre in centres for other in cells_round(centre)}


def marks(board: Board, verdict: Verdict) -> Html:
    cell = verdict.placement.cell
    if not verdict.legal:
        return _fault_marks(board, verdict)
    if verdict.figure in HEXAGONS:
        return join(
            (
                line("mark.rim", (xy((row + dr, col + dc)) for dr, dc in _RIM), closed=True),
                at(xy((row, col)), _CENTRE),
            )
            for row, col in hexagon_centres(cell, board.cells)
        )
    if verdict.figure is Figure.NONE:
        return Html()
    shared = shared_sides(cell, board.cells)
    sides = join(
        line("mark.shared" if corner in shared else "mark.free", _side(cell, corner))
        for corner in range(3)
    )
    touch = at(xy(points_of(cell)[shared[0]]), _TOUCH)
    return join(sides, touch if verdict.figure is Figure.BRIDGE else None)


def _side(cell: Cell, opposite: int) -> list[XY]:
    start, end = (xy(point) for i, point in enumerate(points_of(cell)) if i != opposite)
    return [between(start, end, 0.06), between(start, end, 0.94)]


def _fault_marks(board: Board, verdict: Verdict) -> Html:
    cell = verdict.placement.cell
    points = [points_of(cell)[clash.corner] for clash in verdict.clashes]
    rings = [
        at(numeral_spot(other, points_of(other).index(point)), tag("circle.mark.ring", r=15))
        for point in points
        for other in cells_round(point)
        if other == cell or other in board.cells
    ]
    if verdict.fault is Fault.DETACHED:
        needs = zip(points_of(cell), board.needs(cell), strict=True)
        points = [point for point, number in needs if number is not None]
    return join(rings, (at(xy(point), _CLASH) for point in points))


def legend(verdict: Verdict, words: Words) -> Html | None:
    """A key to a bridge's three marks."""
    if verdict.figure is not Figure.BRIDGE:
        return None
    stroke = [(-16.0, 0.0), (16.0, 0.0)]
    keys = {
        "shared": line("mark.shared", stroke),
        "touch": _TOUCH,
        "free": line("mark.free", stroke),
    }
    return tag(
        "p.legend",
        (
            tag("span", tag("svg", mark, viewBox="-21 -13 42 26"), words(f"legend.{name}"))
            for name, mark in keys.items()
        ),
        aria_hidden="true",
    )
