"""From "this tile, held this way, on that cell" to a placement."""

import re

from triominos.activities.core.actions import stale
from triominos.engine.board import Board
from triominos.engine.grid import Cell
from triominos.engine.notation import read_cell
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Verdict, nearest
from triominos.views.markup import Html, tag
from triominos.words import Words

# A tile in the hand turns in sixths of a circle, pointing up and down by turns.
SIXTHS = 6

_LAY = re.compile(r"(?P<cell>\S+) (?P<tile>\S+)(?: (?P<sixths>[0-5]))?")


def _held(cell: Cell, tile: Tile, sixths: int) -> Placement:
    thirds = (sixths if cell.points_up else sixths - 3) // 2
    return tile.on(cell)[thirds % len(tile.turns)]


def _ways(cell: Cell) -> range:
    return range(0 if cell.points_up else 1, SIXTHS, 2)


def attempt(board: Board, lay: str, rules: Rules) -> Verdict:
    """Judge a lay: "cell tile", with the sixths after it if the reader turned the tile.

    An unturned tile settles the way that fits best. A turned one lies as held or, if it points
    the wrong way for the cell, one step to either side.
    """
    found = _LAY.fullmatch(lay)
    if not found:
        raise stale()
    cell, tile, held = read_cell(found["cell"]), Tile.parse(found["tile"], rules), found["sixths"]
    ways = [way for way in _ways(cell) if not held or (way - int(held)) % SIXTHS in (0, 1, 5)]
    return nearest(board.judge(_held(cell, tile, way), rules) for way in ways)


def is_rotated(lay: str) -> bool:
    found = _LAY.fullmatch(lay)
    return bool(found and found["sixths"])


def lay_of(placement: Placement, more_sixths: int = 0) -> str:
    """The lay that gives exactly this placement, or turns on from it."""
    cell, tile = placement.cell, placement.tile
    way = next(way for way in _ways(cell) if _held(cell, tile, way) == placement)
    return f"{cell} {tile} {(way + more_sixths) % SIXTHS}"


def next_rotation(verdict: Verdict | None) -> str | None:
    """The lay that turns a refused tile once more where it lies."""
    return lay_of(verdict.placement, 2) if verdict and not verdict.legal else None


def rotate_advice(board: Board, verdict: Verdict, words: Words) -> Html | None:
    cell, tile = verdict.placement.cell, verdict.placement.tile
    if verdict.clashes and any(fit.cell == cell for fit in board.placements([tile])):
        return tag("p", words("board.turn_it"))
    return None
