"""Makes the adding exercises, with sums that stay within a level's limit."""

from collections.abc import Sequence
from random import Random

from triominos.documents.formats import Json
from triominos.engine.tiles import TILES, Tile, rack_value, spaced

KINDS = ("value", "missing", "total")
LIMITS = {"easy": 10, "medium": 15, "hard": 100}
_TILE_VALUES = {"easy": range(3, 10), "medium": range(6, 15), "hard": range(6, 16)}


def shuffled_tiles(random: Random, level: str) -> list[Tile]:
    """One for each exercise of a set's two versions, so that no question comes twice."""
    tiles = [tile for tile in TILES if tile.value in _TILE_VALUES[level]]
    return random.sample(tiles, len(tiles))


def a_sum(kind: str, tiles: Sequence[Tile], random: Random, level: str) -> Json:
    if kind == "value":
        return {"kind": kind, "tile": str(tiles[0])}
    if kind == "missing":
        return {"kind": kind, "tile": str(tiles[0]), "hidden": random.randrange(3)}
    before = random.randint(1, LIMITS[level] - rack_value(tiles))
    return {"kind": kind, "before": before, "tiles": spaced(tiles)}
