"""Who starts a round, and with which tile."""

from collections.abc import Sequence
from random import Random

from triominos.engine.rules import Rules, Start
from triominos.engine.tiles import TILES, Tile

ZERO_TRIPLE = Tile(0, 0, 0)


def draw_for_start(
    players: int, random: Random, tiles: Sequence[Tile] = TILES
) -> tuple[int, list[dict[int, Tile]]]:
    """The starter, and the tile that each seat drew in each draw. Ties draw again."""
    pool: list[Tile] = []
    seats = list(range(players))
    draws = []
    while len(seats) > 1:
        if len(pool) < len(seats):
            pool = random.sample(tiles, len(tiles))
        drawn = {seat: pool.pop() for seat in seats}
        highest = max(tile.value for tile in drawn.values())
        seats = [seat for seat, tile in drawn.items() if tile.value == highest]
        draws.append(drawn)
    return seats[0], draws


def holder_of_highest(racks: Sequence[Sequence[Tile]]) -> int:
    """The highest triple; with none, the highest values in turn; then the earlier seat."""

    def claim(seat: int) -> tuple[int, list[int]]:
        triple = max((tile.value for tile in racks[seat] if tile.is_triple), default=-1)
        return triple, sorted((tile.value for tile in racks[seat]), reverse=True)

    return max(range(len(racks)), key=claim)


def opening_tiles(rack: Sequence[Tile], rules: Rules) -> list[Tile]:
    """The tiles that the starter may open with."""
    if rules.start is Start.DRAW:
        return list(rack)
    candidates = [tile for tile in rack if tile.is_triple] or rack
    highest = max(tile.value for tile in candidates)
    return [
        tile
        for tile in candidates
        if tile.value == highest or (rules.zero_may_open and tile == ZERO_TRIPLE)
    ]
