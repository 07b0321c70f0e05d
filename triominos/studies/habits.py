"""Players with and without the habits that the tips recommend."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from triominos.engine.board import Board
from triominos.engine.fitting import fits, tiles_in
from triominos.engine.grid import Cell, cells_round, points_of
from triominos.engine.round import DRAW, Move, Sight
from triominos.engine.tiles import Placement, Tile
from triominos.teaching.players import best_by, most_points, without_laying

# The fewest points that make up for one draw and still gain.
WORTH_A_DRAW = 6


class Sixth(StrEnum):
    """What has become of the tile that would close a hexagon."""

    IN_PLAY = "in_play"
    ALREADY_DOWN = "already_down"
    NO_SUCH_TILE = "no_such_tile"


def high_tiles_first(sight: Sight, random: Random) -> Move:
    return _figures_then(lambda tile: tile.value, sight, random)


def low_tiles_first(sight: Sight, random: Random) -> Move:
    return _figures_then(lambda tile: -tile.value, sight, random)


def any_tile_first(sight: Sight, random: Random) -> Move:
    return _figures_then(lambda tile: 0, sight, random)


def declines_low_draws(sight: Sight, random: Random) -> Move:
    """Keeps a drawn tile that would earn too little, and draws again or passes."""
    if sight.draws and _best_points(sight) < WORTH_A_DRAW:
        return without_laying(sight)
    return most_points(sight, random)


def draws_for_better(sight: Sight, random: Random) -> Move:
    """Draws sooner than lay for little, and then lays the first drawn tile that fits."""
    if sight.can_draw and not sight.draws and _best_points(sight) < WORTH_A_DRAW:
        return DRAW
    return most_points(sight, random)


def avoids_fifths(sight: Sight, random: Random) -> Move:
    """Lays the fifth tile of a hexagon only with the sixth in hand, or with no other choice."""
    return _avoiding(lambda p: bool(_sixths_not_held(sight, p)), sight, random)


def avoids_unpaid_fifths(sight: Sight, random: Random) -> Move:
    """As `avoids_fifths`, but never turns down a bonus."""
    return _avoiding(
        lambda p: not _bonus(sight, p) and bool(_sixths_not_held(sight, p)), sight, random
    )


def avoids_live_fifths(sight: Sight, random: Random) -> Move:
    """As `avoids_fifths`, but knows that a dead gap is safe to leave."""
    return _avoiding(lambda p: Sixth.IN_PLAY in _sixths_not_held(sight, p), sight, random)


def five_tile_gaps(board: Board, placement: Placement) -> list[Cell]:
    """The last free cell of each hexagon that this placement is the fifth tile of."""
    free = (
        [cell for cell in cells_round(point) if cell != placement.cell and cell not in board.cells]
        for point in points_of(placement.cell)
    )
    return sorted({cells[0] for cells in free if len(cells) == 1})


def sixth_tile(board: Board, gap: Cell) -> Tile | None:
    """All three corners of a hexagon's gap are fixed, so at most one tile fits."""
    return next(iter(tiles_in(fits(board.needs(gap)).mask)), None)


def fate_of(sixth: Tile | None, board: Board) -> Sixth:
    if sixth is None:
        return Sixth.NO_SUCH_TILE
    return Sixth.IN_PLAY if board.unplayed([sixth]) else Sixth.ALREADY_DOWN


def _sixths_not_held(sight: Sight, placement: Placement) -> list[Sixth]:
    gaps = five_tile_gaps(sight.board, placement)
    if not gaps:
        return []
    board, kept = sight.board.place(placement), set(sight.rack) - {placement.tile}
    sixths = [sixth_tile(board, gap) for gap in gaps]
    return [fate_of(sixth, board) for sixth in sixths if sixth not in kept]


def _avoiding(risky: Callable[[Placement], bool], sight: Sight, random: Random) -> Move:
    safe = tuple(placement for placement in sight.placements if not risky(placement))
    return most_points(sight._replace(placements=safe or sight.placements), random)


def _figures_then(liking: Callable[[Tile], int], sight: Sight, random: Random) -> Move:
    # Scaled so that no liking for a tile outweighs a bonus.
    return best_by(lambda p: 100 * _bonus(sight, p) + liking(p.tile), sight, random)


def _bonus(sight: Sight, placement: Placement) -> int:
    return sight.rules.bonus(sight.board.figure_at(placement.cell))


def _best_points(sight: Sight) -> int:
    return max((sight.board.judge(p, sight.rules).points for p in sight.placements), default=0)
