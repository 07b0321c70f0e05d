"""Which tiles fit which corner numbers, as look-up tables.

A set of tiles is a bit mask, so one AND asks whether a rack has anything for a gap.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product

from triominos.engine.notation import Corners
from triominos.engine.tiles import EVERY_TILE, STANDARD, Placement, Tile, TileSet

# What a cell's corners must show; None where no tile touches.
Needs = tuple[int | None, int | None, int | None]
# A tile's bit, and how it must lie.
Way = tuple[int, type[Placement], Corners]

BIT = {tile: 1 << index for index, tile in enumerate(EVERY_TILE)}


@dataclass(frozen=True, slots=True)
class Fits:
    mask: int
    ways: tuple[Way, ...]
    corners: frozenset[Corners]


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= BIT[tile]
    return mask


def tiles_in(mask: int) -> list[Tile]:
    return [tile for tile, bit in BIT.items() if bit & mask]


@cache
def _every_way(tile_set: TileSet) -> tuple[Way, ...]:
    return tuple(
        (BIT[tile], tile_set.placement_kinds[corners], corners)
        for tile in tile_set.tiles
        for corners in tile.turns
    )


@cache
def fits(needs: Needs, tile_set: TileSet = STANDARD) -> Fits:
    matching = set(product(*(tile_set.numbers if need is None else [need] for need in needs)))
    ways = tuple([way for way in _every_way(tile_set) if way[2] in matching])
    return Fits(sum({bit for bit, _, _ in ways}), ways, frozenset(way[2] for way in ways))
