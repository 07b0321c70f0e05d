"""What is drawn over the tiles to show a figure or a fault. Each mark has its own shape."""

from collections.abc import Container, Iterator

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS, Figure, hexagon_centres, shared_sides
from triominos.engine.grid import Cell, Point, cells_round, neighbours, points_of
from triominos.engine.verdict import Fault, Verdict
from triominos.views.board.drawing import (
    HEIGHT,
    XY,
    at,
    between,
    line,
    middle,
    numeral_spot,
    pair,
    xy,
)
from triominos.views.markup import Html, join, tag
from triominos.words import Words

BRIDGE_MARKS = ("shared", "touch", "free")

_RIM = ((-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2))
_RIPPLES = ((0.3, -2.9), (0.65, -2.2), (0.3, -1.4), (0.35, 0.8), (0.7, 1.3))
_TOUCH = tag("circle.mark.touch", r=14)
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
        centres = hexagon_centres(cell, board.cells)
        return join((rim(centre), at(xy(centre), _CENTRE)) for centre in centres)
    if verdict.figure is Figure.NONE:
        return Html()
    tip = points_of(cell)[shared_sides(cell, board.cells)[0]]
    return join(sides(cell, board.cells), touch(tip) if verdict.figure is Figure.BRIDGE else None)


def rim(centre: Point) -> Html:
    row, col = centre
    corners = (xy((row + down, col + across)) for down, across in _RIM)
    return line("mark.rim", corners, closed=True)


def touch(point: Point) -> Html:
    return at(xy(point), _TOUCH)


def sides(cell: Cell, taken: Container[Cell]) -> Html:
    """Shared sides solid, free ones dotted."""
    shared = shared_sides(cell, taken)
    return join(
        line("mark.shared", _side(cell, corner, 0.06))
        if corner in shared
        # The dots stop short of the ring round a touching tip.
        else line("mark.free", _side(cell, corner, 0.2))
        for corner in range(3)
    )


def pairs(board: Board, cell: Cell) -> Iterator[Html]:
    """Ties each of a tile's numbers to one that it matches, across a side where it can."""
    for point in points_of(cell):
        meeting = [other for other in cells_round(point) if other in board.cells]
        if meeting:
            across = cells_round(point)[cells_round(point).index(cell) - 3]
            partner = min(meeting, key=lambda c: (c not in neighbours(cell), c != across))
            yield line("mark.pair", [_spot_at(cell, point), _spot_at(partner, point)])


def tiles_round(cell: Cell, corner: int, taken: Container[Cell]) -> list[Cell]:
    """The tiles round one corner of a new tile, clockwise, ending with that tile."""
    ring = cells_round(points_of(cell)[corner])
    at_cell = ring.index(cell)
    return [*(other for other in ring[at_cell + 1 :] + ring[:at_cell] if other in taken), cell]


def count(cell: Cell, corner: int, taken: Container[Cell], *, blank: bool = False) -> Html:
    """Those tiles, numbered from 1: between their own numbers, or on `blank` ones by the point."""
    point = points_of(cell)[corner]
    discs = (
        at(
            _spot_at(other, point) if blank else middle(other),
            tag("circle", r=14 if blank else 11.5),
            tag("text", number, y=7),
        )
        for number, other in enumerate(tiles_round(cell, corner, taken), 1)
    )
    dot = at(xy(point), tag("circle", r=6))
    return tag(f"g.mark.count.corner-{corner}", dot, discs, aria_hidden="true")


def _spot_at(cell: Cell, point: Point) -> XY:
    return numeral_spot(cell, points_of(cell).index(point))


def river(span: Cell) -> Html:
    """Water along a bridge's row, from two tiles to its left until out of sight on the right."""
    left, top = xy((span.row, span.col - 4))
    ripples = (
        f"M{pair(xy((span.row + down, span.col + across)))}q7-7 14 0t14 0t14 0"
        for down, across in _RIPPLES
    )
    water = tag("rect.river", x=round(left), y=round(top), width=2000, height=round(HEIGHT))
    return join(water, tag("path.ripple", d="".join(ripples)))


def _side(cell: Cell, opposite: int, short: float) -> list[XY]:
    start, end = (xy(point) for i, point in enumerate(points_of(cell)) if i != opposite)
    return [between(start, end, short), between(start, end, 1 - short)]


def _fault_marks(board: Board, verdict: Verdict) -> Html:
    cell = verdict.placement.cell
    points = [points_of(cell)[clash.corner] for clash in verdict.clashes]
    rings = [
        at(_spot_at(other, point), tag("circle.mark.ring", r=15.5))
        for point in points
        for other in cells_round(point)
        if other == cell or other in board.cells
    ]
    if verdict.fault is Fault.DETACHED:
        needs = zip(points_of(cell), board.needs(cell), strict=True)
        points = [point for point, number in needs if number is not None]
    return join(rings, map(missed, points))


def missed(point: Point) -> Html:
    return at(xy(point), _CLASH)


def key(mark: str) -> Html:
    """A sample of one of a bridge's marks, to stand beside its name."""
    sample = _TOUCH if mark == "touch" else line(f"mark.{mark}", [(-16, 0), (16, 0)])
    return tag("svg", sample, viewBox="-24 -17 48 34", aria_hidden="true")


def legend(verdict: Verdict, words: Words) -> Html | None:
    """A key to a bridge's three marks."""
    if verdict.figure is not Figure.BRIDGE:
        return None
    keys = (tag("span", key(mark), words(f"legend.{mark}")) for mark in BRIDGE_MARKS)
    return tag("p.legend", keys, aria_hidden="true")
