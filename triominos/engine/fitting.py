"""Which tiles fit which corner numbers, as look-up tables.

A set of tiles is a bit mask, so one AND asks whether a rack has anything for a gap.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from triominos.engine.notation import Corners
from triominos.engine.tiles import EVERY_TILE, STANDARD, Placement, Tile, TileSet

# What a cell's corners must show; None where no tile touches.
Needs = tuple[int | None, int | None, int | None]

BIT = {tile: 1 << index for index, tile in enumerate(EVERY_TILE)}


class Fits(NamedTuple):
    mask: int
    ways: tuple[tuple[int, type[Placement], Corners], ...]  # a tile's bit, and how it must lie
    corners: frozenset[Corners]


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= BIT[tile]
    return mask


def tiles_in(mask: int) -> list[Tile]:
    return [tile for tile, bit in BIT.items() if bit & mask]


@cache
def fits(needs: Needs, tile_set: TileSet = STANDARD) -> Fits:
    ways = tuple(
        (BIT[tile], tile_set.placement_kinds[corners], corners)
        for tile in tile_set.tiles
        for corners in tile.turns
        if all(need in (None, shown) for need, shown in zip(needs, corners, strict=True))
    )
    return Fits(sum({bit for bit, _, _ in ways}), ways, frozenset(way[2] for way in ways))
