"""The shapes: where a cell lies, and how a tile is drawn on it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import cos, sin, tau
from pathlib import Path

from triominos.engine.grid import ORIGIN, Cell, points_of
from triominos.engine.tiles import Placement, Tile
from triominos.views.markup import Content, Html, join, tag

SIDE = 100
HEIGHT = SIDE * 3**0.5 / 2
NUMERAL_REACH = 0.42  # of the way from a tile's middle to its corner
GAP_SCALE = 0.84
BEVEL_SCALE = 0.9

XY = tuple[float, float]
Box = tuple[int, int, int, int]


def xy(point: tuple[float, float]) -> XY:
    return point[1] * SIDE / 2, point[0] * HEIGHT


def middle(cell: Cell) -> XY:
    return cell.col * SIDE / 2, (cell.row + (2 if cell.points_up else 1) / 3) * HEIGHT


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def numeral_spot(cell: Cell, corner: int) -> XY:
    return between(middle(cell), xy(points_of(cell)[corner]), NUMERAL_REACH)


def pair(spot: XY) -> str:
    # Adding zero turns -0.0 into 0.0.
    return f"{round(spot[0], 1) + 0:g} {round(spot[1], 1) + 0:g}"


def at(spot: XY, *contents: Content, look: str = "", **attributes: object) -> Html:
    return tag(f"g.{look}", *contents, transform=f"translate({pair(spot)})", **attributes)


def line(look: str, spots: Iterable[XY], *, closed: bool = False) -> Html:
    path = "M" + "L".join(map(pair, spots))
    return tag(f"path.{look}", d=f"{path}Z" if closed else path)


def triangle(up: bool, scale: float) -> list[XY]:
    """A triangle's corners round its own middle."""
    cell = Cell(0, 0 if up else 1)
    x, y = middle(cell)
    return [((cx - x) * scale, (cy - y) * scale) for cx, cy in map(xy, points_of(cell))]


@cache
def outline(up: bool, scale: float = BEVEL_SCALE) -> str:
    """A triangle with rounded corners."""
    corners = triangle(up, scale)
    bends = [
        f"{pair(between(tip, corners[i - 1], 0.07))}Q{pair(tip)} "
        + pair(between(tip, corners[(i + 1) % 3], 0.07))
        for i, tip in enumerate(corners)
    ]
    return "M" + "L".join(bends) + "Z"


def numerals(up: bool, corners: Sequence[int | str | None]) -> Html:
    return join(
        at(spot, tag("text", shown, y=9))
        for spot, shown in zip(triangle(up, NUMERAL_REACH), corners, strict=True)
        if shown is not None
    )


@cache
def blank(up: bool) -> Html:
    """A tile without numbers. It fills its cell to the very tips, so corners that meet touch."""
    return join(line("face", triangle(up, 1), closed=True), tag("path.bevel", d=outline(up)))


@lru_cache(maxsize=1024)
def face(up: bool, corners: tuple[int | str | None, ...]) -> Html:
    """A tile round the origin."""
    return join(blank(up), tag("circle.stud", r=3.4), numerals(up, corners))


@lru_cache(maxsize=2048)
def laid_tile(placement: Placement, look: str = "", label: str | None = None) -> Html:
    cell, corners = placement
    body = tag(f"g.tile.{look}", face(cell.points_up, corners))
    return at(middle(cell), body, role="img" if label else None, aria_label=label)


def empty_cell(cell: Cell) -> Html:
    return at(middle(cell), tag("path.gap", d=outline(cell.points_up, GAP_SCALE)))


def blank_tile(cell: Cell, look: str = "", **attributes: object) -> Html:
    return at(middle(cell), tag(f"g.tile.{look}", blank(cell.points_up), **attributes))


def loose_tile(tile: Tile, label: str | None = None) -> Html:
    """A tile off the table, with room to be rotated."""
    return tag(
        "svg.svg.loose",
        tag("g.tile", face(True, tile.turns[0])),
        viewBox="-59 -59 118 118",
        role="img" if label else None,
        aria_label=label,
        aria_hidden=None if label else "true",
    )


def bounds(cells: Iterable[Cell], margin: int = 10) -> Box:
    rows, cols = zip(*cells, strict=True)
    left, top = xy((min(rows), min(cols) - 1))
    right, bottom = xy((max(rows) + 1, max(cols) + 1))
    width, height = right - left + 2 * margin, bottom - top + 2 * margin
    return round(left - margin), round(top - margin), round(width), round(height)


def view_box(box: Box) -> str:
    return " ".join(map(str, box))


@cache
def stylesheet() -> str:
    return Path(__file__).with_name("drawing.css").read_text("utf-8")


def standalone(box: Box, *contents: Content, scale: float = 0.8) -> Html:
    """An SVG document that carries its own colours."""
    left, top, width, height = box
    return tag(
        "svg.svg",
        tag("style", Html(stylesheet())),
        tag("rect.felt", x=left, y=top, width=width, height=height, rx=12),
        *contents,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=view_box(box),
        width=round(width * scale),
        height=round(height * scale),
    )


def tile_picture(tile: Tile) -> str:
    return standalone(bounds([ORIGIN]), laid_tile(Placement(ORIGIN, tile.turns[0]), "", str(tile)))


def heap(count: int) -> Html:
    """Tiles face down and shuffled, as one path."""
    across, apart = 10, 62

    def tile(index: int) -> str:
        row, col = divmod(index, across)
        x, y = (col + 0.75 + row % 2 / 2) * apart, (row + 0.75) * apart * 0.9
        # Any step that is no fraction of a circle looks shuffled.
        angles = (index * index * 0.9 + corner * tau / 3 for corner in range(3))
        return "M" + " ".join(f"{x + 29 * cos(a):.0f} {y + 29 * sin(a):.0f}" for a in angles) + "Z"

    tiles = "".join(map(tile, range(count)))
    return tag("svg.svg", tag("path.heap", d=tiles), viewBox="0 0 682 364", aria_hidden="true")
