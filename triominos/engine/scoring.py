"""Scores, as named items that can explain themselves, and what the end of a round is worth."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from triominos.engine.figures import Figure
from triominos.engine.rules import Blocked, Rules


class Reason(StrEnum):
    """Why points were scored, where it is not for a figure."""

    TILE = "tile"
    OPENING = "opening"
    DRAW = "draw"
    PASS = "pass"
    EMPTY_POOL = "empty_pool"
    GOING_OUT = "going_out"
    OTHER_RACKS = "other_racks"
    OWN_RACK = "own_rack"
    ROUND = "round"
    ADJUSTMENT = "adjustment"


class Item(NamedTuple):
    name: Reason | Figure
    points: int

    def __repr__(self) -> str:
        return f"Item({str(self.name)!r}, {self.points})"


Score = tuple[Item, ...]


def total(items: Score) -> int:
    return sum([item.points for item in items])


class Settlement(NamedTuple):
    """The end of a round: who won it, and what each seat adds or subtracts."""

    winners: tuple[int, ...]
    scores: tuple[Score, ...]


def settle(
    values: Sequence[int], sizes: Sequence[int], rules: Rules, first_out: int | None = None
) -> Settlement:
    """Settle a round from what each rack is worth and how many tiles it holds.

    Where the lap is finished, several racks can be empty, and only `first_out` is rewarded.
    """
    seats = range(len(values))
    if 0 in sizes:
        out = first_out if first_out is not None and not sizes[first_out] else sizes.index(0)
        won: Score = (Item(Reason.GOING_OUT, rules.going_out),)
        if rules.count_racks:
            won += (Item(Reason.OTHER_RACKS, sum(values)),)
        return Settlement((out,), tuple(won if seat == out else () for seat in seats))

    by_count = rules.blocked is Blocked.FEWEST_TILES
    ranks = [(sizes[seat] if by_count else 0, values[seat]) for seat in seats]
    winners = tuple(seat for seat in seats if ranks[seat] == min(ranks))

    def score(seat: int) -> Score:
        own = Item(Reason.OWN_RACK, -values[seat])
        if not rules.count_racks:
            return ()
        if rules.blocked is Blocked.SUBTRACT_OWN:
            return (own,)
        others = Item(Reason.OTHER_RACKS, sum(values) - values[seat])
        return (others, own) if seat in winners else ()

    return Settlement(winners, tuple(map(score, seats)))
