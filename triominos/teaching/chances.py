"""What a player can work out about the tiles that they cannot see."""

from math import comb

from triominos.engine.round import Sight
from triominos.engine.tiles import Tile


def unseen(sight: Sight) -> list[Tile]:
    """The tiles that are neither on the table nor on the player's own rack, in order."""
    return [tile for tile in sight.board.unplayed() if tile not in sight.rack]


def held_by_next(sight: Sight) -> int:
    """How many tiles the next player holds."""
    return sight.rack_sizes[(sight.seat + 1) % len(sight.rack_sizes)]


def chance_of_holding(wanted: int, unseen: int, held: int) -> float:
    """The chance that a rack of `held` of the `unseen` tiles has any of `wanted` given ones."""
    return 1 - comb(unseen - wanted, held) / comb(unseen, held)
