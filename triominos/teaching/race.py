"""The race to go out. Draws lose it, so leave a table that suits the rack and little else."""

from functools import cache
from math import prod, sqrt

from triominos.engine.fitting import BIT, fits, mask_of
from triominos.engine.round import Sight
from triominos.engine.tiles import EVERY_TILE, TileSet
from triominos.teaching.chances import held_by_next
from triominos.teaching.prospects import Prospects, each, union
from triominos.teaching.weights import Weights

LOW_POOL, LONG_LEAD = 20, 60  # tiles, and points

_TRIPLES = mask_of(tile for tile in EVERY_TILE if tile.is_triple)
_DOUBLES = mask_of(tile for tile in EVERY_TILE if len(set(tile)) == 2)


def race(
    weights: Weights, sight: Sight, before: Prospects, after: Prospects, rack: int, unseen: int
) -> tuple[float, float, float]:
    """What a placement is worth in the race: by the places that it leaves for the rack, by the
    rack itself, and by the places that it leaves for the others.
    """
    return (
        _places_for_rack(weights, after, rack, unseen),
        _rack_in_itself(weights, rack, after.fitting(), unseen, sight.board.tile_set),
        -_places_for_others(weights, sight, before, after, rack, unseen),
    )


def _places_for_others(
    weights: Weights, sight: Sight, before: Prospects, after: Prospects, rack: int, unseen: int
) -> float:
    fitting = after.fitting() & unseen
    newly = fitting & ~before.fitting()
    next_opened = union(filling.opens for filling in after.fillings(unseen)) & unseen & ~fitting
    return (
        _cost_of_open_table(weights, sight) * fitting.bit_count()
        + weights.newly_open / held_by_next(sight) * newly.bit_count()
        + weights.opened_by_them * next_opened.bit_count()
        + weights.opened_by_self * _opened_by_tightest_step(after, rack, unseen)
    ) / unseen.bit_count()


def _cost_of_open_table(weights: Weights, sight: Sight) -> float:
    best_other = max(score for seat, score in enumerate(sight.scores) if seat != sight.seat)
    lead = (sight.scores[sight.seat] - best_other) / LONG_LEAD
    return (
        weights.open_table
        + weights.next_nearly_out / held_by_next(sight)
        - weights.self_nearly_out / (len(sight.rack) - 1)
        - weights.pool_empty * max(0, 1 - sight.pool_size / LOW_POOL)
        - weights.well_ahead * max(-1, min(lead, 1))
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


def _places_for_rack(weights: Weights, table: Prospects, rack: int, unseen: int) -> float:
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
        weights.room_made * making_room(waiting) / max(answers, 1)
        + weights.room_for_stranded * sum(sqrt(making_room(tile)) for tile in each(stranded))
        - weights.waiting * waiting.bit_count()
        - weights.stranded * stranded.bit_count()
        - weights.contested * sum(map(chance_of_losing_place, each(rack & fitting)))
    ) / rack.bit_count()


def _rack_in_itself(
    weights: Weights, rack: int, fitting: int, unseen: int, tile_set: TileSet
) -> float:
    """Tiles that can share a side make room for each other."""
    partners = _partners(tile_set)
    pairs = sum((partners[tile] & rack).bit_count() for tile in each(rack)) // 2
    cut_off = [chain for chain in _chains(rack, partners) if not chain & fitting]
    ways_in = [union(partners[tile] for tile in each(chain)) & unseen for chain in cut_off]
    return (
        weights.partners * pairs
        + weights.double * (rack & _DOUBLES).bit_count()
        - weights.triple * (rack & _TRIPLES).bit_count()
        - weights.cut_off * len(cut_off) / rack.bit_count()
        - weights.few_ways_in * sum(1 / (1 + tiles.bit_count()) for tiles in ways_in)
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
