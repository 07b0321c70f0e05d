"""A round that was played with real tiles and only written down, and what it comes to.

What is written is believed. The count of racks and pool only guides the next entry, so that
correcting one turn can never make a later one impossible.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from triominos.engine.errors import FormatError
from triominos.engine.figures import Figure
from triominos.engine.rules import Rules
from triominos.engine.scoring import Item, Reason
from triominos.engine.settings import MAX_POINTS, check_whole
from triominos.engine.tally import End, Entry, Tally
from triominos.engine.tiles import TILES, rack_value
from triominos.engine.turn import Turn


class RackLeft(NamedTuple):
    value: int
    tiles: int


class WrittenRound(NamedTuple):
    """Turns and the racks at the end or, for a round that was added up on paper, only totals."""

    starter: int = 0
    turns: tuple[Turn, ...] = ()
    racks: tuple[RackLeft, ...] | None = None
    totals: tuple[int, ...] | None = None

    def with_turns(self, turns: Iterable[Turn]) -> "WrittenRound":
        """The first tile among them is the opening."""
        marked = [replace(turn, opening=False) if turn.opening else turn for turn in turns]
        first = next((n for n, turn in enumerate(marked) if not turn.is_pass), None)
        if first is not None and marked[first].figure is Figure.NONE:
            marked[first] = replace(marked[first], opening=True)
        return self._replace(turns=tuple(marked))


class Sheet(NamedTuple):
    """A scored round."""

    tally: Tally
    turns: list[Entry]
    ending: list[Entry]  # for the racks, or the totals
    seems_over: bool  # by the count, unless the scorekeeper has already played on past it


def _check(written: WrittenRound, players: int, rules: Rules) -> None:
    check_whole("starter", written.starter, 0, players - 1)
    for turn in written.turns:
        check_whole("seat", turn.seat, 0, players - 1)
        turn.check(rules)
    for name, entries in (("racks", written.racks), ("totals", written.totals)):
        if entries is not None and len(entries) != players:
            raise FormatError("per_player", name=name)
    for points in written.totals or ():
        check_whole("totals", points, -MAX_POINTS, MAX_POINTS)
    for value, tiles in written.racks or ():
        check_whole("tiles", tiles, 0, len(TILES))
        check_whole("value", value, 0, rack_value(TILES) if tiles else 0)
    if [rack.tiles for rack in written.racks or ()].count(0) > 1:
        raise FormatError("two_out")


@lru_cache(maxsize=256)
def scored(written: WrittenRound, players: int, rules: Rules, *, closed: bool = False) -> Sheet:
    """A `closed` round is over even if its ending is missing, because another has followed."""
    _check(written, players, rules)
    size = rules.rack_size(players)
    tally = Tally([size] * players, len(TILES) - players * size, rules, written.starter)
    played_on = False
    for turn in written.turns:
        played_on = played_on or tally.must_settle
        tally.take(turn)
    played = len(tally.ledger)
    if written.racks:
        tally.sizes = [rack.tiles for rack in written.racks]
        tally.settle([rack.value for rack in written.racks])
    for seat, points in enumerate(written.totals or ()):
        tally.write(seat, (Item(Reason.ROUND, points),))
    if not tally.end and (closed or written.totals):
        tally.end = End.BLOCKED
    turns = [Entry(turn.seat, turn.score(rules)) for turn in written.turns]
    return Sheet(tally, turns, tally.ledger[played:], tally.must_settle and not played_on)
