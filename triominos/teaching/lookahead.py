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
from triominos.engine.grid import Cell, neighbours, points_of, touching
from triominos.engine.round import Move, Sight
from triominos.engine.rules import GOLIATH, Rules
from triominos.engine.tiles import Placement, Tile, TileSet
from triominos.teaching.chances import chance_of_holding, unseen
from triominos.teaching.players import best_by

# Shares of the points at stake.
TILE_NOW = 0.1  # a tile that is kept will mostly score the same later
THEIR_FIGURE = 0.5
OWN_FIGURE = 0.9
FIGURE_IN_TWO = 0.4

# Points in the race to go out, under `goliath`.
OPEN_TABLE = 50  # lost if every unseen tile fits somewhere
WAITING_RACK = 29  # lost if no tile on the rack fits anywhere
ALONE = 3.5  # lost for a waiting tile that no other on the rack makes room for
UNSEEN_PARTNER = 0.65  # gained for each unseen tile that would make room for a waiting one
TRIPLE = 5.5  # lost for each triple kept, since it fits the fewest gaps


class GapOffer(NamedTuple):
    """What a gap offers: the tiles that fit it, and the bonus for filling it."""

    tiles: int
    bonus: int


class Hidden(NamedTuple):
    """The tiles that the player cannot see."""

    tiles: int
    harmless: int  # those that could not close a figure before this turn


def thinks_ahead(sight: Sight, random: Random) -> Move:
    """Lays the tile that is worth most once the next turns are counted in."""
    return best_by(worths(sight).__getitem__, sight, random)


def worth(sight: Sight, placement: Placement) -> float:
    """What a legal placement is worth, roughly in points. Compare only within one turn."""
    offers = _offers(sight)
    return _worth(sight, placement, offers, _hidden(sight, offers))


def worths(sight: Sight) -> dict[Placement, float]:
    """The `worth` of every placement that is open."""
    offers = _offers(sight)
    hidden = _hidden(sight, offers)
    return {placement: _worth(sight, placement, offers, hidden) for placement in sight.placements}


def _worth(
    sight: Sight, placement: Placement, offers: dict[Cell, GapOffer], hidden: Hidden
) -> float:
    rules, board = sight.rules, sight.board.place(placement)
    tile_points = 1 if rules.one_point_tiles else placement.tile.value
    bonus = sight.board.judge(placement, rules).points - tile_points
    earned = bonus + TILE_NOW * tile_points
    rack = [tile for tile in sight.rack if tile != placement.tile]
    if not rack:
        return earned + _going_out(sight, hidden)
    # A tile changes only the gaps that it touches.
    changed = touching(placement.cell)
    gaps = [_offer(board, c, rules) if c in changed else offers[c] for c in board.gaps]
    gaps.sort(key=lambda gap: -gap.bonus)
    in_two = FIGURE_IN_TWO * rules.hexagon if _has_figure_in_two(board, rack) else 0
    return (
        earned
        - THEIR_FIGURE * _their_figure(sight, gaps, hidden)
        + OWN_FIGURE * _own_figures(gaps, rack)
        + in_two
        + rules.going_out / GOLIATH.going_out * _race(gaps, rack, hidden, board.tile_set)
    )


def _hidden(sight: Sight, offers: dict[Cell, GapOffer]) -> Hidden:
    tiles = mask_of(unseen(sight))
    figures = [gap for gap in offers.values() if gap.bonus]
    return Hidden(tiles, tiles & ~_fitting(figures))


def _offer(board: Board, cell: Cell, rules: Rules) -> GapOffer:
    return GapOffer(board.fits(cell).mask, rules.bonus(board.figure_at(cell)))


def _offers(sight: Sight) -> dict[Cell, GapOffer]:
    return {cell: _offer(sight.board, cell, sight.rules) for cell in sight.board.gaps}


def _fitting(gaps: Sequence[GapOffer]) -> int:
    tiles = 0
    for gap in gaps:
        tiles |= gap.tiles
    return tiles


def _held_by_others(sight: Sight) -> int:
    return sum(sight.rack_sizes) - len(sight.rack)


def _going_out(sight: Sight, hidden: Hidden) -> float:
    if not sight.rules.count_racks:
        return sight.rules.going_out
    average = sum(tile.value for tile in tiles_in(hidden.tiles)) / hidden.tiles.bit_count()
    return sight.rules.going_out + average * _held_by_others(sight)


def _their_figure(sight: Sight, gaps: Sequence[GapOffer], hidden: Hidden) -> float:
    """The bonus that the next player can expect, given the gaps with the richest first.

    A figure that was already open does not count: with its tile, they would have closed it.
    """
    held = sight.rack_sizes[(sight.seat + 1) % len(sight.rack_sizes)]
    wanted, chance, expected = 0, 0.0, 0.0
    for gap in gaps:
        if gap.bonus:
            wanted |= gap.tiles & hidden.harmless
            richer = chance
            chance = chance_of_holding(wanted.bit_count(), hidden.tiles.bit_count(), held)
            expected += (chance - richer) * gap.bonus
    return expected


def _own_figures(gaps: Sequence[GapOffer], rack: Sequence[Tile]) -> float:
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
    for first in board.placements(
        [tile for tile in rack if _partners(tile, board.tile_set) & held]
    ):
        added = dict(zip(points_of(first.cell), first.corners, strict=True))
        for cell in neighbours(first.cell):
            if cell not in board.cells:
                a, b, c = map(added.get, points_of(cell), board.needs(cell))
                if (
                    None not in (a, b, c)
                    and fits((a, b, c), board.tile_set).mask & held & ~BIT[first.tile]
                ):
                    return True
    return False


def _race(
    gaps: Sequence[GapOffer], rack: Sequence[Tile], hidden: Hidden, tile_set: TileSet
) -> float:
    """Draws lose the race to go out, so leave a table that suits the rack and little else."""
    fitting, held = _fitting(gaps), mask_of(rack)
    waiting = [_partners(tile, tile_set) for tile in rack if not BIT[tile] & fitting]
    return (
        UNSEEN_PARTNER * sum((partners & hidden.tiles).bit_count() for partners in waiting)
        - OPEN_TABLE * (fitting & hidden.tiles).bit_count() / hidden.tiles.bit_count()
        - WAITING_RACK * len(waiting) / len(rack)
        - ALONE * len([partners for partners in waiting if not partners & held])
        - TRIPLE * len([tile for tile in rack if tile.is_triple])
    )


@cache
def _partners(tile: Tile, tile_set: TileSet) -> int:
    """The other tiles that can share a side with this one."""
    a, b, c = tile
    one, two, three = (fits((*side, None), tile_set).mask for side in ((b, a), (c, b), (a, c)))
    return (one | two | three) & ~BIT[tile]
