"""The strongest computer player: it weighs what a placement leaves as well as what it earns.

Sets of tiles are masks, as in `fitting`. The weights are rounded from a regression of the rest of
the round's lead on each term, in two-player `goliath` rounds against `most_points`.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.fitting import BIT, fits, mask_of, tiles_in
from triominos.engine.grid import neighbours, points_of
from triominos.engine.round import Move, Sight
from triominos.engine.rules import GOLIATH, Rules
from triominos.engine.tiles import Placement, Tile
from triominos.teaching.chances import chance_of_holding, unseen
from triominos.teaching.players import best_by

# Shares of the points at stake.
TILE_NOW = 0.1  # a tile that is kept will mostly score the same later
THEIR_FIGURE = 0.5
OWN_FIGURE = 0.9
FIGURE_IN_TWO = 0.4

# Points in the race to go out, under `goliath`.
OPEN_TABLE = 50  # if every unseen tile fits somewhere
WAITING_RACK = 29  # if none of the rack does
ALONE = 3.5  # for a waiting tile that no other on the rack makes room for
UNSEEN_PARTNER = 0.65  # back, for each unseen tile that would
TRIPLE = 5.5  # three equal sides fit the fewest gaps


class Gap(NamedTuple):
    """The tiles that fit a gap, and the bonus for filling it."""

    tiles: int
    bonus: int


class Hidden(NamedTuple):
    """The unseen tiles, and those of them that could not close a figure before this turn."""

    tiles: int
    harmless: int


def thinks_ahead(sight: Sight, random: Random) -> Move:
    """Lays the tile that is worth most once the next turns are counted in."""
    hidden = _hidden(sight)
    return best_by(lambda placement: _worth(sight, placement, hidden), sight, random)


def worth(sight: Sight, placement: Placement) -> float:
    """What a legal placement is worth, roughly in points. Compare only within one turn."""
    return _worth(sight, placement, _hidden(sight))


def _worth(sight: Sight, placement: Placement, hidden: Hidden) -> float:
    rules, board = sight.rules, sight.board.place(placement)
    tile_points = 1 if rules.one_point_tiles else placement.tile.value
    bonus = sight.board.judge(placement, rules).points - tile_points
    earned = bonus + TILE_NOW * tile_points
    rack = [tile for tile in sight.rack if tile != placement.tile]
    if not rack:
        return earned + _going_out(sight, hidden)
    gaps = _gaps(board, rules)
    return (
        earned
        - THEIR_FIGURE * _their_figure(sight, gaps, hidden)
        + OWN_FIGURE * _own_figures(gaps, rack)
        + FIGURE_IN_TWO * rules.hexagon * _has_figure_in_two(board, rack)
        + rules.going_out / GOLIATH.going_out * _race(gaps, rack, hidden)
    )


def _hidden(sight: Sight) -> Hidden:
    tiles = mask_of(unseen(sight))
    figures = [gap for gap in _gaps(sight.board, sight.rules) if gap.bonus]
    return Hidden(tiles, tiles & ~_fitting(figures))


def _gaps(board: Board, rules: Rules) -> list[Gap]:
    """The gaps, the richest first."""
    gaps = [Gap(fits(board.needs(c)).mask, rules.bonus(board.figure_at(c))) for c in board.gaps]
    return sorted(gaps, key=lambda gap: -gap.bonus)


def _fitting(gaps: Sequence[Gap]) -> int:
    tiles = 0
    for gap in gaps:
        tiles |= gap.tiles
    return tiles


def _held_by_others(sight: Sight) -> int:
    return sum(sight.rack_sizes) - len(sight.rack)


def _going_out(sight: Sight, hidden: Hidden) -> float:
    average = sum(tile.value for tile in tiles_in(hidden.tiles)) / hidden.tiles.bit_count()
    return sight.rules.going_out + sight.rules.count_racks * average * _held_by_others(sight)


def _their_figure(sight: Sight, gaps: Sequence[Gap], hidden: Hidden) -> float:
    """The bonus that the next player can expect. Old chances were passed up, so do not count."""
    held = sight.rack_sizes[(sight.seat + 1) % len(sight.rack_sizes)]
    wanted, chance, expected = 0, 0.0, 0.0
    for gap in gaps:
        if gap.bonus:
            wanted |= gap.tiles & hidden.harmless
            richer = chance
            chance = chance_of_holding(wanted.bit_count(), hidden.tiles.bit_count(), held)
            expected += (chance - richer) * gap.bonus
    return expected


def _own_figures(gaps: Sequence[Gap], rack: Sequence[Tile]) -> float:
    """The bonuses that wait for the rack. Only one tile fits such a gap: nobody can take it."""
    richest: dict[int, int] = {}
    held = mask_of(rack)
    for gap in gaps:
        if gap.bonus and gap.tiles & held:
            richest.setdefault(gap.tiles, gap.bonus)
    return sum(richest.values())


def _has_figure_in_two(board: Board, rack: Sequence[Tile]) -> bool:
    """Whether one tile of the rack can lie beside a gap that another then fills at every corner."""
    held = mask_of(rack)
    for first in board.placements([tile for tile in rack if _partners(tile) & held]):
        added = dict(zip(points_of(first.cell), first.corners, strict=True))
        for cell in neighbours(first.cell):
            if cell not in board.cells:
                a, b, c = map(added.get, points_of(cell), board.needs(cell))
                if None not in (a, b, c) and fits((a, b, c)).mask & held & ~BIT[first.tile]:
                    return True
    return False


def _race(gaps: Sequence[Gap], rack: Sequence[Tile], hidden: Hidden) -> float:
    """Draws lose the race to go out, so leave a table that suits the rack and little else."""
    fitting, held = _fitting(gaps), mask_of(rack)
    waiting = [tile for tile in rack if not BIT[tile] & fitting]
    return (
        UNSEEN_PARTNER * sum((_partners(tile) & hidden.tiles).bit_count() for tile in waiting)
        - OPEN_TABLE * (fitting & hidden.tiles).bit_count() / hidden.tiles.bit_count()
        - WAITING_RACK * len(waiting) / len(rack)
        - ALONE * sum(not _partners(tile) & held for tile in waiting)
        - TRIPLE * sum(tile.is_triple for tile in rack)
    )


@cache
def _partners(tile: Tile) -> int:
    """The other tiles that can share a side with this one."""
    a, b, c = tile
    sides = fits((b, a, None)).mask | fits((c, b, None)).mask | fits((a, c, None)).mask
    return sides & ~BIT[tile]
