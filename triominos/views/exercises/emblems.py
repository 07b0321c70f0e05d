"""A small picture for each stage of the course, on a square from 0 to 100."""

from collections.abc import Callable

from triominos.engine.figures import Figure
from triominos.engine.grid import Cell
from triominos.teaching.exercises.shapes import shape_of
from triominos.views.board import drawing
from triominos.views.markup import Content, Html, tag


def _fitted(cells: list[Cell], *drawn: Content, size: int = 74) -> Html:
    """A drawing of these cells, shrunk to `size` in the middle."""
    box, corner = drawing.view_box(drawing.bounds(cells, margin=4)), (100 - size) // 2
    return tag("svg", *drawn, x=corner, y=corner, width=size, height=size, viewBox=box)


def _figure(figure: Figure, look: str) -> Html:
    *laid, last = cells = shape_of(figure)
    return _fitted(cells, map(drawing.blank_tile, laid), drawing.blank_tile(last, look))


def _unfinished(figure: Figure, missing: int) -> Html:
    cells = shape_of(figure)
    gaps = tag("g.target", map(drawing.empty_cell, cells[-missing:]))
    return _fitted(cells, map(drawing.blank_tile, cells[:-missing]), gaps)


def _numbered(cell: Cell, corners: tuple[int, int, int], look: str = "") -> Html:
    face = tag(f"g.tile.{look}", drawing.face(cell.points_up, corners))
    return drawing.at(drawing.middle(cell), face)


def _pair() -> Html:
    left, right = Cell(0, 0), Cell(0, 1)
    tiles = _numbered(left, (4, 4, 1)), _numbered(right, (4, 4, 5), "asked")
    return _fitted([left, right], tiles, size=82)


def _one_tile() -> Html:
    tile = _fitted([Cell(0, 0)], _numbered(Cell(0, 0), (3, 4, 5), "in-hexagon"))
    return tag("g", tile, transform="translate(0 -9)")


def _paths(**by_look: str) -> Content:
    return [tag(f"path.emblem-{look}", d=path) for look, path in by_look.items()]


EMBLEMS: dict[str, Callable[[], Content]] = {
    "does-it-fit": _pair,
    "values-and-drawing": _one_tile,
    "spot-a-bridge": lambda: _figure(Figure.BRIDGE, "spanning"),
    "build-a-bridge": lambda: _unfinished(Figure.BRIDGE, 1),
    "close-a-hexagon": lambda: _figure(Figure.HEXAGON, "in-hexagon.fresh"),
    "double-hexagons": lambda: _figure(Figure.DOUBLE_HEXAGON, "in-hexagon.fresh"),
    "the-end": lambda: _paths(
        paper="M33 24h44v33H33z",
        dark="M33 24h11v11H33zM55 24h11v11H55zM44 35h11v11H44zM66 35h11v11H66z"
        "M33 46h11v11H33zM55 46h11v11H55z",
        ink="M32 21v60M25 81h14",
    ),
    "other-rule-sets": lambda: _paths(
        gold="M20 31l33-9 12 45-33 9z",
        paper="M41 29h36v49H41z",
        ink="M48 41h22M48 50h22M48 59h22M48 68h12",
    ),
    "think-ahead": lambda: _unfinished(Figure.HEXAGON, 2),
    "scorekeeper": lambda: _paths(
        paper="M25 22h43v56H25z",
        ink="M31 35h31M46 28v44M33 45h7M33 55h7M33 65h7M53 45h7",
        gold="M54 70l3-11 21-24 8 7-21 24z",
    ),
    "final-test": lambda: _paths(
        ink="M34 31H22q0 17 15 19M66 31h12q0 17-15 19",
        gold="M33 23h34v18q0 16-13 19v9h9v9H37v-9h9v-9q-13-3-13-19z",
        paper="M50 31l9 15H41z",
    ),
}


def emblem(page: str) -> Html:
    return tag("svg.svg", EMBLEMS[page](), viewBox="0 0 100 100", aria_hidden="true")
