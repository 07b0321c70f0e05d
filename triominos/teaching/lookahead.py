"""The strongest computer player: it weighs what a placement leaves as well as what it earns.

Sets of tiles are masks, as in `fitting`.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from triominos.engine.fitting import mask_of, tiles_in
from triominos.engine.round import Move, Sight
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import Placement, rack_value
from triominos.teaching.chances import held_by_next
from triominos.teaching.players import best_by
from triominos.teaching.prospects import Filling, Prospects, union
from triominos.teaching.race import race
from triominos.teaching.weights import FITTED, Weights


class Terms(NamedTuple):
    """What a placement's worth is made of, roughly in points. Compare only within one turn."""

    points: float
    own_figures: float = 0
    their_figures: float = 0
    figures_in_two: float = 0
    own_places: float = 0
    rack: float = 0
    their_places: float = 0

    @property
    def worth(self) -> float:
        figures = self.own_figures + self.their_figures
        in_race = self.own_places + self.rack + self.their_places
        return self.points + figures + self.figures_in_two + in_race


def thinks_ahead(sight: Sight, random: Random, weights: Weights = FITTED) -> Move:
    """Lays the tile that is worth most once the next turns are counted in."""
    if len(sight.placements) == 1:
        return sight.placements[0]
    return best_by(worths(sight, weights).__getitem__, sight, random)


def terms(sight: Sight, placement: Placement) -> Terms:
    return _terms(FITTED, sight, Prospects.of(sight.board, sight.rules), placement)


def worth(sight: Sight, placement: Placement) -> float:
    return terms(sight, placement).worth


def worths(sight: Sight, weights: Weights = FITTED) -> dict[Placement, float]:
    """The `worth` of every placement that is open."""
    if not sight.placements:
        return {}
    before = Prospects.of(sight.board, sight.rules)
    return {
        placement: _terms(weights, sight, before, placement).worth for placement in sight.placements
    }


def _terms(weights: Weights, sight: Sight, before: Prospects, placement: Placement) -> Terms:
    rules, held = sight.rules, mask_of(sight.rack)
    points = sight.board.judge(placement, rules).points
    if 0 in sight.rack_sizes:  # someone is out and the lap is being finished: no turn follows
        return Terms(points)
    tile_points = 1 if rules.one_point_tiles else placement.tile.value
    bonus = points - tile_points
    earned = bonus + weights.tile_now * tile_points / held_by_next(sight)
    unseen = before.unplayed & ~held
    if len(sight.rack) == 1:
        return Terms(earned + _going_out(sight, unseen))
    after = before.after(placement)
    rack = held & after.unplayed
    at_stake = rules.going_out / GOLIATH.going_out
    return Terms(
        earned,
        *_figures_now(weights, sight, before, after, rack, unseen),
        _figures_in_two(weights, sight, after, rack, unseen),
        *(at_stake * term for term in race(weights, sight, before, after, rack, unseen)),
    )


def _going_out(sight: Sight, unseen: int) -> float:
    if not sight.rules.count_racks:
        return sight.rules.going_out
    average = rack_value(tiles_in(unseen)) / unseen.bit_count()
    return sight.rules.going_out + average * (sum(sight.rack_sizes) - len(sight.rack))


def _figures_now(
    weights: Weights, sight: Sight, before: Prospects, after: Prospects, rack: int, unseen: int
) -> tuple[float, float]:
    """The bonuses that wait for the rack, which nobody can take, and the loss by those left open.

    A figure that was already open is no loss: with its tile, they would have closed it.
    """
    closers, newly = after.closers(), unseen & ~union(before.closers())
    own = sum(bonus for tile, bonus in closers.items() if tile & rack)
    theirs = sum(bonus for tile, bonus in closers.items() if tile & newly)
    danger = weights.left_open + weights.left_to_next * held_by_next(sight)
    return weights.own_figure * own, -danger * theirs / unseen.bit_count()


def _figures_in_two(
    weights: Weights, sight: Sight, table: Prospects, rack: int, unseen: int
) -> float:
    """The figures that one more tile would open, whoever lays it and whoever closes them."""
    already = union(table.closers())
    ours, theirs = rack & ~already, unseen & ~already
    own_fillings, their_fillings = table.fillings(rack), table.fillings(unseen)
    planned = [
        bonus for filling in own_fillings for tile, bonus in filling.closers.items() if tile & ours
    ]
    gifts = union(filling.tile for filling in their_fillings if union(filling.closers) & ours)
    chances = (
        weights.gift * held_by_next(sight) * gifts.bit_count()
        - weights.after_their_tile * (_closing_after(their_fillings) & theirs).bit_count()
        - weights.after_own_tile * (_closing_after(own_fillings) & theirs).bit_count()
    )
    return (
        weights.figure_in_two * max(planned, default=0)
        + sight.rules.hexagon * chances / unseen.bit_count()
    )


def _closing_after(fillings: Iterable[Filling]) -> int:
    return union(tile for filling in fillings for tile in filling.closers)
