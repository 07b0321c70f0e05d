"""The race to go out. Draws lose it, so leave a table that suits the rack and little else.

The weights are points under `goliath`. docs/computer-players.md says how they were fitted.
"""

from functools import cache
from math import prod, sqrt

from triominos.engine.fitting import BIT, fits, mask_of
from triominos.engine.round import Sight
from triominos.engine.tiles import EVERY_TILE, TileSet
from triominos.teaching.chances import held_by_next
from triominos.teaching.prospects import Prospects, each, union

# Lost if every unseen tile fits the table.
OPEN_TABLE = 55
NEXT_NEARLY_OUT = 150  # more, divided by the next player's tiles
NEWLY_OPEN = 75  # the same again for tiles that did not fit before: those stay on a rack
SELF_NEARLY_OUT = 37  # less, divided by the tiles kept
POOL_EMPTY = 49  # less, as there is nothing left to make them draw
WELL_AHEAD = 20  # less with a long lead, and more when as far behind
LOW_POOL, LONG_LEAD = 20, 60  # tiles, and points

# Lost if every unseen tile comes to fit one tile later.
OPENED_BY_THEM = 15
OPENED_BY_SELF = 30

# For each tile kept, divided by how many are kept: the last few decide the race.
WAITING = 22  # it fits nowhere
STRANDED = 13  # nor would it after another tile of the rack
ROOM_FOR_STRANDED = 6.5  # times the root of how many unseen tiles would make room for it
CONTESTED = 90  # times the chance that the next tile takes its place
CUT_OFF = 14  # for each chain of partners of which none fits
ROOM_MADE = 65  # times the chance that the next tile makes room for a waiting one

# For the tiles kept, however many.
FEW_WAYS_IN = 7.5  # for a chain that is cut off, divided by one more than its unseen partners
PARTNERS = 2  # for each two that can share a side
DOUBLE = 1.7
TRIPLE = 4

_TRIPLES = mask_of(tile for tile in EVERY_TILE if tile.is_triple)
_DOUBLES = mask_of(tile for tile in EVERY_TILE if len(set(tile)) == 2)


def race(
    sight: Sight, before: Prospects, after: Prospects, rack: int, unseen: int
) -> tuple[float, float, float]:
    """What a placement is worth in the race: by the places that it leaves for the rack, by the
    rack itself, and by the places that it leaves for the others.
    """
    return (
        _places_for_rack(after, rack, unseen),
        _rack_in_itself(rack, after.fitting(), unseen, sight.board.tile_set),
        -_places_for_others(sight, before, after, rack, unseen),
    )


def _places_for_others(
    sight: Sight, before: Prospects, after: Prospects, rack: int, unseen: int
) -> float:
    fitting = after.fitting() & unseen
    newly = fitting & ~before.fitting()
    next_opened = union(filling.opens for filling in after.fillings(unseen)) & unseen & ~fitting
    return (
        _cost_of_open_table(sight) * fitting.bit_count()
        + NEWLY_OPEN / held_by_next(sight) * newly.bit_count()
        + OPENED_BY_THEM * next_opened.bit_count()
        + OPENED_BY_SELF * _opened_by_tightest_step(after, rack, unseen)
    ) / unseen.bit_count()


def _cost_of_open_table(sight: Sight) -> float:
    best_other = max(score for seat, score in enumerate(sight.scores) if seat != sight.seat)
    lead = (sight.scores[sight.seat] - best_other) / LONG_LEAD
    return (
        OPEN_TABLE
        + NEXT_NEARLY_OUT / held_by_next(sight)
        - SELF_NEARLY_OUT / (len(sight.rack) - 1)
        - POOL_EMPTY * max(0, 1 - sight.pool_size / LOW_POOL)
        - WELL_AHEAD * max(-1, min(lead, 1))
    )


def _opened_by_tightest_step(table: Prospects, rack: int, unseen: int) -> int:
    """How many more unseen tiles fit, or fewer, once the rack has laid another with care."""
    now = (table.fitting() & unseen).bit_count()
    counts = []
    for gap in table.gaps.values():
        if gap.tiles & rack:
            elsewhere = union(other.tiles for other in table.gaps.values() if other is not gap)
            opened = [filling.opens for filling in gap.fillings if filling.tile & rack]
            counts += [((elsewhere | tiles) & unseen).bit_count() for tiles in opened]
    return min(counts, default=now) - now


def _places_for_rack(table: Prospects, rack: int, unseen: int) -> float:
    fitting = table.fitting()
    waiting = rack & ~fitting
    stranded = waiting & ~union(filling.opens for filling in table.fillings(rack))
    helpful = [filling for filling in table.fillings(unseen) if filling.opens & waiting]
    answers = (fitting & unseen).bit_count()

    def making_room(tiles: int) -> int:
        return union(filling.tile for filling in helpful if filling.opens & tiles).bit_count()

    def chance_of_losing_place(tile: int) -> float:
        places = [gap.tiles for gap in table.gaps.values() if gap.tiles & tile]
        return prod((rivals & unseen).bit_count() / (answers + 1) for rivals in places)

    return (
        ROOM_MADE * making_room(waiting) / max(answers, 1)
        + ROOM_FOR_STRANDED * sum(sqrt(making_room(tile)) for tile in each(stranded))
        - WAITING * waiting.bit_count()
        - STRANDED * stranded.bit_count()
        - CONTESTED * sum(map(chance_of_losing_place, each(rack & fitting)))
    ) / rack.bit_count()


def _rack_in_itself(rack: int, fitting: int, unseen: int, tile_set: TileSet) -> float:
    """Tiles that can share a side make room for each other."""
    partners = _partners(tile_set)
    pairs = sum((partners[tile] & rack).bit_count() for tile in each(rack)) // 2
    cut_off = [chain for chain in _chains(rack, partners) if not chain & fitting]
    ways_in = [union(partners[tile] for tile in each(chain)) & unseen for chain in cut_off]
    return (
        PARTNERS * pairs
        + DOUBLE * (rack & _DOUBLES).bit_count()
        - TRIPLE * (rack & _TRIPLES).bit_count()
        - CUT_OFF * len(cut_off) / rack.bit_count()
        - FEW_WAYS_IN * sum(1 / (1 + tiles.bit_count()) for tiles in ways_in)
    )


def _chains(rack: int, partners: dict[int, int]) -> list[int]:
    """The rack, split into groups that hang together from partner to partner."""
    chains: list[int] = []
    for tile in each(rack):
        joined = union(chain for chain in chains if chain & partners[tile])
        chains = [chain for chain in chains if not chain & joined] + [joined | tile]
    return chains


@cache
def _partners(tile_set: TileSet) -> dict[int, int]:
    """For each tile, the others that can share a side with it."""
    return {
        BIT[tile]: union(fits((b, a, None), tile_set).mask for a, b, _ in tile.turns) & ~BIT[tile]
        for tile in tile_set.tiles
    }
